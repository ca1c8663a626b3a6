// The figures in data/rules/sangin.yaml.
#pragma once

#include "table/terrain.h"

#define SPACE_EXPERIENCE "level of experience"
#define SPACE_WEAPON "weapon"
#define SPACE_MELEE_WEAPON "melee weapon"
#define SPACE_ARMOUR "kind of armour"
#define SPACE_VEHICLE_KIND "kind of vehicle"
#define SPACE_BLAST "kind of blast"
#define SPACE_SUPPORT_KIND "kind of support"

enum { MOST_BODY = 40, MOST_PHASES = 20, MOST_ACTION_POINTS = 20, MOST_FOCUS = 10 };
enum { MOST_ROUNDS = 99, MOST_MARKERS = 1000, MOST_ARMOUR_KINDS = 20 };

// Those before SKILL_FIRST_AID are the combat skills, which come from BODY.
typedef enum Skill {
    SKILL_PISTOL,
    SKILL_RIFLE,
    SKILL_HEAVY,
    SKILL_OBSERVER,
    SKILL_THROW,
    SKILL_MELEE,
    SKILL_FIRST_AID,
    SKILL_MORALE,
    SKILL_SPOTTING,
    SKILLS,
} Skill;
extern const char *const sangin_skill_words[];

// How good cover is. A kind of terrain gives the one whose number is its `cover_rank`.
typedef enum Shelter {
    SHELTER_NONE,
    SHELTER_LIGHT,
    SHELTER_MEDIUM,
    SHELTER_HEAVY,
    SHELTER_BUILDING
} Shelter;
extern const char *const sangin_cover_words[];

typedef enum Posture { STANDING, KNEELING, PRONE } Posture;
extern const char *const sangin_posture_words[];

typedef enum Pace { PACE_RUN, PACE_WALK, PACE_CRAWL, PACE_DRAG, PACES } Pace;

typedef enum Wound { UNHURT, WOUND_LIGHT, WOUND_MEDIUM, WOUND_SERIOUS, WOUND_CRITICAL, DEAD } Wound;
extern const char *const sangin_wound_words[];

typedef enum Fumble {
    FUMBLE_JAM,
    FUMBLE_MISFIRE,
    FUMBLE_EMPTY,
    FUMBLE_DUST,
    FUMBLE_SPRAINED_ANKLE,
    FUMBLE_PANIC,
    FUMBLE_TWISTED_KNEE,
    FUMBLE_SHOOTS_SELF,
    FUMBLE_SHOOTS_COMRADE,
    FUMBLE_BOOBY_TRAP,
    FUMBLES,
} Fumble;
extern const char *const sangin_fumble_words[];

typedef enum Zone { ZONE_KILL, ZONE_DAMAGE, ZONE_OUTSIDE } Zone;

typedef enum Harm { HARM_SHOT, HARM_BLAST, HARM_BLOW, HARMS } Harm;

typedef SHORT_LIST(int, MOST_PHASES) Phases;

typedef struct ArmourKind {
    const char *name;
    Handful stops[HARMS];
    Length stride; // NONE if it does not slow him
    int points;
} ArmourKind;

typedef struct Experience {
    const char *name;
    int points;
    int skills[SKILL_SPOTTING];
} Experience;

typedef struct Weapon {
    const char *name;
    Skill skill;
    Length range;
    Handful damage; // of a shot
    Length area;    // across; NONE for one man
    int blast;      // NONE for a weapon that shoots
    Handful scatter;
    int rounds;               // NONE if they are not counted
    int reload;               // action points after each shot, or NONE
    int most_cover;           // a Shelter, or NONE
    Handful against_vehicles; // for a direct hit; no dice if it does its usual damage
    struct Backblast {
        Length length, across;
        Handful damage; // no dice if it has none
    } backblast;
} Weapon;

typedef struct MeleeWeapon {
    const char *name;
    int skill;
    Handful damage;
} MeleeWeapon;

typedef struct Blast {
    const char *name;
    struct ZoneValues {
        Length across;
        Handful damage;
    } zones[ZONE_OUTSIDE];
} Blast;

typedef struct SupportKind {
    const char *name;
    int weapon, skill, delay, attacks, storeys, points;
    bool sniper;
} SupportKind;

typedef enum VehicleLook { VEHICLE_CAR, VEHICLE_TRUCK, VEHICLE_CARRIER } VehicleLook;
enum { MOST_SEATS = 30 };

typedef struct VehicleKind {
    const char *name;
    VehicleLook look;
    int seats;
    Length speed;
    Shelter cover;
    int blast_dice;
    Handful armour;
    int hull, points;
} VehicleKind;

typedef enum Fuze { BY_ANYONE, BY_VEHICLES, BY_COMMAND } Fuze;

typedef struct DeviceKind {
    const char *name;
    int blast;
    Fuze set_off_by;
    int to_find, points;
} DeviceKind;

typedef struct ActiveRow {
    int body;
    Phases phases;
} ActiveRow;

typedef struct Ground {
    TerrainKind kind;
    bool impassable, no_vehicles;
} Ground;

// Arrays by cover or by wound leave out the first of each, which changes nothing.
typedef struct Values {
    struct CharacterValues {
        Handful body, armour;
        int rifle_bonus, spotting, sniper_points;
        struct NcoValues {
            int points, rifle, morale;
        } nco;
    } characters;
    LIST(ArmourKind) armour;
    LIST(Experience) experience;
    LIST(Weapon) weapons;
    struct SequenceValues {
        int phases;
        LIST(ActiveRow) active;
        Handful tie_die;
        int action_points, rounds;
    } sequence;
    Length pace[PACES];
    struct CostValues {
        int stop, stance, climb, first_aid, call, fight, board, sweep, disarm;
    } costs;
    struct ReachValues {
        Length touch, feature, climb;
        int look_arc;
    } reach;
    struct CoverValues {
        int spot, shoot;
    } cover[SHELTER_BUILDING];
    Shelter upright_on_roof;
    struct SpotValues {
        int storey, kneeling, prone, target_running, target_fired, running;
    } spot;
    struct ShootValues {
        int storey, target_running, running, critical, fumble;
    } shoot;
    struct FocusValues {
        int bonus, most;
    } focus;
    struct FumbleValues {
        Handful die;
        int table[FUMBLES];
        int clear, dust, panic, rest, knee_cost;
        Length limp;
        int booby_trap;
    } fumbles;
    struct MeleeValues {
        LIST(MeleeWeapon) weapons;
        int charging, surprised, kneeling, prone;
    } melee;
    struct ScatterValues {
        int directions;
        Handful inches;
    } scatter;
    LIST(Blast) blasts;
    int wall_dice;
    struct WoundValues {
        int up_to[WOUND_CRITICAL];
        int light_skill, medium_divisor, serious_skill;
        int morale[WOUND_SERIOUS];
        int conscious[WOUND_CRITICAL];
        Length witness, death_witness, cries;
    } wounds;
    struct MissionValues {
        int first_aid, evacuation;
    } mission_change;
    struct MoraleValues {
        int marker, sniper, grenade, cries, always;
        Handful die;
        int after_grenade;
        int failure[2];
        Length retire, pinned_surrender, retire_surrender, alone;
    } morale;
    LIST(SupportKind) support;
    struct VehicleValues {
        LIST(VehicleKind) kinds;
        Length across;
        int to_hit, immobilised;
        Handful wreck;
        Shelter cover;
        Length cover_reach;
    } vehicles;
    struct DeviceValues {
        LIST(DeviceKind) kinds;
        Length reach, sweep, command;
        struct DetectorValues {
            int find, disarm;
        } detector;
        int mishap;
    } devices;
    LIST(Ground) terrain;
} Values;

extern const Record sangin_values_record;
void sangin_check_values(const void *values, const Binder *binder);
TerrainKinds sangin_terrain_kinds(const void *values);
