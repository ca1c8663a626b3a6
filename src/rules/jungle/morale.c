// Losses, morale, objectives, and who has won.
#include "game/cues.h"
#include "rules/jungle/table.h"
#include "skirmish/objectives.h"

void jungle_fell(Skirmish *skirmish, int figure) {
    const Role *role = &skirmish->roles[figure];
    skirmish->figures[figure].status = OUT_OF_ACTION;
    skirmish->figures[figure].hidden = false;
    skirmish->forces[role->side].lost_now += role->counts;
    TELL(skirmish->play, "casualty", figure, "%s is out of action.",
         piece_name(skirmish->game, figure));
}

int jungle_casualties(const Play *play, int side) {
    Skirmish skirmish = skirmish_of(play);
    int lost = 0;
    EACH_OF_SIDE (figure, &skirmish, side) {
        lost += skirmish.figures[figure].status == OUT_OF_ACTION;
    }
    return lost;
}

void jungle_surprise(Skirmish *skirmish, int side) {
    if (!skirmish->forces[side].surprised) {
        skirmish->forces[side].surprised = true;
        TELL(skirmish->play, "surprise", NONE, "The attack takes %s by surprise.",
             side_name(skirmish, side));
        cues_trigger(skirmish->play, TRIGGER_SURPRISE, other_side(side), NONE);
    }
}

Morale jungle_morale_of(const Skirmish *skirmish, int side) {
    const Force *force = &skirmish->forces[side];
    Losses losses = {skirmish->setting->strength[side], force->lost_now, force->lost_before,
                     force->surprised};
    return jungle_morale(&skirmish->setting->morale[side], &losses);
}

static void tell_morale(Skirmish *skirmish, int side, Morale morale) {
    const Force *force = &skirmish->forces[side];
    if (morale != MORALE_STEADY || force->lost_now > 0) {
        TELL(skirmish->play, "morale", NONE, "%s: lost %s this turn and %s of %s in all%s: %s.",
             side_name(skirmish, side), spell_decimal(force->lost_now).text,
             spell_decimal(force->lost_now + force->lost_before).text,
             spell_decimal(skirmish->setting->strength[side]).text,
             force->surprised ? ", and surprised" : "", jungle_morale_words[morale]);
    }
}

void jungle_check_morale(Skirmish *skirmish) {
    bool broken[SIDES];
    for (int side = 0; side < SIDES; side++) {
        Force *force = &skirmish->forces[side];
        Morale morale = jungle_morale_of(skirmish, side);
        tell_morale(skirmish, side, morale);
        broken[side] = morale == MORALE_BROKEN;
        *force = (Force){.checked = morale == MORALE_CHECKED,
                         .lost_before = force->lost_before + force->lost_now,
                         .heading = NONE};
        if (force->checked) {
            cues_trigger(skirmish->play, TRIGGER_CHECKED, side, NONE);
        }
    }
    if (broken[0] && broken[1]) {
        play_end(skirmish->play, NONE, ENDING_BROKEN, "both sides are broken");
    } else if (broken[0] || broken[1]) {
        play_end(skirmish->play, broken[0], ENDING_BROKEN, "one side is broken");
    }
}

int jungle_check_objectives(Skirmish *skirmish) {
    static const char *const done[] = {"held", "reached", "set alight"};
    bool reached[SIDES] = {false, false};
    for (int i = 0; i < skirmish->plan->common.objectives.count; i++) {
        const Objective *plan = &skirmish->plan->common.objectives.at[i];
        ObjectiveState *objective = &skirmish->objectives[i];
        if (plan->kind == TASK_BURN && objective->held) {
            continue;
        }
        bool held = ask_holder(skirmish->play, plan->site, plan->figures) == plan->side;
        if (held != objective->held) {
            TELL(skirmish->play, "objective", NONE, "%s is %s by %s.",
                 feature_name(skirmish->game, plan->site),
                 held ? done[plan->kind] : "no longer held", side_name(skirmish, plan->side));
        }
        if (held) {
            cues_trigger(skirmish->play, TRIGGER_TAKEN, plan->side, plan->site);
        }
        objective->held = held;
        reached[plan->side] |= held && plan->kind == TASK_REACH;
    }
    return reached[0] == reached[1] ? NONE : reached[1];
}

static void score_objectives(const Skirmish *skirmish, int points[SIDES]) {
    for (int i = 0; i < skirmish->plan->common.objectives.count; i++) {
        const Objective *plan = &skirmish->plan->common.objectives.at[i];
        points[skirmish->objectives[i].held ? plan->side : other_side(plan->side)] += plan->points;
    }
}

int jungle_side_ahead(const Skirmish *skirmish) {
    int points[SIDES] = {skirmish->play->state->points[0], skirmish->play->state->points[1]};
    score_objectives(skirmish, points);
    if (points[0] != points[1]) {
        return points[1] > points[0];
    }
    int64_t share[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const Force *force = &skirmish->forces[side];
        share[side] = (int64_t)(force->lost_now + force->lost_before) *
                      skirmish->setting->strength[other_side(side)];
    }
    return share[0] == share[1] ? NONE : share[1] < share[0];
}

void jungle_end_at_limit(Skirmish *skirmish, int ending) {
    Play *play = skirmish->play;
    int winner = jungle_side_ahead(skirmish);
    int *points = play->state->points;
    score_objectives(skirmish, points);
    if (points[0] != points[1]) {
        TELL(play, "score", NONE, "Victory points: %s %d, %s %d.", side_name(skirmish, 0),
             points[0], side_name(skirmish, 1), points[1]);
    } else {
        TELL(play, "score", NONE, "No objective decides it, so the smaller share lost wins [R].");
    }
    play_end(play, winner, ending,
             ending == ENDING_TIME ? "time has run out" : "the deadline has passed");
}
