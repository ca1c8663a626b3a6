// A scenario as it is written, and what is worked out from it at load.
#pragma once

#include "game/game.h"
#include "rules/vietnam/values.h"
#include "skirmish/deployment.h"
#include "skirmish/orders.h"
#include "skirmish/questions.h"
#include "skirmish/setting.h"

#define SPACE_MARKER "marker"

enum { MOST_UNITS = 500, MOST_MARKERS = 400, MOST_MISSIONS = 50 };
enum { MOST_SPECIAL_WEAPONS = 12 };

typedef enum Duty { DUTY_SQUAD, DUTY_HEADQUARTERS, DUTY_OBSERVER, DUTY_SNIPER } Duty;

typedef struct UnitPlan {
    const char *name, *badge, *player;
    Type type;
    bool veteran;
    int men, weapon;
    SHORT_LIST(int, MOST_SPECIAL_WEAPONS) with;
    Strings names;
    Officer leader;
    Duty role;
    int vehicle;
    bool radio, landline, messenger, silenced_pistol, set_up;
    Start start;
    int facing, occupies, aboard;
} UnitPlan;

typedef enum MarkerKind {
    TRENCH,
    BUNKER,
    CACHE,
    TRAP,
    TARGET,
    COLLECTION_POINT,
    CIVILIANS,
    DOG,
} MarkerKind;
extern const char *const vietnam_marker_words[];

typedef struct MarkerPlan {
    const char *name, *badge;
    MarkerKind kind;
    int trap, people;
    bool hidden;
    Start start;
} MarkerPlan;

typedef enum Stance { ADVANCE, AMBUSH } Stance;

typedef struct ForcePlan {
    SidePlan side;
    Handicap handicap;
    int army, stance;
    LIST(UnitPlan) units;
    LIST(MarkerPlan) markers;
    struct SupportPlan {
        int artillery, air;
        bool heavy;
    } support;
} ForcePlan;

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    struct Options {
        bool search, snipers, booby_traps, civilians, bunker_busting, dogs, silenced_pistols,
            victory_points;
    } options;
} BattlePlan;

// The pieces are the scenario's units; the cells and messengers that may come from them; the
// markers; the fire missions; and then the men, each of whom has a place only where he lies hit.

typedef enum UnitKind { INFANTRY, MESSENGER, VEHICLE, HELICOPTER } UnitKind;

// What never changes about a unit.
typedef struct Profile {
    const UnitPlan *plan;
    const Model *model; // NULL on foot
    UnitKind kind;
    int side;
    int parent;    // the unit that a cell or a messenger comes from; otherwise itself
    Span men;      // all of the parent's; the first is its leader, and the last the most exposed
    Span cells;    // those that it may split off
    int messenger; // or NONE
    int weapon;    // what most of its men carry
} Profile;

typedef struct MarkerProfile {
    const MarkerPlan *plan;
    int side;
    bool in_play; // its optional rule, if it has one, is switched on
    bool secret;
} MarkerProfile;

typedef struct Force {
    const ForcePlan *plan;
    const Army *army;
    Stance stance;
    const char *initiative; // the label of its throw
    LIST(int) units;
    Span markers, missions, men;
    int headquarters; // the commanding officer's, or NONE
} Force;

typedef struct Setting {
    Span units, markers, missions, men;
    const Profile *profiles;
    const MarkerProfile *marker_profiles;
    Force forces[SIDES];
    LIST(int) sites; // features in which something may be hidden
    const Mover *on_foot, *on_wheels;
    size_t clock_at, commands_at, units_at, markers_at, missions_at, men_at, searches_at;
} Setting;

extern const Record vietnam_scenario_record;
void vietnam_check_plan(const Game *game, const Binder *binder);
void vietnam_prepare(Game *game, Binder *binder);
Holding vietnam_holding(const Values *rules, Arena *arena);
void vietnam_add_state(Game *game, Setting *setting);
