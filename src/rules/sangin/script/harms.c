// What each weapon does to a man or a vehicle, worked out once at load from the exact odds.
#include "game/odds.h"
#include "rules/sangin/script/outlook.h"

enum { WORTH_OF_A_DEGREE = 22 }; // of a wound, in percent of a man's cost

static int harm_of(const Procedure *procedure, const Values *rules, const void *input,
                   const char *wound) {
    return min_int(100,
                   (int)(odds_mean(procedure, rules, input, wound) * WORTH_OF_A_DEGREE / CERTAIN));
}

// A miss is taken to land on one of three rings: at the mean scatter, and either side of it.
static void weigh_blast(const Values *rules, const Weapon *weapon, Armour armour,
                        WeaponHarm *harm) {
    const Blast *blast = &rules->blasts.at[weapon->blast];
    int by_zone[ZONE_OUTSIDE + 1] = {0};
    for (int zone = 0; zone < ZONE_OUTSIDE; zone++) {
        BlastInput input = {blast->zones[zone].across / 2, false, armour, weapon->blast, NONE};
        by_zone[zone] = harm_of(&sangin_blast_procedure, rules, &input, "wound");
    }
    Handful scatter = weapon->scatter.count > 0 ? weapon->scatter : rules->scatter.inches;
    Length mean = clamp_int(scatter.count * (scatter.sides + 1) / 2 + scatter.plus, 0, 200) * INCH;
    for (int inches = 0; inches < FURTHEST_HARM; inches++) {
        int sum = 0;
        int landings = 0;
        for (Bearing bearing = 15; bearing < 180; bearing += 30) {
            for (int ring = 1; ring <= 3; ring++, landings++) {
                Point landing = point_on_bearing((Point){0, 0}, bearing, mean * ring / 2);
                sum += by_zone[sangin_zone_at(
                    blast, distance_between(landing, (Point){0, inches * INCH}))];
            }
        }
        harm->on_mark[inches] = by_zone[sangin_zone_at(blast, inches * INCH)];
        harm->astray[inches] = sum / landings;
    }
}

// Whether a figure carries it, or off-table support may use it.
static bool is_in_use(const Setting *setting, int weapon) {
    for (int figure = 0; figure < setting->figures; figure++) {
        EACH (carried, setting->profiles[figure].weapons) {
            if (*carried == weapon) {
                return true;
            }
        }
    }
    EACH (asset, setting->assets) {
        if (asset->kind->weapon == weapon) {
            return true;
        }
    }
    return false;
}

static bool is_in_hand(const Setting *setting, int melee_weapon) {
    for (int figure = 0; figure < setting->figures; figure++) {
        if (max_int(0, setting->profiles[figure].plan->melee_weapon) == melee_weapon) {
            return true;
        }
    }
    return false;
}

static Harms weigh_against(const Values *rules, const Setting *setting, Armour armour,
                           Arena *arena) {
    Harms harms = {ARENA_NEW(arena, WeaponHarm, rules->weapons.count),
                   ARENA_NEW(arena, int, rules->melee.weapons.count)};
    for (int weapon = 0; weapon < rules->weapons.count; weapon++) {
        if (!is_in_use(setting, weapon)) {
            continue;
        }
        if (rules->weapons.at[weapon].blast != NONE) {
            weigh_blast(rules, &rules->weapons.at[weapon], armour, &harms.weapons[weapon]);
        } else {
            ShotInput sure = {.skill = 100, .weapon = weapon, .armour = armour};
            harms.weapons[weapon].hit = harm_of(&sangin_shot_procedure, rules, &sure, "wound");
        }
    }
    for (int weapon = 0; weapon < rules->melee.weapons.count; weapon++) {
        if (!is_in_hand(setting, weapon)) {
            continue;
        }
        MeleeInput sure = {
            {{1000, weapon, .armour.kind = NONE}, {.stance = PRONE, .armour = armour}}};
        harms.blows[weapon] = harm_of(&sangin_melee_procedure, rules, &sure, "enemy_wound");
    }
    return harms;
}

// Only the armour and weapons that are in this game are weighed: a campaign loads many games.
const Harms *sangin_weigh_weapons(const Values *rules, const Setting *setting, Arena *arena) {
    Harms *harms = ARENA_NEW(arena, Harms, ARMOUR_CLASSES);
    for (int figure = 0; figure < setting->figures; figure++) {
        Armour armour = setting->profiles[figure].plan->armour;
        if (!harms[armour_class(armour)].weapons) {
            harms[armour_class(armour)] = weigh_against(rules, setting, armour, arena);
        }
    }
    return harms;
}

static const int *weigh_vehicle(const Values *rules, int kind, Arena *arena) {
    int *harms = ARENA_NEW(arena, int, rules->weapons.count);
    for (int weapon = 0; weapon < rules->weapons.count; weapon++) {
        VehicleShot sure = {{.skill = 100, .weapon = weapon}, kind};
        int64_t mean = odds_mean(&sangin_vehicle_procedure, rules, &sure, "damage");
        int64_t share = mean * 100 / CERTAIN / rules->vehicles.kinds.at[kind].hull;
        harms[weapon] = (int)(share < 100 ? share : 100);
    }
    return harms;
}

void sangin_weigh_vehicles(const Values *rules, const Setting *setting, Arena *arena) {
    const int **by_kind = ARENA_NEW(arena, const int *, rules->vehicles.kinds.count);
    for (int i = 0; i < setting->vehicles.end - setting->vehicles.first; i++) {
        int kind = setting->transport[i].plan->kind;
        by_kind[kind] = by_kind[kind] ? by_kind[kind] : weigh_vehicle(rules, kind, arena);
        setting->transport[i].harms = by_kind[kind];
    }
}
