// The goal, and the fate of each man and vehicle.
#include "skirmish/story.h"
#include "rules/vietnam/chapters.h"

static int fate_of_vehicle(const Battle *battle, int unit) {
    if (!battle->profiles[unit].model) {
        return NONE;
    }
    bool is_lost = piece_is_lost(battle->play, unit);
    SAY(battle->play, "%s", is_lost ? "lost" : "still running");
    return is_lost ? LOT_DOWN : LOT_FIT;
}

static int fate_of(const Play *play, int piece) {
    static const char *const conditions[] = {"unhurt", "wounded", "killed"};
    static const char *const custodies[UNSEEN + 1] = {[LYING] = "left where he fell",
                                                      [HIDDEN] = "hidden",
                                                      [COLLECTED] = "brought in",
                                                      [OFF_THE_FIELD] = "off the field",
                                                      [TAKEN] = "in enemy hands"};
    Battle battle = battle_of(play);
    if (piece < battle.setting->men.first) {
        return piece < battle.setting->units.end ? fate_of_vehicle(&battle, piece) : NONE;
    }
    const Man *man = man_of(&battle, piece);
    const char *custody = custodies[man->custody];
    SAY(play, "%s%s%s", conditions[man->condition], custody ? ", " : "", custody ? custody : "");
    return man->condition == DEAD      ? LOT_KILLED
           : man->custody == TAKEN     ? LOT_CAPTURED
           : man->condition == WOUNDED ? LOT_WOUNDED
                                       : LOT_FIT;
}

// The one that he began in.
static const char *unit_of(const Play *play, int piece) {
    Battle battle = battle_of(play);
    FOR_SPAN (unit, battle.setting->units) {
        Span men = battle.profiles[unit].men;
        if (piece >= men.first && piece < men.end) {
            return name_of(&battle, unit);
        }
    }
    return NULL;
}

// No rest brings back a vehicle that was lost.
static void carry(const Play *play, int piece, Veteran *veteran, Arena *arena) {
    (void)arena;
    if (piece < battle_of(play).setting->men.first && veteran->absent) {
        veteran->lot = LOT_KILLED;
    }
}

static void promote(const Play *play, int unit, Veteran *veteran, Arena *arena) {
    if (!battle_of(play).profiles[unit].plan->veteran) {
        veteran->earned = "veteran";
        keep_key(&veteran->keeps, "veteran", "yes", arena);
    }
}

static const Carrying carrying = {"men", "with", carry, promote};
const Story vietnam_story = {score_by_points, fate_of, unit_of, .carrying = &carrying};
