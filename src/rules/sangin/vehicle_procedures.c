// What shots and blasts do to a vehicle.
#include "rules/sangin/procedure_fields.h"

const char *const sangin_repair_words[] = {"runs", "immobilised", "knocked_out", NULL};

Handful sangin_dice_against_vehicles(const Values *rules, const Weapon *weapon) {
    if (weapon->against_vehicles.count > 0) {
        return weapon->against_vehicles;
    }
    return weapon->blast != NONE ? rules->blasts.at[weapon->blast].zones[ZONE_KILL].damage
                                 : weapon->damage;
}

Repair sangin_repair_from(const Values *rules, const VehicleKind *kind, int damage) {
    return damage >= kind->hull                                       ? VEHICLE_KNOCKED_OUT
           : damage * 100 >= kind->hull * rules->vehicles.immobilised ? VEHICLE_IMMOBILISED
                                                                      : VEHICLE_RUNS;
}

typedef struct VehicleHarm {
    int damage;
    Repair state;
} VehicleHarm;

static VehicleHarm harm_vehicle(const Values *rules, Dice *dice, int index, int damaged,
                                Handful thrown, bool critical) {
    const VehicleKind *kind = &rules->vehicles.kinds.at[index];
    int damage = sangin_damage(dice, thrown, critical, &kind->armour);
    return (VehicleHarm){damage, sangin_repair_from(rules, kind, damaged + damage)};
}

static const Field harm_fields[] = {
    FIELD(VehicleHarm, damage, AS_ANY_INT, .help = "after its armour"),
    FIELD(VehicleHarm, state, AS_WORD(sangin_repair_words), .help = "how that leaves it"),
};
#define VEHICLE_OF(Type)                                                                  \
    FIELD_CALLED("vehicle", Type, kind, AS_NAME(SPACE_VEHICLE_KIND), .help = "its kind"), \
        FIELD(Type, damaged, AS_INT(0, 1000), .fallback = "0",                            \
              .help = "damage that it has already")

// sangin.vehicle

typedef struct VehicleResult {
    int chance;
    Strike outcome;
    VehicleHarm harm;
} VehicleResult;

// It counts only a direct hit. What a near miss does is a blast.
static VehicleResult shoot_vehicle(const Values *rules, Dice *dice, const VehicleShot *input) {
    ShotInput shot = input->shot;
    shot.at_vehicle = true;
    int chance = sangin_shot_chance(rules, dice, &shot);
    Strike strike = sangin_strike(rules, dice, "shot", chance);
    Handful thrown = is_a_hit(strike)
                         ? sangin_dice_against_vehicles(rules, &rules->weapons.at[shot.weapon])
                         : handful_of(0, 0);
    return (VehicleResult){
        chance, strike,
        harm_vehicle(rules, dice, input->kind, input->damaged, thrown, strike == STRIKE_CRITICAL)};
}

static const char *vet_shot(const void *values, const void *input) {
    return vet_focus(values, ((const VehicleShot *)input)->shot.focus);
}

static const Field shot_fields[] = {
    FIELD(ShotInput, skill, AS_SKILL, .help = "his skill with the weapon"),
    FIELD(ShotInput, weapon, AS_NAME(SPACE_WEAPON), .fallback = "rocket_launcher",
          .help = "what he fires"),
    SHOT_MODIFIERS,
};
static const Field vehicle_input[] = {
    VEHICLE_OF(VehicleShot),
    FIELD(VehicleShot, shot, AS_RECORD(RECORD_OF(ShotInput, shot_fields)), .flatten = true),
};
static const Field vehicle_result[] = {
    FIELD(VehicleResult, chance, AS_ANY_INT, .help = "the percentile chance"),
    FIELD(VehicleResult, outcome, AS_WORD(sangin_strike_words), .help = "what the d100 means"),
    FIELD_CALLED("damage", VehicleResult, harm.damage, AS_ANY_INT, .help = "after its armour"),
    FIELD_CALLED("state", VehicleResult, harm.state, AS_WORD(sangin_repair_words),
                 .help = "how that leaves it"),
};
PROCEDURE(sangin_vehicle_procedure, shoot_vehicle, "sangin.vehicle", "one shot at a vehicle",
          "vehicle=patrol_car skill=45 target_running", RECORD_OF(VehicleShot, vehicle_input),
          RECORD_OF(VehicleResult, vehicle_result), .vet = vet_shot);

// sangin.vehicle-blast

typedef struct VehicleBlast {
    int kind, damaged, blast;
    Length distance;
    bool wall;
} VehicleBlast;

static VehicleHarm blast_vehicle(const Values *rules, Dice *dice, const VehicleBlast *input) {
    const Blast *blast = &rules->blasts.at[input->blast];
    Handful thrown =
        sangin_blast_dice(rules, blast, sangin_zone_at(blast, input->distance), input->wall, NONE);
    return harm_vehicle(rules, dice, input->kind, input->damaged, thrown, false);
}

static const Field blast_input[] = {
    VEHICLE_OF(VehicleBlast),
    FIELD(VehicleBlast, blast, AS_NAME(SPACE_BLAST), .fallback = "grenade", .help = "what bursts"),
    FIELD(VehicleBlast, distance, AS_DISTANCE, .fallback = "0",
          .help = "inches from the burst to its middle"),
    FIELD(VehicleBlast, wall, AS_BOOL, .help = "a wall stands in between"),
};
PROCEDURE(sangin_vehicle_blast_procedure, blast_vehicle, "sangin.vehicle-blast",
          "what a burst does to a vehicle", "vehicle=patrol_car blast=mine",
          RECORD_OF(VehicleBlast, blast_input), RECORD_OF(VehicleHarm, harm_fields));
