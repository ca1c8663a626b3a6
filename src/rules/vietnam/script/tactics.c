// What these rules tell the searching player.
#include "rules/vietnam/script/outlook.h"

// A cell or a messenger is part of the unit that it comes from, and its men show in its fields.
static int cost(const Game *game, int unit) {
    const Profile *profile = &((const Setting *)game->prepared)->profiles[unit];
    int men = profile->men.end - profile->men.first;
    return profile->model ? ((const Values *)game->book.values)->victory.vehicle_as_men
           : profile->kind == MESSENGER ? 1
           : profile->parent != unit    ? men / 2
                                        : men;
}

// As if it had turned to face him, and were motivated.
static Threat threat(const Play *play, int unit, int enemy, const Line *sight) {
    (void)sight;
    Battle battle = battle_of(play);
    LineOfFire line = {true, (range_between(play, unit, enemy) + INCH - 1) / INCH};
    if (!is_on_foot(&battle, enemy)) {
        return vietnam_can_harm(&battle, unit, enemy, &line) ? (Threat){100, 30} : (Threat){0};
    }
    FireInput input = vietnam_fire_input(&battle, unit, enemy, &line, FIREFIGHT);
    int chance = input.points > 0 ? vietnam_volley_chance(battle.rules, &input) : 0;
    return (Threat){chance, 2 * chance / max_int(battle.units[enemy].fit, 2)};
}

enum { IS_VEHICLE, IS_HELICOPTER, IS_CELL, AMBUSHES, FIT_SHARE };
static const char *const measure_names[] = {"vehicle",  "helicopter", "cell",
                                            "ambushes", "fit",        NULL};

static void measure(const Play *play, int unit, int *percents) {
    Battle battle = battle_of(play);
    const Profile *profile = &battle.profiles[unit];
    percents[IS_VEHICLE] = 100 * (profile->kind == VEHICLE);
    percents[IS_HELICOPTER] = 100 * (profile->kind == HELICOPTER);
    percents[IS_CELL] = 100 * (profile->parent != unit);
    percents[AMBUSHES] = 100 * (force_of(&battle, profile->side)->stance == AMBUSH);
    percents[FIT_SHARE] = 100 * battle.units[unit].fit / max_int(cost(play->game, unit), 1);
}

const Tactics vietnam_tactics = {cost, threat, measure_names, measure};
