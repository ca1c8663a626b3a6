// Losses, morale, objectives, and who has won.
#include "game/scenario_events.h"
#include "rules/jungle/chapters.h"

void jungle_fell(Battle *battle, int figure) {
    const Profile *profile = &battle->profiles[figure];
    battle->figures[figure].status = OUT_OF_ACTION;
    battle->figures[figure].hidden = false;
    battle->forces[profile->side].lost_now += profile->counts;
    TELL(battle->play, "casualty", figure, "%s is out of action.",
         piece_name(battle->game, figure));
}

int jungle_casualties(const Play *play, int side) {
    Battle battle = battle_of(play);
    int lost = 0;
    FOR_SPAN (figure, figures_of(&battle, side)) {
        lost += battle.figures[figure].status == OUT_OF_ACTION;
    }
    return lost;
}

void jungle_surprise(Battle *battle, int side) {
    if (!battle->forces[side].surprised) {
        battle->forces[side].surprised = true;
        TELL(battle->play, "surprise", NONE, "The attack takes %s by surprise.",
             side_name(battle, side));
        trigger_events(battle->play, TRIGGER_SURPRISE, other_side(side), NONE);
    }
}

Morale jungle_morale_of(const Battle *battle, int side) {
    const ForceState *force = &battle->forces[side];
    Losses losses = {battle->setting->strength[side], force->lost_now, force->lost_before,
                     force->surprised};
    return jungle_morale(&battle->setting->morale[side], &losses);
}

static void tell_morale(Battle *battle, int side, Morale morale) {
    const ForceState *force = &battle->forces[side];
    if (morale != MORALE_STEADY || force->lost_now > 0) {
        TELL(battle->play, "morale", NONE, "%s: lost %s this turn and %s of %s in all%s: %s.",
             side_name(battle, side), spell_decimal(force->lost_now).text,
             spell_decimal(force->lost_now + force->lost_before).text,
             spell_decimal(battle->setting->strength[side]).text,
             force->surprised ? ", and surprised" : "", jungle_morale_words[morale]);
    }
}

void jungle_check_morale(Battle *battle) {
    bool broken[SIDES];
    for (int side = 0; side < SIDES; side++) {
        ForceState *force = &battle->forces[side];
        Morale morale = jungle_morale_of(battle, side);
        tell_morale(battle, side, morale);
        broken[side] = morale == MORALE_BROKEN;
        *force = (ForceState){.checked = morale == MORALE_CHECKED,
                              .lost_before = force->lost_before + force->lost_now,
                              .heading = NONE};
        if (force->checked) {
            trigger_events(battle->play, TRIGGER_CHECKED, side, NONE);
        }
    }
    if (broken[0] && broken[1]) {
        play_end(battle->play, NONE, ENDING_BROKEN, "both sides are broken");
    } else if (broken[0] || broken[1]) {
        play_end(battle->play, broken[0], ENDING_BROKEN, "one side is broken");
    }
}

int jungle_check_objectives(Battle *battle) {
    static const char *const done[] = {"held", "reached", "set alight"};
    bool reached[SIDES] = {false, false};
    for (int i = 0; i < battle->setting->prizes.count; i++) {
        const Prize *plan = &battle->setting->prizes.at[i];
        ObjectiveState *objective = &battle->objectives[i];
        if (plan->kind == TASK_BURN && objective->held) {
            continue;
        }
        bool held = ask_holder(battle->play, plan->site, plan->figures) == plan->side;
        if (held != objective->held) {
            TELL(battle->play, "objective", NONE, "%s is %s by %s.",
                 feature_name(battle->game, plan->site), held ? done[plan->kind] : "no longer held",
                 side_name(battle, plan->side));
        }
        if (held) {
            trigger_events(battle->play, TRIGGER_TAKEN, plan->side, plan->site);
        }
        objective->held = held;
        reached[plan->side] |= held && plan->kind == TASK_REACH;
    }
    return reached[0] == reached[1] ? NONE : reached[1];
}

static void score_prizes(const Battle *battle, int points[SIDES]) {
    for (int i = 0; i < battle->setting->prizes.count; i++) {
        const Prize *plan = &battle->setting->prizes.at[i];
        points[battle->objectives[i].held ? plan->side : other_side(plan->side)] += plan->points;
    }
}

// On equal points, the side that has lost the smaller share.
static int side_ahead_with(const Battle *battle, const int points[SIDES]) {
    if (points[0] != points[1]) {
        return points[1] > points[0];
    }
    int64_t share[SIDES];
    for (int side = 0; side < SIDES; side++) {
        const ForceState *force = &battle->forces[side];
        share[side] = (int64_t)(force->lost_now + force->lost_before) *
                      battle->setting->strength[other_side(side)];
    }
    return share[0] == share[1] ? NONE : share[1] < share[0];
}

// Only figures in view hold a place, so this turns on no secret but those of `knowers`.
int jungle_side_ahead(const Battle *battle) {
    const Play *play = battle->play;
    int points[SIDES] = {play->state->points[0], play->state->points[1]};
    score_prizes(battle, points);
    EACH (objective, battle->game->skirmish->objectives) {
        if (!objective->secret || (battle->knowers & side_audience(objective->side) &&
                                   objective_is_known(play, objective, objective->side))) {
            Standing standing = map_standing(play, objective);
            points[max_int(standing.side, 0)] += standing.side != NONE ? standing.points : 0;
        }
    }
    return side_ahead_with(battle, points);
}

void jungle_end_at_limit(Battle *battle, int ending) {
    Play *play = battle->play;
    int *points = play->state->points;
    score_objectives(play);
    score_prizes(battle, points);
    int winner = side_ahead_with(battle, points);
    if (points[0] != points[1]) {
        TELL(play, "score", NONE, "Victory points: %s %d, %s %d.", side_name(battle, 0), points[0],
             side_name(battle, 1), points[1]);
    } else {
        TELL(play, "score", NONE, "No objective decides it, so the smaller share lost wins [R].");
    }
    play_end(play, winner, ending,
             ending == ENDING_TIME   ? "time has run out"
             : ending == ENDING_LEFT ? "one side has left the table"
                                     : "the deadline has passed");
}
