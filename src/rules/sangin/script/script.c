// The scripted player: what he knows, what he is there for, and what comes first.
#include "rules/sangin/script/outlook.h"

enum {
    FRESH_CLUE = 3,
    GARRISON_REACH = 15 * INCH,
    COVER_REACH = 9 * INCH,
    POINTS_IN_HAND = 4,
    PLENTY = 14
};

// The least worth of a shot that a man on his way somewhere will stop for; and the higher one if
// he is in the open or running.
enum { WORTH_A_HALT = 150, WORTH_A_RISK = 2000 };

// Taking stock

static void add_contact(Outlook *outlook, int enemy) {
    const Battle *battle = outlook->battle;
    Contact contact = {enemy, .remoteness = gap_squared(battle->play, outlook->me, enemy) /
                                            (has_spotted(battle, outlook->me, enemy) ? 16 : 1)};
    int at = outlook->contacts.count;
    if (at == MOST_CONTACTS && contact.remoteness >= outlook->contacts.at[--at].remoteness) {
        return;
    }
    contact.line = line_between(battle, outlook->me, enemy);
    if (contact.line.blocked) {
        return;
    }
    outlook->contacts.count = at + 1;
    for (; at > 0 && outlook->contacts.at[at - 1].remoteness > contact.remoteness; at--) {
        outlook->contacts.at[at] = outlook->contacts.at[at - 1];
    }
    outlook->contacts.at[at] = contact;
}

static Point likeliest_threat(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (outlook->nearest != NONE) {
        return point_of(battle->play, outlook->contacts.count > 0 ? outlook->contacts.at[0].figure
                                                                  : outlook->nearest);
    }
    if (outlook->clue != NONE) {
        return feature_of(battle->game, outlook->clue)->centre;
    }
    return enemy_edge_middle(battle->game, outlook->side);
}

void sangin_assess(const Battle *battle, Outlook *outlook) {
    int me = actor_of(battle);
    *outlook = (Outlook){battle,
                         me,
                         side_for(battle, me),
                         &battle->figures[me],
                         eyes_of(battle, me),
                         battle->clock->go.points,
                         .nearest = NONE,
                         .clue = NONE};
    int side = other_side(outlook->side);
    FOR_SPAN (enemy, figures_of(battle, side)) {
        if (!is_able(battle, enemy)) {
            continue;
        }
        if (!battle->figures[enemy].shown) {
            outlook->at_large++;
            continue;
        }
        add_contact(outlook, enemy);
        if (outlook->nearest == NONE || gap_squared(battle->play, me, enemy) <
                                            gap_squared(battle->play, me, outlook->nearest)) {
            outlook->nearest = enemy;
        }
    }
    EACH (clue, battle->clues[outlook->side].latest) {
        if (outlook->clue == NONE && outlook->at_large > 0 &&
            clock_time(battle) - clue->time <= FRESH_CLUE &&
            sangin_sees_place(battle, outlook->here,
                              table_clamp(&battle->game->table,
                                          feature_of(battle->game, clue->feature)->centre))) {
            outlook->clue = clue->feature;
        }
    }
    outlook->threat = table_clamp(&battle->game->table, likeliest_threat(outlook));
}

int sangin_points_to_come(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Phases *phases = sangin_phases_of(battle->rules, outlook->self->body);
    int activations = (turn_limit(battle->game) - battle->play->state->turn) * phases->count;
    EACH (phase, *phases) {
        activations += *phase > battle->clock->phase;
    }
    return outlook->points + activations * battle->rules->sequence.action_points;
}

// His task

typedef struct Task {
    int site; // NONE if he is hunting
    Point goal;
    bool holds;      // he stays where he is
    bool urgent;     // he must go now, or be too late
    int spare;       // action points that he does not need to get there
    const char *aim; // if he has been sent to a goal that is no site
} Task;

// Each man has the objective nearest to where he began, but every fourth takes the next nearest.
static int objective_for(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Point began = profile_of(battle, outlook->me)->post.at;
    SiteList near = sites_nearest_first(battle->play, outlook->side, began);
    bool takes_next = (outlook->me - figures_of(battle, outlook->side).first) % 4 == 3 &&
                      near.count > 1 && !is_at_feature(battle, began, near.at[0]);
    return near.count > 0 ? near.at[takes_next] : NONE;
}

// Whether his friends there outnumber the enemies who might get there.
static bool is_secure(const Outlook *outlook, int site) {
    const Battle *battle = outlook->battle;
    Point centre = feature_of(battle->game, site)->centre;
    int lead = -(outlook->at_large + 1) / 2;
    for (int i = 0; i < battle->setting->figures; i++) {
        if (is_able(battle, i) && side_for(battle, i) == outlook->side) {
            lead += is_at_feature(battle, point_of(battle->play, i), site);
        } else if (is_able(battle, i) && battle->figures[i].shown) {
            lead -= points_within(point_of(battle->play, i), centre, GARRISON_REACH);
        }
    }
    return lead > 0;
}

// With no objective, a side that is not ahead must go and find the enemy.
static Task hunt(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Table *table = &battle->game->table;
    Point goal = outlook->threat;
    if (outlook->nearest == NONE && outlook->clue == NONE) {
        int lane = (outlook->me + battle->play->state->turn) % 3 + 1;
        Point ahead = {table->width * lane / 4, table->depth * lane / 4};
        goal = point_midway(ahead, home_point(battle->game, other_side(outlook->side), ahead));
    }
    bool is_ahead = points_in_hand(battle->play, outlook->side, outlook->side) >
                    points_in_hand(battle->play, other_side(outlook->side), outlook->side);
    bool holds = is_ahead || points_within(goal, outlook->here.at, 2 * INCH) ||
                 (outlook->here.storey > 0 && battle->play->state->turn < turn_limit(battle->game));
    return (Task){NONE, goal, holds};
}

// He fights on his way only while he has time in hand, with the work there counted in.
static Task errand_for(const Outlook *outlook, const Assignment *assignment) {
    const Battle *battle = outlook->battle;
    Task task = {assignment->site, assignment->goal, .aim = assignment->aim};
    if (!is_sent(assignment)) {
        return (Task){NONE, assignment->goal, assignment->errand == ERRAND_SHELTER};
    }
    Length gap = task.site != NONE
                     ? feature_distance(feature_of(battle->game, task.site), outlook->here.at)
                     : distance_between(outlook->here.at, task.goal);
    int needed = gap / sangin_stride(battle, outlook->me, PACE_RUN) + outlook->here.storey +
                 (int)outlook->self->stance;
    int each_round = sangin_phases_of(battle->rules, outlook->self->body)->count *
                     battle->rules->sequence.action_points;
    int spare = sangin_points_to_come(outlook) - needed - assignment->turns * each_round;
    task.holds = task.site != NONE && is_at_feature(battle, outlook->here.at, task.site);
    task.urgent = !task.holds && spare <= POINTS_IN_HAND + needed;
    return task;
}

static Task task_for(const Outlook *outlook, const Assignment *assignment) {
    const Battle *battle = outlook->battle;
    if (assignment->errand > ERRAND_SUPPORT) {
        return errand_for(outlook, assignment);
    }
    int site = objective_for(outlook);
    if (site == NONE) {
        return hunt(outlook);
    }
    const Feature *feature = feature_of(battle->game, site);
    Task task = {site, table_clamp(&battle->game->table, feature->centre),
                 is_at_feature(battle, outlook->here.at, site)};
    if (task.holds) {
        return task;
    }
    int needed =
        feature_distance(feature, outlook->here.at) / sangin_stride(battle, outlook->me, PACE_RUN) +
        outlook->here.storey + (int)outlook->self->stance;
    int spare = sangin_points_to_come(outlook) - needed;
    task.urgent = spare > 0 && spare <= POINTS_IN_HAND + needed / 2 && !is_secure(outlook, site);
    const Profile *profile = profile_of(battle, outlook->me);
    bool is_outpost =
        profile->post.storey > 0 || (profile->plan->stance != STANDING &&
                                     points_within(profile->post.at, task.goal, GARRISON_REACH));
    task.spare = spare;
    task.holds = !task.urgent && (is_outpost || spare <= 0);
    return task;
}

// Searching

// He searches a clue first. Failing that, he sweeps the way that he expects the enemy.
static Action search(const Outlook *outlook, const Task *task) {
    const Battle *battle = outlook->battle;
    Action look = action_of(VERB_LOOK, NONE);
    if (outlook->clue != NONE) {
        look.feature = outlook->clue;
        return BECAUSE(outlook, look, "searches %s, where there were signs of the enemy.",
                       feature_name(battle->game, outlook->clue));
    }
    if (task->site != NONE && !task->holds && outlook->points % 3 == 0) {
        look.to = task->goal;
        return BECAUSE(outlook, look, "looks over the ground ahead before he moves.");
    }
    Bearing bearing = bearing_between(outlook->here.at, outlook->threat) + 360 +
                      (outlook->points % 3 == 0   ? 0
                       : outlook->points % 3 == 1 ? 45
                                                  : -45);
    look.option = nearest_heading(bearing);
    return BECAUSE(outlook, look, "keeps watch, since some of the enemy are unaccounted for.");
}

// Moving

bool sangin_is_in_the_open(const Outlook *outlook) {
    const Play *play = outlook->battle->play;
    EACH (contact, outlook->contacts) {
        if (sangin_is_exposed_to(outlook->battle, outlook->here, contact->figure) &&
            !sangin_cover_behind_vehicles(play, point_of(play, contact->figure), outlook->me)) {
            return true;
        }
    }
    return false;
}

static Action carry_on_moving(const Outlook *outlook) {
    Point to = outlook->self->bound_for;
    if (to.x == NONE || outlook->here.storey > 0 || outlook->self->stance != STANDING ||
        points_within(outlook->here.at, to, INCH / 4)) {
        return NO_ACTION;
    }
    Action step = sangin_step_toward(outlook, to);
    return is_an_action(step) ? BECAUSE(outlook, step, "presses on to the place that he picked.")
                              : step;
}

static Action take_cover(const Outlook *outlook) {
    Point cover =
        outlook->here.storey == 0 ? sangin_find_cover(outlook, COVER_REACH) : OFF_TABLE.at;
    Action step = cover.x != NONE ? sangin_step_toward(outlook, cover) : NO_ACTION;
    return is_an_action(step) ? BECAUSE(outlook, step, "is in the open, and makes for cover.")
                              : step;
}

static Action advance(const Outlook *outlook, const Task *task) {
    bool on_foot = outlook->self->stance == STANDING && outlook->here.storey == 0;
    bool is_last = task->site == NONE && task->aim &&
                   points_within(outlook->here.at, task->goal, GARRISON_REACH);
    Point bound =
        on_foot && !is_last ? sangin_next_bound(outlook, task->goal, task->site) : task->goal;
    if (!task->urgent && sangin_is_danger_close(outlook, on_foot ? bound : outlook->here.at)) {
        return NO_ACTION;
    }
    Action step = sangin_step_toward(outlook, bound);
    if (!is_an_action(step)) {
        return step;
    }
    if (task->site == NONE && !task->aim) {
        return BECAUSE(outlook, step, "has no good target, and goes looking for one.");
    }
    return BECAUSE(outlook, step,
                   task->urgent ? "must go now to reach %s in time."
                                : "works toward %s, from cover to cover.",
                   task->aim ? task->aim : feature_name(outlook->battle->game, task->site));
}

// What comes first

// A man who began his activation running shoots badly all through it, so he stops at its end.
static Action fight(const Outlook *outlook, const Intent *attack) {
    Action stop = action_of(VERB_STOP, NONE);
    bool pays = outlook->points == 1 || !outlook->battle->clock->go.began_running;
    if (pays && outlook->self->running && sangin_is_allowed(outlook->battle, stop)) {
        return BECAUSE(outlook, stop, "stops, to get a steady shot at %s.",
                       name_of(outlook->battle, attack->target));
    }
    return sangin_explain_attack(outlook, attack);
}

// A man who is flat behind a wall sees nothing until he gets to his knees.
static Action look_up(const Outlook *outlook) {
    Action kneel = action_of(VERB_KNEEL, NONE);
    bool is_blind = outlook->self->stance == PRONE && outlook->contacts.count == 0 &&
                    !map_eye(outlook->battle->play, outlook->here).on_roof;
    return is_blind && sangin_is_allowed(outlook->battle, kneel)
               ? BECAUSE(outlook, kneel, "gets to his knees to see.")
               : NO_ACTION;
}

// While there is time, he watches for the enemy before he leaves cover. A gunner or a sniper
// watches longest, to cover the rest.
static bool keeps_overwatch(const Outlook *outlook, const Task *task) {
    const Battle *battle = outlook->battle;
    bool supports = profile_of(battle, outlook->me)->plan->sniper ||
                    weapon_of(battle, outlook->me, 0)->area != NONE;
    return task->spare > (supports ? PLENTY : 2 * PLENTY) &&
           !sangin_is_clearing_the_way(outlook, outlook->me);
}

#define TRY(candidate)              \
    do {                            \
        Action tried = (candidate); \
        if (is_an_action(tried)) {  \
            return tried;           \
        }                           \
    } while (0)

// Work takes the rest of his activation, so a good shot comes before it.
static Action do_errand(const Outlook *outlook, const Assignment *assignment,
                        const Intent *attack) {
    Action action;
    const char *why;
    return (attack->worth < WORTH_A_RISK || outlook->points == 1) &&
                   choose_aim_action(outlook->battle->play, assignment, NONE, &action, &why)
               ? BECAUSE(outlook, action, "%s.", why)
               : NO_ACTION;
}

// All in a vehicle go by the objective that is nearest to where it began.
static Point goal_of_vehicle(const Outlook *outlook, int vehicle) {
    const Battle *battle = outlook->battle;
    SiteList near =
        sites_nearest_first(battle->play, outlook->side, transport_of(battle, vehicle)->start);
    if (near.count == 0) {
        return enemy_edge_middle(battle->game, outlook->side);
    }
    return table_clamp(&battle->game->table, feature_of(battle->game, near.at[0])->centre);
}

static Action ride(const Outlook *outlook, const Intent *attack) {
    TRY(sangin_plan_ride(outlook, goal_of_vehicle(outlook, outlook->self->aboard)));
    if (attack->worth > 0) {
        return sangin_explain_attack(outlook, attack);
    }
    static const int chores[] = {VERB_CLEAR, VERB_RELOAD};
    for (int i = 0; i < COUNT_OF(chores); i++) {
        if (sangin_is_allowed(outlook->battle, action_of(chores[i], NONE))) {
            return BECAUSE(outlook, action_of(chores[i], NONE), "needs his weapon working.");
        }
    }
    TRY(look_up(outlook));
    return outlook->at_large > 0 ? search(outlook, &(Task){NONE, .holds = true})
                                 : BECAUSE(outlook, action_of(VERB_END, NONE), "sits tight.");
}

// Before he goes on: a ride if there is one, and the devices that may be in his way.
static Action see_to_the_way(const Outlook *outlook, const Assignment *assignment) {
    const Battle *battle = outlook->battle;
    Span devices = battle->game->skirmish->traps;
    if (!battle->setting->wheels && devices.first == devices.end) {
        return NO_ACTION;
    }
    Task task = task_for(outlook, assignment);
    FOR_SPAN (vehicle, battle->setting->vehicles) {
        if (!task.holds) {
            TRY(sangin_plan_boarding(outlook, vehicle, goal_of_vehicle(outlook, vehicle)));
        }
    }
    return task.urgent ? NO_ACTION : sangin_plan_clearing(outlook, !task.holds);
}

static Action decide(const Outlook *outlook) {
    TRY(sangin_plan_detonation(outlook));
    bool may_attack = !game_has_civilians(outlook->battle->game);
    Intent attack = may_attack ? sangin_plan_attack(outlook) : (Intent){NO_ACTION};
    if (outlook->self->aboard != NONE) {
        return ride(outlook, &attack);
    }
    Assignment assignment = {ERRAND_NONE};
    if (outlook->battle->game->skirmish->has_aims) {
        assignment = assignment_of(outlook->battle->play, ONE_PIECE(outlook->me));
        TRY(do_errand(outlook, &assignment, &attack));
    }
    TRY(sangin_plan_care(outlook, attack.worth));
    TRY(may_attack ? sangin_plan_melee(outlook, attack.worth) : NO_ACTION);
    TRY(sangin_plan_call(outlook));
    if (attack.worth < WORTH_A_RISK) {
        TRY(see_to_the_way(outlook, &assignment));
        TRY(carry_on_moving(outlook));
    }
    Task task = task_for(outlook, &assignment);
    if (task.urgent) {
        TRY(advance(outlook, &task));
    }
    if (attack.worth < WORTH_A_RISK && sangin_is_in_the_open(outlook)) {
        TRY(take_cover(outlook));
    }
    if (attack.worth >= (task.holds || task.spare > PLENTY ? 1 : WORTH_A_HALT)) {
        return fight(outlook, &attack);
    }
    TRY(look_up(outlook));
    bool is_fresh = outlook->points == outlook->battle->rules->sequence.action_points;
    bool is_wary = !task.holds && (is_fresh || keeps_overwatch(outlook, &task)) &&
                   !is_in_no_mans_land(outlook->battle->game, task.site);
    if (outlook->at_large > 0 && !outlook->self->running && (outlook->clue != NONE || is_wary)) {
        return search(outlook, &task);
    }
    TRY(task.holds ? sangin_improve_position(outlook, task.site) : advance(outlook, &task));
    if (attack.worth > 0) {
        return fight(outlook, &attack);
    }
    return outlook->at_large > 0
               ? search(outlook, &task)
               : BECAUSE(outlook, action_of(VERB_END, NONE), "has nothing useful to do from here.");
}

Action sangin_stand_and_fight(const Outlook *outlook, bool or_watch) {
    if (!game_has_civilians(outlook->battle->game)) {
        Intent attack = sangin_plan_attack(outlook);
        TRY(outlook->self->aboard == NONE ? sangin_plan_melee(outlook, attack.worth) : NO_ACTION);
        TRY(attack.worth > 0 ? fight(outlook, &attack) : NO_ACTION);
    }
    if (!or_watch) {
        return NO_ACTION;
    }
    Action stop = action_of(VERB_STOP, NONE);
    if (outlook->self->running && sangin_is_allowed(outlook->battle, stop)) {
        return stop;
    }
    return outlook->at_large > 0 ? search(outlook, &(Task){NONE, .holds = true})
                                 : action_of(VERB_END, NONE);
}

Action sangin_script(const Play *play) {
    Battle battle = battle_of(play);
    Outlook outlook;
    sangin_assess(&battle, &outlook);
    Action end = action_of(VERB_END, NONE);
    if (play->game->sides[outlook.side].plan->civilians && sangin_is_allowed(&battle, end)) {
        return BECAUSE(&outlook, end, "stays with the crowd.");
    }
    return decide(&outlook);
}
