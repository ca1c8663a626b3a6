// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/sangin/script/outlook.h"
#include "skirmish/advice.h"
#include "skirmish/objectives.h"

// Orders for a table with no map

void sangin_propose(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    const Figure *self = &battle.figures[actor_of(&battle)];
    int side = side_for(&battle, actor_of(&battle));
    int points = battle.clock->go.points;
    Adviser adviser = {play, offers, name_of(&battle, actor_of(&battle)), NONE,
                       side_troops(battle.game, other_side(side))};
    advise(&adviser, VERB_CLEAR, "clear the stoppage.");
    advise(&adviser, VERB_RELOAD, "reload.");
    if (battle.clock->go.duty != NONE) {
        advise_action(&adviser, action_on(VERB_AID, NONE, battle.clock->go.duty),
                      "give first aid, if the casualty is beside him.");
        advise_action(&adviser, action_on(VERB_WALK, NONE, battle.clock->go.duty),
                      "go to the casualty.");
    }
    if (points == 1 || battle.clock->go.began_running) {
        advise(&adviser, VERB_STOP, "stop running, if he is in cover.");
    }
    if (profile_of(&battle, actor_of(&battle))->plan->melee_weapon != NONE) {
        advise_against_enemies(&adviser, VERB_FIGHT,
                               "fight an enemy who is beside him, if one is.");
    }
    advise_against_enemies(
        &adviser, VERB_THROW,
        "throw a grenade at an enemy in range who is behind cover, and clear of friends.");
    advise_against_enemies(&adviser, VERB_SHOOT, "shoot at the nearest enemy whom he has spotted.");
    advise_against_enemies(&adviser, VERB_SPOT,
                           "try to spot the nearest enemy in his line of sight.");
    if (battle.plan->options.hidden && points == battle.rules->sequence.action_points) {
        Action look = action_of(VERB_LOOK, NONE);
        look.option = battle.game->sides[other_side(side)].edge * 2;
        advise_action(&adviser, look, "look toward the enemy, if any cover is in sight there.");
    }
    if (self->stance != STANDING) {
        advise(&adviser, VERB_STAND, "stand up, unless he is in cover at an objective.");
    }
    advise(&adviser, VERB_RUN,
           "run to the next cover on the way to the objective, or to the enemy.");
    advise(&adviser, VERB_END, "stay where he is.");
}

// Who is ahead

static int holding_at(const Battle *battle, const Objective *objective) {
    int side = map_holder(battle->play, objective->site, 1);
    return objective_scores_for(objective, side) ? (side == 0 ? 1 : -1) * objective->points : 0;
}

// A wound counts as part of the man, and so does shaken nerve.
int sangin_lead(const Play *play) {
    Battle battle = battle_of(play);
    int lead = play->state->points[0] - play->state->points[1];
    for (int i = 0; i < battle.setting->figures; i++) {
        int sixths = is_able(&battle, i)
                         ? (int)wound_of(&battle, i) + (battle.figures[i].nerve != NERVE_STEADY)
                         : 0;
        lead += (side_for(&battle, i) == 0 ? -1 : 1) * profile_of(&battle, i)->cost * sixths / 6;
    }
    EACH (objective, battle.plan->common.objectives) {
        lead += play->state->over ? 0 : holding_at(&battle, objective) / 2;
    }
    int whole = max_int(battle.setting->force_points[0], battle.setting->force_points[1]);
    return (int)((int64_t)clamp_int(lead, -whole, whole) * 1000 / max_int(whole, 1));
}

// Overrides

// A man who is interrupted gets a fresh activation afterwards.
bool sangin_give_turn(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (!is_figure(&battle, piece) || !is_able(&battle, piece)) {
        return false;
    }
    battle.figures[actor_of(&battle)].due = true;
    battle.figures[piece].due = battle.figures[piece].fired = false;
    play->state->actor = piece;
    play->state->to_act = side_for(&battle, piece);
    battle.clock->go =
        (Activation){battle.rules->sequence.action_points, 0, battle.figures[piece].running, NONE};
    return true;
}

void sangin_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Battle battle = battle_of(play);
    const Figure *was = state_part(before, battle.setting->figures_at);
    for (int i = 0; i < battle.setting->figures; i++) {
        Figure *figure = &battle.figures[i];
        bool is_down = wound_of(&battle, i) >= WOUND_CRITICAL || figure->unconscious ||
                       figure->where >= REMOVED;
        if (!was[i].lost && (is_down || figure->lost)) {
            figure->lost = false;
            sangin_make_casualty(&battle, i);
        }
        if (was[i].where == ON_TABLE && figure->where > ON_TABLE) {
            sangin_show(&battle, i);
            sangin_take_off(&battle, i, figure->where);
        }
    }
    if (!is_able(&battle, actor_of(&battle)) || battle.clock->go.points == 0) {
        sangin_carry_on(&battle);
    }
}

int sangin_roll_call(const Play *play, int side, Lot *lots) {
    Battle battle = battle_of(play);
    FOR_SPAN (i, figures_of(&battle, side)) {
        Wound wound = wound_of(&battle, i);
        *lots++ = wound == DEAD                         ? LOT_KILLED
                  : battle.figures[i].where == CAPTURED ? LOT_CAPTURED
                  : wound >= WOUND_MEDIUM               ? LOT_WOUNDED
                                                        : LOT_FIT;
    }
    return side_troops(play->game, side).count;
}
