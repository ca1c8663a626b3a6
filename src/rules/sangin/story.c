// The goal, each man's fate, and what he takes on to his next game.
#include "skirmish/story.h"
#include "rules/sangin/chapters.h"

static int fate_of_vehicle(const Battle *battle, int vehicle) {
    static const char *const fates[] = {"still running", "immobilised", "knocked out"};
    Repair repair = repair_of(battle, vehicle);
    bool has_come = vehicle_of(battle, vehicle)->where != YET_TO_ARRIVE;
    SAY(battle->play, "%s", has_come ? fates[repair] : "never arrived");
    return repair == VEHICLE_KNOCKED_OUT ? LOT_KILLED : LOT_FIT;
}

static int fate_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (is_vehicle(&battle, piece)) {
        return fate_of_vehicle(&battle, piece);
    }
    if (piece >= battle.setting->figures) {
        return NONE;
    }
    const Figure *figure = &battle.figures[piece];
    Wound wound = wound_of(&battle, piece);
    if (wound == DEAD) {
        SAY(play, "killed");
        return LOT_KILLED;
    }
    if (figure->damage > 0) {
        SAY(play, "%s wound", sangin_wound_words[wound]);
    } else {
        SAY(play, "%s", figure->where == YET_TO_ARRIVE ? "never arrived" : "unhurt");
    }
    SAY(play, "%s",
        figure->where == CAPTURED    ? ", captured"
        : figure->where == GONE_HOME ? ", got away"
        : !figure->lost              ? ""
        : figure->where != ON_TABLE  ? ", fled"
        : figure->unconscious        ? ", unconscious"
                                     : ", out of the fight");
    return figure->where == CAPTURED ? LOT_CAPTURED
           : figure->lost            ? LOT_DOWN
           : figure->damage > 0      ? LOT_WOUNDED
                                     : LOT_FIT;
}

// One who fled or passed out comes back. A wound that is worse than medium lays a man up.
static void carry(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    Battle battle = battle_of(play);
    if (is_vehicle(&battle, piece) || veteran->lot == LOT_KILLED || veteran->lot == LOT_CAPTURED) {
        return;
    }
    const Figure *figure = &battle.figures[piece];
    veteran->absent = wound_of(&battle, piece) > WOUND_MEDIUM;
    veteran->lot = veteran->absent ? LOT_DOWN : figure->damage > 0 ? LOT_WOUNDED : LOT_FIT;
    keep_key(&veteran->keeps, "body", arena_format(arena, "%d", figure->body), arena);
    veteran->wounds.count = 0;
    if (figure->damage > 0) {
        keep_key(&veteran->wounds, "damage", arena_format(arena, "%d", figure->damage), arena);
    }
}

static void promote(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    Battle battle = battle_of(play);
    int level = profile_of(&battle, piece)->plan->experience + 1;
    if (level < battle.rules->experience.count) {
        veteran->earned = battle.rules->experience.at[level].name;
        keep_key(&veteran->keeps, "experience", veteran->earned, arena);
    }
}

static const Carrying carrying = {"count", NULL, carry, promote};
const Story sangin_story = {score_by_points, fate_of, .carrying = &carrying};
