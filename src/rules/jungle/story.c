// The goal, how it stands, and each figure's fate.
#include "skirmish/story.h"
#include "rules/jungle/chapters.h"

static Decimal lost_by(const Battle *battle, int side) {
    return battle->forces[side].lost_now + battle->forces[side].lost_before;
}

static Decimal breaking_point(const Battle *battle, int side) {
    return (battle->setting->strength[side] * battle->setting->morale[side].broken_at + 99) / 100;
}

static const char *word_goal(const Battle *battle, const Scoreboard *board, Arena *arena) {
    bool has_points = battle->setting->prizes.count + board->aims.count > 0;
    Text goal = {0};
    text_add(&goal, "%s %s after turn %d.",
             game_has_civilians(battle->game) ? "Keep the peace, and" : "Break the enemy, or",
             has_points ? "be ahead" : "have lost the smaller share", last_turn(battle->play));
    EACH (objective, battle->setting->prizes) {
        text_add(&goal, " %s must %s %s.", side_name(battle, objective->side),
                 jungle_task_words[objective->kind], feature_name(battle->game, objective->site));
    }
    return text_finish(&goal, arena);
}

static void word_losses(const Battle *battle, Text *out) {
    for (int side = 0; side < SIDES; side++) {
        text_add(out, "%s %s%s of %s%s", side_name(battle, side), side == 0 ? "lost " : "",
                 spell_decimal(lost_by(battle, side)).text,
                 spell_decimal(battle->setting->strength[side]).text, side == 0 ? ", and " : ".");
    }
}

static void word_ending(const Battle *battle, Text *out) {
    const State *state = battle->play->state;
    const char *cause = state->ending == ENDING_LEFT ? "One side left the table" : "Time ran out";
    if (state->ending == ENDING_BROKEN) {
        text_add(out, "%s broke. ",
                 state->winner == NONE ? "Both sides"
                                       : side_name(battle, other_side(state->winner)));
    } else if (state->ending == ENDING_OBJECTIVE && state->winner != NONE) {
        text_add(out, "%s reached the objective. ", side_name(battle, state->winner));
    } else if (state->points[0] != state->points[1]) {
        text_add(out, "%s. ", cause);
        word_points(battle->play, state->points, out);
        text_add(out, " ");
    } else {
        text_add(out, "%s, so the share lost decided it. ", cause);
    }
    word_losses(battle, out);
}

static void word_standing(const Battle *battle, Text *out) {
    int ahead = jungle_side_ahead(battle);
    text_add(out, "Ahead: %s.", ahead == NONE ? "neither" : side_name(battle, ahead));
    for (int side = 0; side < SIDES; side++) {
        Decimal left = breaking_point(battle, side) - lost_by(battle, side);
        int figures = (left + WHOLE - 1) / WHOLE;
        if (left > 0) {
            text_add(out, " %d more %s would break %s.", figures, plural(figures, "loss", "losses"),
                     side_name(battle, side));
        } else {
            text_add(out, " %s will break as the turn ends.", side_name(battle, side));
        }
    }
}

static void score(const Play *play, Scoreboard *board, Arena *arena) {
    Battle battle = battle_of(play);
    Text standing = {0};
    (play->state->over ? word_ending : word_standing)(&battle, &standing);
    list_aims(play, board, arena);
    board->goal = word_goal(&battle, board, arena);
    board->standing = text_finish(&standing, arena);
    for (int side = 0; side < SIDES; side++) {
        Decimal most = breaking_point(&battle, side);
        scoreboard_add_gauge(
            board, arena,
            (Gauge){side_name(&battle, side), side, most - lost_by(&battle, side), most});
    }
}

static int fate_of(const Play *play, int piece) {
    static const char *const fates[] = {"never arrived", "unhurt", "out of action", "got away"};
    Battle battle = battle_of(play);
    if (piece >= battle.setting->figures) {
        return NONE;
    }
    SAY(play, "%s", fates[battle.figures[piece].status]);
    return battle.figures[piece].status == OUT_OF_ACTION ? LOT_DOWN : LOT_FIT;
}

static const char *unit_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    const Unit *unit = &battle.setting->units.at[battle.profiles[piece].unit];
    return unit->piece != unit->first ? unit->plan->name : NULL;
}

// Only a local character and regulars have anything to learn.
static void promote(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    Battle battle = battle_of(play);
    const Profile *profile = &battle.profiles[piece];
    const UnitPlan *plan = battle.setting->units.at[profile->unit].plan;
    if (profile->regular && plan->training != TRAINING_BEST) {
        bool is_raw = plan->training == TRAINING_NONE;
        veteran->earned = is_raw ? "trained shots" : "the best of shots";
        keep_key(&veteran->keeps, "training", is_raw ? "trained" : "best", arena);
    } else if (profile->character && !profile->nco && !plan->mastered && profile->weapon != NONE &&
               battle.plan->sides[profile->side].local) {
        veteran->earned = "master of his weapon";
        keep_key(&veteran->keeps, "mastered", "yes", arena);
    }
}

static const Carrying carrying = {"figures", "places", .promote = promote};
const Story jungle_story = {score, fate_of, unit_of, .carrying = &carrying};
