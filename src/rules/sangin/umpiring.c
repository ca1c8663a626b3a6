// What the umpire, the searching player and a campaign ask of these rules.
#include "rules/sangin/script.h"
#include "skirmish/advice.h"
#include "skirmish/objectives.h"

// Orders for a table with no map

void sangin_propose(const Play *play, Offers *offers) {
    Skirmish sk = skirmish_of(play);
    const Figure *self = &sk.figures[actor_of(&sk)];
    int side = side_for(&sk, actor_of(&sk));
    int points = sk.clock->go.points;
    Adviser adviser = {play, offers, name_of(&sk, actor_of(&sk)), NONE,
                       side_troops(sk.game, other_side(side))};
    advise(&adviser, VERB_CLEAR, "clear the stoppage.");
    if (sk.clock->go.duty != NONE) {
        advise_action(&adviser, action_on(VERB_AID, NONE, sk.clock->go.duty),
                      "give first aid, if the casualty is beside him.");
        advise_action(&adviser, action_on(VERB_WALK, NONE, sk.clock->go.duty),
                      "go to the casualty.");
    }
    if (points == 1 || sk.clock->go.began_running) {
        advise(&adviser, VERB_STOP, "stop running, if he is in cover.");
    }
    advise_against_enemies(
        &adviser, VERB_THROW,
        "throw a grenade at an enemy in range who is behind cover, and clear of friends.");
    advise_against_enemies(&adviser, VERB_SHOOT, "shoot at the nearest enemy whom he has spotted.");
    advise_against_enemies(&adviser, VERB_SPOT,
                           "try to spot the nearest enemy in his line of sight.");
    if (sk.plan->options.hidden && points == sk.rules->sequence.action_points) {
        Action look = action_of(VERB_LOOK, NONE);
        look.option = sk.game->sides[other_side(side)].edge * 2;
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

static int holding_at(const Skirmish *sk, const Objective *objective) {
    int side = map_holder(sk->play, objective->site, 1);
    return objective_scores_for(objective, side) ? (side == 0 ? 1 : -1) * objective->points : 0;
}

// A wound counts as part of the man, and so does shaken nerve.
int sangin_lead(const Play *play) {
    Skirmish sk = skirmish_of(play);
    int lead = play->state->points[0] - play->state->points[1];
    for (int i = 0; i < sk.setting->figures; i++) {
        int sixths =
            is_able(&sk, i) ? (int)wound_of(&sk, i) + (sk.figures[i].nerve != NERVE_STEADY) : 0;
        lead += (side_for(&sk, i) == 0 ? -1 : 1) * character_of(&sk, i)->cost * sixths / 6;
    }
    EACH (objective, sk.plan->common.objectives) {
        lead += play->state->over ? 0 : holding_at(&sk, objective) / 2;
    }
    int whole = max_int(sk.setting->force_points[0], sk.setting->force_points[1]);
    return (int)((int64_t)clamp_int(lead, -whole, whole) * 1000 / max_int(whole, 1));
}

// Overrides

// A man who is interrupted gets a fresh activation afterwards.
bool sangin_give_turn(Play *play, int piece) {
    Skirmish sk = skirmish_of(play);
    if (!is_figure(&sk, piece) || !is_able(&sk, piece)) {
        return false;
    }
    sk.figures[actor_of(&sk)].due = true;
    sk.figures[piece].due = sk.figures[piece].fired = false;
    play->state->actor = piece;
    play->state->to_act = side_for(&sk, piece);
    sk.clock->go =
        (Activation){sk.rules->sequence.action_points, 0, sk.figures[piece].running, NONE};
    return true;
}

void sangin_adjusted(Play *play, const State *before, const char *note) {
    (void)note;
    Skirmish sk = skirmish_of(play);
    const Figure *was = state_part(before, sk.setting->figures_at);
    for (int i = 0; i < sk.setting->figures; i++) {
        Figure *figure = &sk.figures[i];
        bool is_down =
            wound_of(&sk, i) >= WOUND_CRITICAL || figure->unconscious || figure->where >= REMOVED;
        if (!was[i].lost && (is_down || figure->lost)) {
            figure->lost = false;
            sangin_lose(&sk, i);
        }
        if (was[i].where == ON_TABLE && figure->where > ON_TABLE) {
            sangin_show(&sk, i);
            sangin_take_off(&sk, i, figure->where);
        }
    }
    if (!is_able(&sk, actor_of(&sk)) || sk.clock->go.points == 0) {
        sangin_carry_on(&sk);
    }
}

int sangin_roll_call(const Play *play, int side, Lot *lots) {
    Skirmish sk = skirmish_of(play);
    for (int i = first_of(&sk, side); i < end_of(&sk, side); i++) {
        Wound wound = wound_of(&sk, i);
        *lots++ = wound == DEAD                     ? LOT_KILLED
                  : sk.figures[i].where == CAPTURED ? LOT_CAPTURED
                  : wound >= WOUND_MEDIUM           ? LOT_WOUNDED
                                                    : LOT_FIT;
    }
    return end_of(&sk, side) - first_of(&sk, side);
}
