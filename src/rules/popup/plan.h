// A scenario as it is written, and what is worked out from it at load.
#pragma once

#include "rules/popup/procedures.h"
#include "skirmish/setting.h"

#define SPACE_PRISONER "kind of prisoner"

enum { RAIDERS, DEFENDERS };

// The scenario. Pieces are the raiders' squads, then the enemy's, then markers for prisoners who
// are left behind; so a squad's index is its piece, and its unit.

typedef struct SquadPlan {
    const char *name;
    int men;
    Point at;
    int with;
    bool machine_gun;
} SquadPlan;

typedef struct ForcePlan {
    SidePlan side;
    LIST(SquadPlan) squads;
} ForcePlan;

typedef struct PrisonerPlan {
    const char *name;
    int count, points;
} PrisonerPlan;

// With a `kind` or `points` it is a common objective, and with a `site` it may be a raid's own too.
typedef struct SitePlan {
    Objective common;
    int site; // the same as its `common.site`
    SHORT_LIST(int, MOST_IN_FIGHT) guards;
    LIST(PrisonerPlan) prisoners;
    struct Demolition {
        int cycles, points;
    } demolish;
} SitePlan;

typedef enum Habit { ENEMY_FADES, ENEMY_STAYS } Habit;

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    LIST(SitePlan) objectives; // once it is prepared, only the raid's own
    struct Victory {
        int points, per_man_home;
    } victory;
    struct Options {
        Habit enemy;
        bool fresh_enemy;
    } options;
} BattlePlan;

// What is worked out at load.

typedef struct Captive {
    const PrisonerPlan *plan;
    int kind, objective;
} Captive;

typedef struct Setting {
    int squads, enemies, first_marker;
    LIST(int) sites;
    LIST(int) goals; // the places of the raid's own objectives, and then all others that score
    LIST(Captive) captives; // the most valuable first
    const struct Routes *routes;
    size_t clock_at, squads_at, enemies_at, prisoners_at, objectives_at;
} Setting;
