// Every throw of the game.
#pragma once

#include "game/procedure.h"
#include "rules/sangin/values.h"

// Characters

typedef struct ProfileInput {
    int body, experience;
    bool nco, sniper;
} ProfileInput;

int sangin_skill_of(const Values *rules, const ProfileInput *profile, Skill skill);
int sangin_work_out_skill(const Values *rules, Dice *dice, const ProfileInput *profile,
                          Skill skill);
int sangin_points_of(const Values *rules, const ProfileInput *profile);
const Phases *sangin_phases_of(const Values *rules, int body);

typedef struct Armour {
    bool worn; // the sampler's
    int kind;  // another, or NONE
} Armour;

static inline bool is_armoured(Armour armour) {
    return armour.worn || armour.kind != NONE;
}

// What it takes off such a hit; NULL if he wears none.
const Handful *sangin_armour_against(const Values *rules, Armour armour, Harm harm);

// Dice that nobody hears, for working out a chance without a throw.
#define UNHEARD (&(Dice){0})

// Spotting and shooting

typedef struct SpotInput {
    Shelter cover;
    int storeys;
    Posture stance;
    bool target_fired, target_running, running;
    int focus;
    int skill; // NONE for the usual
} SpotInput;

typedef struct SpotResult {
    int chance;
    bool spotted;
} SpotResult;

int sangin_spot_chance(const Values *rules, Dice *dice, const SpotInput *input);
SpotResult sangin_spot(const Values *rules, Dice *dice, const SpotInput *input);

typedef struct ShotInput {
    int skill, weapon;
    Shelter cover;
    int storeys;
    bool target_running, running;
    int focus;
    Wound wounded;
    Armour armour;
    bool at_vehicle;
} ShotInput;

typedef enum Strike { STRIKE_MISS, STRIKE_HIT, STRIKE_CRITICAL, STRIKE_FUMBLE } Strike;

// Notes a combat skill, and what a wound does to it.
int sangin_wounded_skill(const Values *rules, Dice *dice, int skill, Wound wounded);
int sangin_shot_chance(const Values *rules, Dice *dice, const ShotInput *input);
Strike sangin_strike(const Values *rules, Dice *dice, const char *label, int chance);
Fumble sangin_fumble(const Values *rules, Dice *dice);

static inline bool is_a_hit(Strike strike) {
    return strike == STRIKE_HIT || strike == STRIKE_CRITICAL;
}

// Hand to hand

typedef struct Fighter {
    int skill;
    int weapon; // NONE for the first
    Posture stance;
    Wound wounded;
    Armour armour;
} Fighter;

typedef enum Role { ATTACKER, DEFENDER, NEITHER } Role;

typedef struct MeleeInput {
    Fighter fighters[NEITHER];
    bool charging, surprised;
} MeleeInput;

const MeleeWeapon *sangin_melee_weapon(const Values *rules, const Fighter *fighter);
int sangin_melee_chance(const Values *rules, Dice *dice, const MeleeInput *input, Role role);
Strike sangin_melee_test(const Values *rules, Dice *dice, Role role, int chance);
// Whose blow lands: a critical beats a pass, and a pass beats a failure.
Role sangin_melee_winner(const Strike strikes[NEITHER]);

// Damage

// What gets through any armour: at least 0. A critical is not thrown for.
int sangin_damage(Dice *dice, Handful damage, bool critical, const Handful *armour);
Wound sangin_wound_from(const Values *rules, int damage);
bool sangin_stays_conscious(const Values *rules, Dice *dice, Wound wound);
// It throws only if there is a doubt.
bool sangin_passes_out(const Values *rules, Dice *dice, Wound wound);

// Blasts

typedef struct Scatter {
    int direction, inches;
} Scatter;

Scatter sangin_scatter(const Values *rules, Dice *dice, Handful inches);
Zone sangin_zone_at(const Blast *blast, Length distance);
// `aboard` is the kind of vehicle that he rides in, or NONE.
Handful sangin_blast_dice(const Values *rules, const Blast *blast, Zone zone, bool wall,
                          int aboard);

// Morale

typedef enum Nerve { NERVE_STEADY, NERVE_PINNED, NERVE_RETIRED } Nerve;
extern const char *const sangin_nerve_words[];

typedef enum Effect {
    EFFECT_NONE,
    EFFECT_PRONE,
    EFFECT_PINNED,
    EFFECT_RETIRE,
    EFFECT_REMOVED
} Effect;

typedef struct MoraleInput {
    int morale, markers;
    bool sniper, grenade;
    Wound wounded;
    bool cries;
    Nerve state;
} MoraleInput;

typedef struct MoraleResult {
    int chance;
    bool passed;
    Effect effect;
} MoraleResult;

int sangin_morale_chance(const Values *rules, Dice *dice, const MoraleInput *input);
MoraleResult sangin_morale(const Values *rules, Dice *dice, const MoraleInput *input);

// In procedure_list.c: the procedures as `resolve`, `odds` and the offers see them.

extern const Procedure sangin_spot_procedure, sangin_shot_procedure, sangin_blast_procedure;
extern const Procedure sangin_melee_procedure;
extern const Procedure *const sangin_procedures[];

typedef struct BlastInput {
    Length distance;
    bool wall;
    Armour armour;
    int blast, aboard;
} BlastInput;

// In vehicle_procedures.c

typedef enum Repair { VEHICLE_RUNS, VEHICLE_IMMOBILISED, VEHICLE_KNOCKED_OUT } Repair;
extern const char *const sangin_repair_words[];

typedef struct VehicleShot {
    ShotInput shot;
    int kind;
    int damaged; // already
} VehicleShot;

Handful sangin_dice_against_vehicles(const Values *rules, const Weapon *weapon);
Repair sangin_repair_from(const Values *rules, const VehicleKind *kind, int damage);
extern const Procedure sangin_vehicle_procedure, sangin_vehicle_blast_procedure;

// In device_procedures.c

typedef struct SweepInput {
    int device; // its kind
    bool detector, running;
    int focus;
    int skill; // NONE for the usual
} SweepInput;

typedef struct SweepResult {
    int chance;
    bool found;
} SweepResult;

typedef struct DisarmInput {
    int skill;
    bool detector;
    Wound wounded;
} DisarmInput;

typedef enum Disarming { DISARM_SAFE, DISARM_FAILED, DISARM_EXPLODES } Disarming;

typedef struct DisarmResult {
    int chance;
    Disarming outcome;
} DisarmResult;

SweepResult sangin_sweep_test(const Values *rules, Dice *dice, const SweepInput *input);
int sangin_disarm_chance(const Values *rules, Dice *dice, const DisarmInput *input);
DisarmResult sangin_disarm_test(const Values *rules, Dice *dice, const DisarmInput *input);
extern const Procedure sangin_sweep_procedure, sangin_disarm_procedure;
