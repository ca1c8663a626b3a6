// The figures in data/rules/vietnam.yaml.
#pragma once

#include "dice/dice.h"
#include "table/terrain.h"

#define SPACE_ARMY "army"
#define SPACE_WEAPON "weapon"
#define SPACE_MODEL "kind of vehicle"
#define SPACE_TRAP "kind of trap"

typedef enum Type { ELITE, REGULAR, CONSCRIPT, MILITIA, TYPES } Type;
typedef enum Control { FIREFIGHT, WATCH, UNCONTROLLED, CONTROLS } Control;
typedef enum Posture { STILL, MOVING, COVERED, POSTURES } Posture;
typedef enum Officer { SENIOR, JUNIOR, NO_OFFICER, OFFICERS } Officer;
typedef enum Reaction { STAND, FIRE_AND_WITHDRAW, WITHDRAW, BREAK } Reaction;
typedef enum Role { ATTACKER, DEFENDER } Role;
typedef enum Decision { FIGHT_ON, GIVE_GROUND, SURRENDER } Decision;
typedef enum Armour { HEAVY_ARMOUR, LIGHT_ARMOUR, SOFT, ARMOURS } Armour;
typedef enum Deviation { UNDER, OVER, LEFT, RIGHT } Deviation;
typedef enum Protection { IN_OPEN, IN_COVER, IN_TRENCH, OVERHEAD, PROTECTIONS } Protection;
typedef enum Cause { BY_SMALL_ARMS, BY_HEAVY_WEAPON, BY_ASSAULT, CAUSES } Cause;
typedef enum Morale { STEADY, TAKE_COVER, PINNED, PANIC } Morale; // each worse than the last
typedef enum PanicAction { RUN, FREEZE, FIRE_WILDLY } PanicAction;

extern const char *const vietnam_type_words[];
extern const char *const vietnam_control_words[];
extern const char *const vietnam_posture_words[];
extern const char *const vietnam_officer_words[];
extern const char *const vietnam_reaction_words[];
extern const char *const vietnam_role_words[];
extern const char *const vietnam_decision_words[];
extern const char *const vietnam_armour_words[];
extern const char *const vietnam_deviation_words[];
extern const char *const vietnam_protection_words[];
extern const char *const vietnam_cause_words[];
extern const char *const vietnam_morale_words[];
extern const char *const vietnam_panic_words[];

enum { MOST_EXTRA_HITS = 9, MOST_MOUNTED = 6, MOST_MEN = 100 };

// A table that turns a score, or a range, into a result. The last row takes all that is left.
typedef struct Row {
    int up_to, result;
} Row;
typedef LIST(Row) Rows;

typedef struct ChartRow {
    int from;
    int chance[TYPES];
} ChartRow;

typedef struct Army {
    const char *name;
    bool calls_fire, evacuates, counts_bodies, cells, lays_traps, hides_dead;
} Army;

typedef struct Weapon {
    const char *name;
    Decimal factor, per_assistant;
    int range, against_armour, assistants;
    bool heavy, crewed, assault_rifle;
} Weapon;

typedef struct Model {
    const char *name;
    Armour armour;
    bool flies;
    int seats;
    SHORT_LIST(int, MOST_MOUNTED) weapons;
} Model;

typedef struct Trap {
    const char *name;
    int men, needed, against_armour;
    bool explosive;
} Trap;

typedef struct Ground {
    TerrainKind kind;
    bool bad_going, no_vehicles, no_landing;
    Length delay;
} Ground;

typedef struct Values {
    int scale, turns, heavy_casualties, cell;
    LIST(Army) armies;
    struct Initiative {
        int won_assault, commander_lost;
    } initiative;
    struct Motivation {
        int needed[TYPES];
        int vehicle, commander_near, commander_range, communicated, pinned, panicking, no_leader;
    } motivation;
    struct Communication {
        int voice, radio, landline;
    } communication;
    struct Movement {
        Handful good_going, bad_going;
        int bad_going_cost;
        Length contact, reach;
    } movement;
    struct Vehicles {
        Length good_going, bad_going;
        int stick, free, wreck_casualty;
    } vehicles;
    struct Helicopters {
        Length move, attack_move;
        int winch;
    } helicopters;
    struct Spotting {
        int needed, range, hovering;
    } spotting;
    struct Fire {
        int arc, crewed_arc;
        LIST(ChartRow) chart;
        Rows ranges;
        int activity[CONTROLS], veteran, target[POSTURES], unspotted;
        SHORT_LIST(Decimal, MOST_EXTRA_HITS) extra_hits;
        int counters, counters_per_hit, casualty;
        Length behind, spread;
    } fire;
    struct Reacting {
        int veteran, trench, officer[OFFICERS], counter;
        Rows table;
    } reaction;
    struct Assault {
        int veteran, trench;
        Decimal man, assault_rifle;
        Role tie;
    } assault;
    struct Determination {
        int veteran, heavy_casualties, no_officer;
        Rows table;
    } determination;
    struct AntiTank {
        int needed, flank, close, close_range, armour[ARMOURS], flying;
    } anti_tank;
    struct Artillery {
        int needed, repeat, observer, militia, panicking, this_turn;
        Handful registered_delay;
    } artillery;
    struct Air {
        int needed, veteran_officer, elite, pinned;
        Handful delay;
    } air;
    struct Accuracy {
        int needed, registered, aircraft;
        Handful distance;
        Rows table;
    } accuracy;
    struct Barrage {
        Length width, length;
        int needed, protection[PROTECTIONS], heavy, against_armour;
    } barrage;
    struct Casualties {
        int dead[CAUSES], prisoner_killed, bearers;
    } casualties;
    struct MoraleValues {
        int type[TYPES], veteran, trench, won_assault, leaders_lost, heavy_casualties, counter;
        Rows table, panic;
    } morale;

    struct Search {
        Length reach;
        int needed;
    } search;
    struct Snipers {
        int shift, spotting, after_shot;
    } snipers;
    struct Traps {
        Length reach;
        LIST(Trap) kinds;
    } traps;
    struct Civilians {
        Length mingle;
        Handful wander;
        int spotting, talk, harmed;
    } civilians;
    struct Busting {
        int needed;
    } bunker_busting;
    struct Dogs {
        Length hearing, pistol_range;
        int bark, silence;
    } dogs;
    struct Victory {
        int body, left_behind, flown_out, prisoner, vehicle, cache, objective, civilian, casualty;
        int vehicle_as_men;
    } victory;

    LIST(Weapon) weapons;
    LIST(Model) models;
    LIST(Ground) terrain;
} Values;

extern const Record vietnam_values_record;
void vietnam_check_values(const void *values, const Binder *binder);
TerrainKinds vietnam_terrain_kinds(const void *values);

static inline Length metres_on_table(const Values *rules, int metres) {
    return metres * INCH / rules->scale;
}
