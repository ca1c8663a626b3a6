// A scenario as it is written, and what is worked out from it at load.
#pragma once

#include "rules/jungle/procedures.h"
#include "skirmish/formation.h"
#include "skirmish/traps.h"

enum { MOST_IN_GROUP = 50 };

// The scenario

typedef enum HandWeapon { HAND_NONE, HAND_CLUB, HAND_SPEAR, HAND_MACHETE, HAND_SWORD } HandWeapon;
extern const char *const jungle_hand_words[];

typedef enum Training { TRAINING_NONE, TRAINING_TRAINED, TRAINING_BEST } Training;

// A Move may keep the shape that it has, take a Formation, or go backward. A group is set out in
// one of the first three formations.
enum { BACKWARD = BY_TRAIL + 1 };

// A character, or a group.
typedef struct UnitPlan {
    const char *name, *player;
    Point at;
    int facing;
    int weapon;
    HandWeapon hand;
    bool shield, encumbered;
    Decimal counts;

    bool gun_bearer, mastered, officer;
    int shooting_die, melee_die; // NONE for the usual

    int figures;
    Formation formation;
    LIST(Point) places;
    bool regulars, steady;
    const char *nco;
    Strings names;
    Training training;
} UnitPlan;

typedef struct ForcePlan {
    SidePlan side;
    Handicap handicap;
    bool local;
    struct MoraleValues morale; // each is NONE to follow the rules
    LIST(UnitPlan) characters, groups;
    TrapPlans traps;
} ForcePlan;

typedef enum Task { TASK_HOLD, TASK_REACH, TASK_BURN } Task;
extern const char *const jungle_task_words[];

// With a `place` it is one of these rules' own, a Prize. Otherwise it is the common kind.
typedef struct ObjectivePlan {
    Objective common;
    int task, place;
} ObjectivePlan;

typedef struct Prize {
    Task kind;
    int site, side, figures, points;
} Prize;

typedef struct BattlePlan {
    SkirmishScenario common;
    LIST(ObjectivePlan) objectives;
    ForcePlan sides[SIDES];
    int home;
    struct Options {
        bool regulars, massed_charge, hidden, measuring, magazine_reload;
    } options;
} BattlePlan;

// What is worked out at load. The first pieces are the figures, side by side and unit by unit.
// After them comes a piece for each group, which is only a name for commands and the roster. The
// traps are last.

typedef struct Unit {
    const UnitPlan *plan;
    int piece;
    int first, count; // its figures
} Unit;

// What never changes about a figure.
typedef struct Profile {
    int side, unit;
    bool character; // an NCO is one
    bool nco, regular, officer, steady;
    bool shield, encumbered, armed, unarmed;
    int weapon;                  // or NONE. A gun's crew have its canister
    int cannon;                  // the weapon that he helps to serve, or NONE
    int shooting_die, melee_die; // as a Shot and a Fighter take them
    Loading loading;
    Length band_bonus;
    Decimal counts;
    Place start;
} Profile;

typedef struct Setting {
    LIST(Prize) prizes;
    LIST(int) prize_sites;
    int figures;
    Span sides[SIDES]; // each one's figures
    const Profile *profiles;
    LIST(Unit) units;
    Decimal strength[SIDES];
    struct MoraleValues morale[SIDES];
    int home;
    const char *points_labels[SIDES];
    const char *ground_names[MOST_TERRAIN_KINDS]; // as they read in a sentence
    const Mover *movers[SIDES];
    Tracks tracks;
    bool has_barriers; // something on the table is impassable
    const struct Chances *chances;
    size_t clock_at, forces_at, figures_at, objectives_at;
} Setting;
