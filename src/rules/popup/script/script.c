// The scripted raider. It pairs up lone squads, steers between sites, takes the most valuable
// prisoners first, and turns for home while there is still time.
#include "rules/popup/script/routes.h"
#include "rules/popup/table.h"

// How far out of its way a command goes for prisoners left behind, in moves.
enum { LONGEST_DETOUR = 2 };

// Keeps points for each unit of distance a whole number.
enum { WORTH_SCALE = 1000000 };

static bool is_lone(const Battle *battle, int squad) {
    const Squad *own = &battle->squads[squad];
    return own->where == ON_TABLE && own->partner == NONE && own->fit > 0;
}

static bool has_work_here(const Battle *battle, int squad) {
    int objective = popup_objective_held_by(battle, squad);
    return objective != NONE && popup_awaits_demolition(battle, objective);
}

// Squads join if both are outward bound, or both have prisoners to bring home.
static bool choose_join(const Battle *battle, Action *action) {
    for (int squad = 0; squad < battle->setting->squads; squad++) {
        for (int other = squad + 1; other < battle->setting->squads && is_lone(battle, squad);
             other++) {
            if (is_lone(battle, other) && !popup_hold_different_sites(battle, squad, other) &&
                points_within(point_of(battle->play, squad), point_of(battle->play, other),
                              battle->rules->movement.join_reach) &&
                (popup_load(battle, squad, NONE) > 0) == (popup_load(battle, other, NONE) > 0) &&
                !has_work_here(battle, squad) && !has_work_here(battle, other)) {
                *action = action_of(VERB_JOIN, squad);
                action->target = other;
                SAY(battle->play, "two squads together win more firefights");
                return true;
            }
        }
    }
    return false;
}

// What a command could still gain at each objective, and the nearest prisoners left behind.
typedef struct Prospects {
    int points[MOST_OBJECTIVES];
    int marker;
    bool within_reach;
} Prospects;

static Prospects prospects_of(const Battle *battle, int squad, int room) {
    Prospects prospects = {.marker = NONE};
    int held = popup_objective_held_by(battle, squad);
    int taken[MOST_OBJECTIVES] = {0};
    int64_t nearest = INT64_MAX;
    for (int i = 0; i < battle->setting->captives.count && room > 0; i++) {
        const Captive *captive = &battle->setting->captives.at[i];
        const Prisoner *prisoner = &battle->prisoners[i];
        if (prisoner->custody == HELD && taken[captive->objective]++ < room) {
            prospects.points[captive->objective] += captive->plan->points;
            prospects.within_reach |= captive->objective == held;
        } else if (prisoner->custody == LEFT) {
            int64_t distance = distance_squared(point_of(battle->play, squad),
                                                point_of(battle->play, prisoner->with));
            prospects.marker = distance < nearest ? prisoner->with : prospects.marker;
            nearest = distance < nearest ? distance : nearest;
        }
    }
    Length reach = battle->rules->rescue.collect_reach;
    prospects.within_reach |= nearest <= (int64_t)reach * reach;
    return prospects;
}

// Commands that are nearer to a demolition, and so will be there first.
static int commands_ahead(const Battle *battle, int squad, int objective, Length own_cost) {
    int ahead = 0;
    for (int other = 0; other < battle->setting->squads; other++) {
        if (other != squad && leads_command(battle, other) && battle->squads[other].fit > 0) {
            Length cost = popup_route_cost(battle, objective, point_of(battle->play, other));
            ahead += cost < own_cost - battle->rules->movement.move;
        }
    }
    return ahead;
}

// The objective with the most points for the distance, among those that time allows.
static int choose_goal(const Battle *battle, int squad, const Prospects *prospects, bool is_laden) {
    const BattlePlan *plan = battle->plan;
    Length move = battle->rules->movement.move;
    Length left = march_left(battle);
    int best = GOAL_HOME;
    int64_t best_worth = 0;
    for (int i = 0; i < plan->objectives.count; i++) {
        const SitePlan *objective = &plan->objectives.at[i];
        bool demolishes = popup_awaits_demolition(battle, i);
        int points = prospects->points[i] + (demolishes ? objective->demolish.points : 0);
        if (points == 0 || battle->squads[squad].inside == objective->site) {
            continue;
        }
        Length there = popup_route_cost(battle, i, point_of(battle->play, squad));
        Length work =
            demolishes ? (objective->demolish.cycles - battle->objectives[i].work) * move : 0;
        bool must_return = is_laden || prospects->points[i] > 0 || plan->victory.per_man_home > 0;
        Point site = feature_of(battle->game, objective->site)->centre;
        Length trip = there + work + (must_return ? popup_route_cost(battle, GOAL_HOME, site) : 0);

        // With nothing to lose, a command sets out in the hope of a clear run.
        bool has_a_stake = is_laden || plan->victory.per_man_home > 0;
        if ((has_a_stake ? trip : trip / 2) > left) {
            continue;
        }
        int rivals = demolishes ? commands_ahead(battle, squad, i, there) : 0;
        int64_t worth =
            (int64_t)points * WORTH_SCALE / ((there + work + move) * (int64_t)(1 + 2 * rivals)) + 1;
        if (worth > best_worth) {
            best_worth = worth;
            best = i;
        }
    }
    return best;
}

static bool is_worth_fetching(const Battle *battle, int squad, int marker, bool is_laden) {
    Length move = battle->rules->movement.move;
    Length there = distance_between(point_of(battle->play, squad), point_of(battle->play, marker));
    Length home_after = popup_route_cost(battle, GOAL_HOME, point_of(battle->play, marker));
    Length home_now = popup_route_cost(battle, GOAL_HOME, point_of(battle->play, squad));
    if (!is_laden) {
        return there + home_after / 2 <= march_left(battle);
    }
    return there + home_after - home_now <= LONGEST_DETOUR * move &&
           there + home_after + 3 * move <= march_left(battle);
}

// The command is inside an objective with something to gain, and the enemy has come to hold it.
static bool is_worth_fighting_for(const Battle *battle, int squad, const Prospects *prospects) {
    int site = battle->squads[squad].inside;
    int objective = popup_objective_at(battle, site);
    return objective != NONE && holders_of(battle, site).count > 0 &&
           (prospects->points[objective] > 0 || popup_awaits_demolition(battle, objective));
}

static Action choose_orders(const Battle *battle, int squad) {
    Play *play = battle->play;
    Command command = command_of(battle, squad);
    int room = popup_command_room(battle, command);
    bool is_laden = room < command_fit_men(battle, command) * battle->rules->rescue.per_man;
    Prospects prospects = prospects_of(battle, squad, room);
    if (prospects.within_reach) {
        SAY(play, "taking the most valuable prisoners first");
        return action_of(VERB_TAKE, squad);
    }
    if (has_work_here(battle, squad)) {
        SAY(play, "the objective is held");
        return action_of(VERB_DEMOLISH, squad);
    }
    if (is_worth_fighting_for(battle, squad, &prospects)) {
        SAY(play, "staying to fight for the objective");
        return action_of(VERB_HOLD, squad);
    }
    int goal = choose_goal(battle, squad, &prospects, is_laden);
    Action errand;
    if (battle->game->skirmish->objectives.count + battle->game->skirmish->tasks.count > 0 &&
        popup_choose_errand(battle, squad, goal, is_laden, &errand)) {
        return errand;
    }
    if (goal == GOAL_HOME && prospects.marker != NONE &&
        is_worth_fetching(battle, squad, prospects.marker, is_laden)) {
        Action fetch = action_of(VERB_MOVE, squad);
        fetch.to = point_of(battle->play, prospects.marker);
        SAY(play, "going back for prisoners left behind");
        return fetch;
    }
    if (goal == GOAL_HOME) {
        SAY(play, is_laden ? "bringing the prisoners home"
                           : "nothing more can be gained, so heading home");
    } else {
        SAY(play, "making for %s by the safest way",
            feature_name(battle->game, battle->plan->objectives.at[goal].site));
    }
    return popup_route_move(battle, squad, goal);
}

Action popup_script(const Play *play) {
    Battle battle = battle_of(play);
    Action action = action_of(VERB_END, NONE);
    if (battle.clock->stage == STAGE_LEAVING) {
        action = action_of(VERB_LEAVE, play->state->actor);
        action.amount = -popup_room(&battle, action.actor);
        SAY(play, "leaving the least valuable");
        return action;
    }
    if (!battle.clock->anyone_moved && choose_join(&battle, &action)) {
        return action;
    }
    for (int squad = 0; squad < battle.setting->squads; squad++) {
        if (awaits_orders(&battle, squad)) {
            return choose_orders(&battle, squad);
        }
    }
    return action;
}

bool popup_script_squad(const Play *play, int piece, Action *action) {
    Battle battle = battle_of(play);
    int leader = piece < battle.setting->squads ? command_of(&battle, piece).at[0] : NONE;
    if (leader == NONE || !awaits_orders(&battle, leader)) {
        return false;
    }
    *action = choose_orders(&battle, leader);
    return true;
}
