#include "rules/sangin/procedures.h"

const char *const sangin_nerve_words[] = {"steady", "pinned", "retired", NULL};

// Characters

int sangin_work_out_skill(const Values *rules, Dice *dice, const ProfileInput *profile,
                          Skill skill) {
    const struct CharacterValues *values = &rules->characters;
    if (skill == SKILL_SPOTTING) {
        return dice_modifier(dice, true, &values->spotting, "for anyone");
    }
    const int *listed = &rules->experience.at[profile->experience].skills[skill];
    int level = skill < SKILL_FIRST_AID
                    ? DICE_TERM(dice, *listed * profile->body, listed, "for BODY times %d", *listed)
                    : dice_modifier(dice, true, listed, "for experience");
    level += dice_modifier(dice, skill == SKILL_RIFLE, &values->rifle_bonus, "with a rifle");
    level += dice_modifier(dice, skill == SKILL_RIFLE && profile->nco, &values->nco.rifle, "NCO");
    return level +
           dice_modifier(dice, skill == SKILL_MORALE && profile->nco, &values->nco.morale, "NCO");
}

// Flattened, so that the tests for a listener fold away.
__attribute__((flatten)) int sangin_skill_of(const Values *rules, const ProfileInput *profile,
                                             Skill skill) {
    return sangin_work_out_skill(rules, UNHEARD, profile, skill);
}

int sangin_points_of(const Values *rules, const ProfileInput *profile) {
    return rules->experience.at[profile->experience].points +
           (profile->nco ? rules->characters.nco.points : 0) +
           (profile->sniper ? rules->characters.sniper_points : 0);
}

const Phases *sangin_phases_of(const Values *rules, int body) {
    int row = bands_find(BANDS_OF_ROWS(rules->sequence.active, body), body);
    return &rules->sequence.active.at[row].phases;
}

const Handful *sangin_armour_against(const Values *rules, Armour armour, Harm harm) {
    if (armour.kind != NONE) {
        return &rules->armour.at[armour.kind].stops[harm];
    }
    return armour.worn ? &rules->characters.armour : NULL;
}

// Spotting and shooting

static int for_cover(Dice *dice, Shelter cover, const int *rule) {
    return DICE_TERM(dice, *rule, rule, "%s%s", sangin_cover_words[cover],
                     cover == SHELTER_BUILDING ? "" : " cover");
}

static int for_height(Dice *dice, int storeys, const int *rule) {
    return storeys == 0
               ? 0
               : DICE_TERM(dice, storeys * *rule, rule, "from %s", storeys > 0 ? "above" : "below");
}

static int for_focus(const Values *rules, Dice *dice, int focus) {
    return focus == 0 ? 0
                      : DICE_TERM(dice, focus * rules->focus.bonus, &rules->focus.bonus, "focus");
}

int sangin_spot_chance(const Values *rules, Dice *dice, const SpotInput *input) {
    const struct SpotValues *spot = &rules->spot;
    int chance = input->skill == NONE ? dice_modifier(dice, true, &rules->characters.spotting, "")
                                      : DICE_TERM(dice, input->skill, NULL, "");
    if (input->cover != SHELTER_NONE) {
        chance += for_cover(dice, input->cover, &rules->cover[input->cover - 1].spot);
    }
    chance += for_height(dice, input->storeys, &spot->storey);
    chance += dice_modifier(dice, input->stance == KNEELING, &spot->kneeling, "target kneeling");
    chance += dice_modifier(dice, input->stance == PRONE && input->cover != SHELTER_HEAVY,
                            &spot->prone, "target prone");
    chance += dice_modifier(dice, input->target_running, &spot->target_running, "target running");
    chance += dice_modifier(dice, input->target_fired, &spot->target_fired, "target has fired");
    chance += dice_modifier(dice, input->running, &spot->running, "running");
    return chance + for_focus(rules, dice, input->focus);
}

SpotResult sangin_spot(const Values *rules, Dice *dice, const SpotInput *input) {
    int chance = sangin_spot_chance(rules, dice, input);
    bool spotted = dice_test(dice, "spotting", chance);
    DICE_OUTCOME(dice, NULL, spotted ? "spotted" : "not spotted");
    return (SpotResult){chance, spotted};
}

int sangin_wounded_skill(const Values *rules, Dice *dice, int skill, Wound wounded) {
    const struct WoundValues *wounds = &rules->wounds;
    int level = DICE_TERM(dice, skill, NULL, "");
    if (wounded == WOUND_MEDIUM) {
        return level + DICE_TERM(dice, skill / wounds->medium_divisor - skill,
                                 &wounds->medium_divisor, "medium wound");
    }
    if (wounded >= WOUND_SERIOUS) {
        return level + DICE_TERM(dice, wounds->serious_skill - skill, &wounds->serious_skill,
                                 "serious wound");
    }
    return level + dice_modifier(dice, wounded == WOUND_LIGHT, &wounds->light_skill, "light wound");
}

int sangin_shot_chance(const Values *rules, Dice *dice, const ShotInput *input) {
    const struct ShootValues *shoot = &rules->shoot;
    int chance = sangin_wounded_skill(rules, dice, input->skill, input->wounded);
    const int *most = &rules->weapons.at[input->weapon].most_cover;
    Shelter cover = *most == NONE ? input->cover : (Shelter)min_int((int)input->cover, *most);
    if (cover != SHELTER_NONE) {
        chance += for_cover(dice, cover, &rules->cover[cover - 1].shoot);
    }
    chance += for_height(dice, input->storeys, &shoot->storey);
    chance += dice_modifier(dice, input->at_vehicle, &rules->vehicles.to_hit, "at a vehicle");
    chance += dice_modifier(dice, input->target_running, &shoot->target_running, "target running");
    chance += dice_modifier(dice, input->running, &shoot->running, "running");
    return chance + for_focus(rules, dice, input->focus);
}

Strike sangin_strike(const Values *rules, Dice *dice, const char *label, int chance) {
    static const Strike strikes[] = {STRIKE_CRITICAL, STRIKE_HIT, STRIKE_MISS, STRIKE_FUMBLE};
    static const char *const words[] = {"a critical hit", "hit", "miss", "a fumble"};
    int last_miss = rules->shoot.fumble - 1;
    int last_hit = clamp_int(chance, rules->shoot.critical, last_miss);
    if (last_hit > chance) {
        (void)DICE_TERM(dice, last_hit - chance, &rules->shoot.critical, "since %d always hits",
                        last_hit);
    } else if (last_hit < chance) {
        (void)DICE_TERM(dice, last_hit - chance, &rules->shoot.fumble, "since %d always fumbles",
                        rules->shoot.fumble);
    }
    const int tops[] = {rules->shoot.critical, last_hit, last_miss, INT_MAX};
    int band = dice_throw(dice, &(Throw){.label = label,
                                         .handful = handful_of(1, 100),
                                         .bands = BANDS(tops),
                                         .goal = GOAL_AT_MOST,
                                         .target = last_hit});
    DICE_OUTCOME(dice, NULL, "%s", words[band]);
    return strikes[band];
}

Fumble sangin_fumble(const Values *rules, Dice *dice) {
    const struct FumbleValues *fumbles = &rules->fumbles;
    Fumble fumble = (Fumble)dice_row(dice, "fumble", fumbles->die, 0, BANDS(fumbles->table));
    DICE_OUTCOME(dice, &fumbles->table[fumble], "%s", word_aloud(sangin_fumble_words[fumble]).text);
    return fumble;
}

// Hand to hand

const MeleeWeapon *sangin_melee_weapon(const Values *rules, const Fighter *fighter) {
    return &rules->melee.weapons.at[max_int(0, fighter->weapon)];
}

int sangin_melee_chance(const Values *rules, Dice *dice, const MeleeInput *input, Role role) {
    const struct MeleeValues *melee = &rules->melee;
    const Fighter *fighter = &input->fighters[role];
    const MeleeWeapon *weapon = sangin_melee_weapon(rules, fighter);
    int chance = sangin_wounded_skill(rules, dice, fighter->skill, fighter->wounded);
    if (weapon->skill != 0) {
        chance +=
            DICE_TERM(dice, weapon->skill, &weapon->skill, "%s", word_aloud(weapon->name).text);
    }
    chance += dice_modifier(dice, fighter->stance == KNEELING, &melee->kneeling, "kneeling");
    chance += dice_modifier(dice, fighter->stance == PRONE, &melee->prone, "prone");
    return chance + (role == ATTACKER
                         ? dice_modifier(dice, input->charging, &melee->charging, "charging")
                         : dice_modifier(dice, input->surprised, &melee->surprised, "surprised"));
}

Strike sangin_melee_test(const Values *rules, Dice *dice, Role role, int chance) {
    return sangin_strike(rules, dice, role == ATTACKER ? "to strike" : "to strike back", chance);
}

Role sangin_melee_winner(const Strike strikes[NEITHER]) {
    int attack = is_a_hit(strikes[ATTACKER]) ? (int)strikes[ATTACKER] : 0;
    int defence = is_a_hit(strikes[DEFENDER]) ? (int)strikes[DEFENDER] : 0;
    return attack > defence ? ATTACKER : defence > attack ? DEFENDER : NEITHER;
}

// Damage

static int greatest(Handful handful) {
    return handful.count * (handful.average ? 5 : handful.sides) + handful.plus;
}

int sangin_damage(Dice *dice, Handful damage, bool critical, const Handful *armour) {
    if (damage.count == 0) {
        return 0;
    }
    int done;
    if (critical) {
        done = DICE_TERM(dice, greatest(damage), NULL, "for a critical hit");
        dice_sum_up(dice, "damage taken");
    } else {
        done = dice_sum(dice, "damage taken", damage);
    }
    if (armour) {
        done -= dice_sum(dice, "armour", *armour);
        DICE_OUTCOME(dice, NULL, "%d gets through", max_int(0, done));
    }
    return max_int(0, done);
}

Wound sangin_wound_from(const Values *rules, int damage) {
    int wound = damage > 0;
    while (wound > UNHURT && wound < DEAD && damage > rules->wounds.up_to[wound - 1]) {
        wound++;
    }
    return (Wound)wound;
}

bool sangin_stays_conscious(const Values *rules, Dice *dice, Wound wound) {
    bool conscious = dice_test_rule(dice, "consciousness", &rules->wounds.conscious[wound - 1]);
    DICE_OUTCOME(dice, NULL, conscious ? "stays conscious" : "passes out");
    return conscious;
}

bool sangin_passes_out(const Values *rules, Dice *dice, Wound wound) {
    return rules->wounds.conscious[wound - 1] < 100 && !sangin_stays_conscious(rules, dice, wound);
}

// Blasts

Scatter sangin_scatter(const Values *rules, Dice *dice, Handful inches) {
    int direction = dice_die(dice, "scatter direction", rules->scatter.directions);
    int gone =
        dice_sum(dice, "scatter distance", inches.count > 0 ? inches : rules->scatter.inches);
    return (Scatter){direction, max_int(0, gone)};
}

Zone sangin_zone_at(const Blast *blast, Length distance) {
    if (2 * distance <= blast->zones[ZONE_KILL].across) {
        return ZONE_KILL;
    }
    return 2 * distance <= blast->zones[ZONE_DAMAGE].across ? ZONE_DAMAGE : ZONE_OUTSIDE;
}

Handful sangin_blast_dice(const Values *rules, const Blast *blast, Zone zone, bool wall,
                          int aboard) {
    if (zone == ZONE_OUTSIDE) {
        return handful_of(0, 0);
    }
    Handful damage = blast->zones[zone].damage;
    int stopped = (wall ? rules->wall_dice : 0) +
                  (aboard != NONE ? rules->vehicles.kinds.at[aboard].blast_dice : 0);
    damage.count = max_int(0, damage.count - stopped);
    return damage;
}

// Morale

int sangin_morale_chance(const Values *rules, Dice *dice, const MoraleInput *input) {
    const struct MoraleValues *morale = &rules->morale;
    int chance = DICE_TERM(dice, input->morale, NULL, "");
    if (input->markers > 1) {
        chance += DICE_TERM(dice, (input->markers - 1) * morale->marker, &morale->marker,
                            "for %d markers", input->markers);
    }
    chance += dice_modifier(dice, input->sniper, &morale->sniper, "sniper");
    chance += dice_modifier(dice, input->grenade, &morale->grenade, "grenade");
    if (input->wounded != UNHURT) {
        const int *rule = &rules->wounds.morale[input->wounded - 1];
        chance += DICE_TERM(dice, *rule, rule, "%s wound", sangin_wound_words[input->wounded]);
    }
    return chance + dice_modifier(dice, input->cries, &morale->cries, "cries");
}

static Effect effect_of_failure(const Values *rules, Dice *dice, bool grenade) {
    static const char *const words[] = {"prone", "pinned", "retire"};
    const struct MoraleValues *morale = &rules->morale;
    const int tops[] = {morale->failure[0], morale->failure[1], INT_MAX};
    int modifier = dice_modifier(dice, grenade, &morale->after_grenade, "grenade");
    int row = dice_row(dice, "failed morale", morale->die, modifier, BANDS(tops));
    DICE_OUTCOME(dice, NULL, "%s", words[row]);
    return (Effect)(EFFECT_PRONE + row);
}

MoraleResult sangin_morale(const Values *rules, Dice *dice, const MoraleInput *input) {
    int chance = sangin_morale_chance(rules, dice, input);
    const int *always = &rules->morale.always;
    int made_up = chance < *always
                      ? DICE_TERM(dice, *always - chance, always, "since %d always passes", *always)
                      : 0;
    bool passed = dice_test(dice, "morale", chance + made_up);
    DICE_OUTCOME(dice, NULL, passed ? "passes" : "fails");
    if (passed) {
        return (MoraleResult){chance, true, EFFECT_NONE};
    }
    if (input->state == NERVE_STEADY) {
        return (MoraleResult){chance, false, effect_of_failure(rules, dice, input->grenade)};
    }
    return (MoraleResult){chance, false,
                          input->state == NERVE_PINNED ? EFFECT_RETIRE : EFFECT_REMOVED};
}
