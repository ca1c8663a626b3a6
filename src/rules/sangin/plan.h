// A scenario as it is written, and what is worked out from it at load.
#pragma once

#include "rules/sangin/procedures.h"
#include "skirmish/pieces.h"
#include "skirmish/traps.h"

#define SPACE_SUPPORT "support"
#define SPACE_VEHICLE "vehicle"

enum { MOST_ALIKE = 100 };
enum { MOST_ARMS = 4, MOST_POSTS = 8, MOST_SUPPORT = 10, MOST_VEHICLES = 20 };

typedef struct Post {
    Point at;
    int storey;
} Post;

typedef struct Skills {
    int at[SKILLS]; // NONE to follow BODY and experience
} Skills;

typedef struct FigurePlan {
    const char *name, *player;
    int count, experience, body, damage;
    bool nco, sniper, radio, detector, trigger;
    Armour armour;
    int melee_weapon; // NONE for the first
    SHORT_LIST(int, MOST_ARMS) weapons;
    Skills skills;
    int equipment;
    Post post;
    SHORT_LIST(Post, MOST_POSTS) elsewhere;
    Posture stance;
    int aboard; // among both sides' vehicles, or NONE
} FigurePlan;

typedef struct SupportPlan {
    const char *name;
    int kind, missions;
} SupportPlan;

typedef struct VehiclePlan {
    const char *name;
    int kind;
    Point at;
} VehiclePlan;

typedef struct ForcePlan {
    SidePlan side;
    Handicap handicap;
    int budget;
    bool insurgents;
    LIST(FigurePlan) figures;
    LIST(SupportPlan) support;
    LIST(int) vehicles; // parked: features
    LIST(VehiclePlan) transport;
    TrapPlans devices;
} ForcePlan;

typedef struct BattlePlan {
    SkirmishScenario common;
    ForcePlan sides[SIDES];
    struct Options {
        bool hidden, mission_change;
    } options;
} BattlePlan;

// What is worked out at load. The pieces are the first side's figures, the second's, an aiming mark
// for each kind of support, a mark for the latest burst, the vehicles, and the devices.

typedef struct Profile {
    const FigurePlan *plan;
    int cost;
    Post post;
    SHORT_LIST(int, MOST_ARMS) weapons;
} Profile;

typedef struct Asset {
    const SupportPlan *plan;
    const SupportKind *kind;
    int side, piece;
} Asset;

typedef struct Transport {
    const VehiclePlan *plan;
    const VehicleKind *kind;
    Point start;
    bool comes_later; // with its riders, whom an event brings on
    const int *harms; // for the script: the share of its hull that a hit takes, by weapon
} Transport;

typedef struct Setting {
    int figures;
    Span sides[SIDES]; // each one's figures
    int force_points[SIDES];
    Profile *profiles;
    LIST(Asset) assets;
    int burst;
    Span vehicles; // their pieces
    Transport *transport;
    bool watches_entry;          // an event waits for someone to enter a place
    const Mover *mover, *wheels; // the second is NULL if there are no vehicles
    const struct Harms *harms;   // by armour_class
    int sighting_words;          // for each figure
    size_t clock_at, figures_at, sightings_at, missions_at, clues_at, vehicles_at;
} Setting;
