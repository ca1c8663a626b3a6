#include "rules/jungle/values.h"

#include "game/game.h"
#include "skirmish/traps.h"

const char *const jungle_cover_words[] = {"none", "light", "hard", NULL};
static const char *const loading_words[] = {"usual", "slow", "magazine", "never", NULL};

#define AS_COST AS_INT(1, 20)
#define AS_STEPS AS_INT(-RUNGS, RUNGS)
#define AS_SIDES AS_INT(2, 100)
#define AS_REACH AS_LENGTH(0, 100 * INCH)
#define AS_MOVE AS_LENGTH(INCH, 36 * INCH)

static const Field figure_fields[] = {
    FIELD(Bases, base, AS_LENGTH(INCH / 4, 2 * INCH), .help = "a base's diameter"),
    FIELD(Bases, chain, AS_LENGTH(INCH / 2, 12 * INCH),
          .help = "the longest link of a group's chain"),
    FIELD(Bases, contact, AS_LENGTH(INCH / 4, 4 * INCH),
          .help = "enemies this near are in contact"),
};
static const Field leadership_fields[] = {
    FIELD(struct LeadershipValues, reach, AS_DISTANCE, .help = "a character leads this far"),
    FIELD(struct LeadershipValues, advance, AS_DISTANCE,
          .help = "a group with no character closes only on an enemy this near"),
    FIELD(struct LeadershipValues, threat, AS_DISTANCE,
          .help = "an enemy this near is an immediate threat"),
};
static const Field point_fields[] = {
    FIELD(struct PointValues, dice, AS_DICE, .help = "thrown for action points"),
    FIELD(struct PointValues, keep, AS_INT(1, 10), .help = "the best so many count"),
    FIELD(struct PointValues, checked, AS_DICE, .help = "thrown by a side that is checked"),
};
static const Field cost_fields[] = {
    FIELD(struct CostValues, shoot, AS_COST, .help = "points to shoot"),
    FIELD(struct CostValues, load, AS_COST, .help = "points to load"),
    FIELD(struct CostValues, gather, AS_COST, .help = "points to gather"),
    FIELD(struct CostValues, rally, AS_COST, .help = "points to remove an under-fire marker"),
    FIELD(struct CostValues, dare, AS_COST, .help = "points to talk a group into a doubtful act"),
    FIELD(struct CostValues, least_charge, AS_COST, .help = "a charge costs at least this"),
};
static const Field movement_fields[] = {
    FIELD(struct MovementValues, character, AS_MOVE, .help = "a character's Move"),
    FIELD(struct MovementValues, group, AS_MOVE, .help = "a group's Move"),
    FIELD(struct MovementValues, encumbered, AS_REACH, .help = "taken off if encumbered"),
    FIELD(struct MovementValues, per_point, AS_LENGTH(0, 6 * INCH),
          .help = "added for each point of motivation"),
    FIELD(struct MovementValues, most_points, AS_INT(1, 6), .help = "the most motivation"),
    FIELD(struct MovementValues, charge, AS_LENGTH(0, 24 * INCH), .help = "added for a charge"),
    FIELD(struct MovementValues, charge_with, AS_REACH,
          .help = "a character may charge with a group this near"),
    FIELD(struct MovementValues, toward, AS_REACH,
          .help = "a Move is toward the enemy if it gains more than this"),
};
static const Field target_step_fields[] = {
    FIELD(struct TargetSteps, light_cover, AS_STEPS, .help = "the target is in light cover"),
    FIELD(struct TargetSteps, hard_cover, AS_STEPS, .help = "the target is in hard cover"),
    FIELD(struct TargetSteps, through_own, AS_STEPS,
          .help = "through more than one of the shooter's group"),
    FIELD(struct TargetSteps, under_fire, AS_STEPS, .help = "the shooter is under fire"),
};
static const Field shooter_step_fields[] = {
    FIELD(struct ShooterSteps, bunched, AS_STEPS, .help = "the target is bunched"),
    FIELD(struct ShooterSteps, past_friends, AS_STEPS, .help = "past friends, or into a fight"),
    FIELD(struct ShooterSteps, shielded, AS_STEPS, .help = "a spear or bow against a shield"),
};
static const Field bunch_fields[] = {
    FIELD(struct BunchValues, bases, AS_INT(2, 10), .help = "bases on the line of fire"),
    FIELD(struct BunchValues, gap, AS_REACH, .help = "the most between them, edge to edge"),
};
static const Field file_fields[] = {
    FIELD(struct FileValues, die, AS_DICE, .help = "thrown for each hit on a file"),
    ARRAY_FIELD(struct FileValues, tops, AS_INT(1, 1000),
                .help = "the highest throw for the first, second and third figure"),
    FIELD(struct FileValues, breadth, AS_REACH,
          .help = "a file stands this near to the line of fire"),
};
static const Field shooting_fields[] = {
    FIELD(struct ShootingValues, character, AS_SIDES, .help = "a character's die"),
    FIELD(struct ShootingValues, extra, AS_SIDES, .help = "an extra's die"),
    FIELD(struct ShootingValues, against_character, AS_INT(2, 10),
          .help = "a character falls to this many times his throw"),
    FIELD(struct ShootingValues, pressing, AS_DISTANCE,
          .help = "a target may be this much further off than the nearest"),
    FIELD(struct ShootingValues, magazine, AS_INT(1, 20),
          .help = "shots from a magazine in a turn, where a scenario limits them"),
    FIELD(struct ShootingValues, just_left, AS_INT(0, 20),
          .help = "a figure has just left cover in the turn of his move, and this many more"),
    SECTION(struct ShootingValues, target_steps, target_step_fields),
    SECTION(struct ShootingValues, shooter_steps, shooter_step_fields),
    SECTION(struct ShootingValues, bunch, bunch_fields),
    SECTION(struct ShootingValues, file, file_fields),
};
static const Field bonus_fields[] = {
    FIELD(struct BonusValues, expedition_rifle, AS_REACH,
          .help = "an expedition's character with a rifle"),
    FIELD(struct BonusValues, expedition_other, AS_REACH, .help = "one with any other weapon"),
    FIELD(struct BonusValues, mastered, AS_REACH,
          .help = "a local character with a weapon he has mastered"),
    FIELD(struct BonusValues, nco, AS_REACH, .help = "an NCO of regulars"),
    FIELD(struct BonusValues, trained, AS_REACH, .help = "trained riflemen"),
    FIELD(struct BonusValues, best, AS_REACH, .help = "the very best riflemen"),
};
static const Field weapon_fields[] = {
    FIELD(Weapon, name, AS_TEXT, .help = "what the weapon is called"),
    FIELD(Weapon, band, AS_LENGTH(1, 100 * INCH), .optional = true, .help = "each band's width"),
    SHORT_LIST_FIELD(Weapon, limits, AS_LENGTH(1, 500 * INCH), .optional = true,
                     .help = "where each band ends, if their widths differ"),
    FIELD(Weapon, loading, AS_WORD(loading_words), .fallback = "usual",
          .help = "when it needs a Load"),
    FIELD(Weapon, rifle, AS_BOOL, .help = "it takes a rifle's band bonus"),
    FIELD(Weapon, handy, AS_BOOL, .help = "it counts as armed in close combat"),
    FIELD(Weapon, stopped_by_shields, AS_BOOL, .help = "a shield counts against it"),
    FIELD(Weapon, ignores_light_cover, AS_BOOL, .help = "light cover does not count against it"),
    FIELD(Weapon, crewed, AS_BOOL, .help = "it is a cannon, which a whole group serves"),
};
static const Field round_shot_fields[] = {
    FIELD(
        struct RoundShotValues, die, AS_SIDES,
        .help =
            "thrown against each figure on its line; the next larger, if it is not on the ladder"),
    FIELD(struct RoundShotValues, breadth, AS_LENGTH(INCH / 10, 6 * INCH),
          .help = "a figure this near to the line is on it"),
    FIELD(struct RoundShotValues, carry, AS_REACH,
          .help = "how far it goes on beyond the figure aimed at"),
};
static const Field canister_fields[] = {
    FIELD(struct CanisterValues, weapon, AS_NAME(SPACE_WEAPON), .help = "whose bands it has"),
    FIELD(struct CanisterValues, shots, AS_INT(1, 20), .help = "it is a volley of so many shots"),
    FIELD(struct CanisterValues, within, AS_REACH,
          .help = "a crew that is not told what to fire uses it on a target this near"),
};
static const Field cannon_fields[] = {
    FIELD(struct CannonValues, crew, AS_INT(1, 20), .help = "the fewest who can load or move it"),
    SECTION(struct CannonValues, round_shot, round_shot_fields),
    SECTION(struct CannonValues, canister, canister_fields),
};
static const Field melee_step_fields[] = {
    FIELD(struct MeleeSteps, armed, AS_STEPS, .help = "a spear, pistol, machete or sword"),
    FIELD(struct MeleeSteps, obstacle, AS_STEPS, .help = "defending an obstacle"),
    FIELD(struct MeleeSteps, facing_shield, AS_STEPS,
          .help = "facing a shield with nothing that shoots"),
    FIELD(struct MeleeSteps, below, AS_STEPS, .help = "the opponent is above"),
    FIELD(struct MeleeSteps, unarmed, AS_STEPS, .help = "unarmed, or very poorly armed"),
    FIELD(struct MeleeSteps, flanked, AS_STEPS, .help = "charged by surprise, or in flank or rear"),
};
static const Field melee_fields[] = {
    FIELD(struct MeleeValues, character, AS_SIDES, .help = "a character's die"),
    FIELD(struct MeleeValues, extra, AS_SIDES, .help = "an extra's die"),
    SECTION(struct MeleeValues, steps, melee_step_fields),
    FIELD(struct MeleeValues, front, AS_INT(0, 90),
          .help = "degrees either side of ahead that are a figure's front"),
    FIELD(struct MeleeValues, push_back, AS_LENGTH(0, 6 * INCH),
          .help = "how far a foothold pushes the defender"),
    FIELD(struct MeleeValues, shift, AS_LENGTH(0, 12 * INCH), .help = "the move after a fight"),
};
static const Field morale_fields[] = {
    FIELD(struct MoraleValues, checked_over, AS_PERCENT,
          .help = "losing more than this share in a turn checks a side"),
    FIELD(struct MoraleValues, broken_at, AS_INT(1, 100), .help = "losing this share breaks it"),
};
static const Field massed_fields[] = {
    FIELD(struct MassedValues, move, AS_MOVE, .help = "a gathered band's first Move"),
    FIELD(struct MassedValues, groups, AS_INT(1, 100), .help = "groups that must be in sight"),
    FIELD(struct MassedValues, characters, AS_INT(1, 100), .help = "and characters"),
};
static const Field trap_kind_fields[] = {
    FIELD(TrapKind, name, AS_TEXT, .help = "what scenarios call it"),
    FIELD(TrapKind, die, AS_SIDES, .help = "the die that it throws against a figure"),
};
static const Field trap_fields[] = {
    FIELD(struct TrapValues, reach, AS_REACH, .help = "an enemy who passes this near springs one"),
    LIST_FIELD(struct TrapValues, kinds, 20, AS_RECORD(RECORD_OF(TrapKind, trap_kind_fields)),
               .defines = SPACE_TRAP_KIND),
};
static const Field hidden_fields[] = {
    FIELD(struct HiddenValues, found_within, AS_REACH,
          .help = "a hidden figure who lies still is seen only from this near"),
};
static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FIELD(Ground, locals, AS_COST, .fallback = "2",
          .help = "what a Move in or over it costs locals"),
    FIELD(Ground, others, AS_COST, .fallback = "2", .help = "what it costs anyone else"),
    FIELD(Ground, impassable, AS_BOOL, .help = "nobody can enter or climb it"),
};

static const Field values_fields[] = {
    SECTION(Values, figures, figure_fields),
    SECTION(Values, leadership, leadership_fields),
    SECTION(Values, action_points, point_fields),
    SECTION(Values, costs, cost_fields),
    SECTION(Values, movement, movement_fields),
    FIELD(Values, gather, AS_DICE, .help = "the extras that a character collects"),
    ARRAY_FIELD(Values, ladder, AS_SIDES, .help = "the dice, from smallest to largest"),
    SECTION(Values, shooting, shooting_fields),
    SECTION(Values, band_bonus, bonus_fields),
    LIST_FIELD(Values, weapons, 100, AS_RECORD(RECORD_OF(Weapon, weapon_fields)),
               .defines = SPACE_WEAPON),
    SECTION(Values, cannon, cannon_fields),
    SECTION(Values, melee, melee_fields),
    SECTION(Values, morale, morale_fields),
    SECTION(Values, massed_charge, massed_fields),
    SECTION(Values, traps, trap_fields),
    SECTION(Values, hidden, hidden_fields),
    FIELD(Values, turns, AS_INT(1, MOST_TURNS), .help = "the limit, unless a scenario sets one"),
    FIELD(Values, ground, AS_NAME(SPACE_TERRAIN_KIND), .help = "what lies between the features"),
    TERRAIN_LIST(Values, ground_fields),
};
const Record jungle_values_record = RECORD(Values, values_fields);

bool jungle_is_on_ladder(const Values *rules, int sides) {
    for (int rung = 0; rung < RUNGS; rung++) {
        if (rules->ladder[rung] == sides) {
            return true;
        }
    }
    return false;
}

void jungle_check_die(const Values *rules, const Binder *binder, const int *sides) {
    if (!jungle_is_on_ladder(rules, *sides)) {
        bind_fault(binder, sides, "a d%d is not on the ladder, which runs from d%d to d%d", *sides,
                   rules->ladder[0], rules->ladder[RUNGS - 1]);
    }
}

static void check_weapon(const Weapon *weapon, const Binder *binder) {
    if ((weapon->band == NONE) == (weapon->limits.count == 0)) {
        bind_fault(binder, weapon, "%s needs either 'band' or 'limits'", weapon->name);
    } else if (weapon->band == NONE) {
        check_rows_rise(binder, (Bands){weapon->limits.at, weapon->limits.count, sizeof(Length)});
    }
}

void jungle_check_values(const void *values, const Binder *binder) {
    const Values *rules = values;
    const Bases *figures = &rules->figures;
    check_throw_is_within(binder, &rules->action_points.dice, 0, MOST_ACTION_POINTS);
    check_throw_is_within(binder, &rules->action_points.checked, 0, MOST_ACTION_POINTS);
    check_throw_is_within(binder, &rules->gather, 0, 100);
    if (rules->action_points.keep > rules->action_points.dice.count) {
        bind_fault(binder, &rules->action_points.keep, "more dice are kept than are thrown");
    }
    if (figures->contact <= figures->base || figures->chain < figures->contact) {
        bind_fault(binder, &figures->contact,
                   "'contact' must be more than a base's width, and no more than 'chain'");
    }
    check_rows_rise(binder, BANDS(rules->ladder));
    check_rows_rise(binder, BANDS(rules->shooting.file.tops));
    jungle_check_die(rules, binder, &rules->shooting.character);
    jungle_check_die(rules, binder, &rules->shooting.extra);
    jungle_check_die(rules, binder, &rules->melee.character);
    jungle_check_die(rules, binder, &rules->melee.extra);
    if (rules->weapons.at[rules->cannon.canister.weapon].crewed) {
        bind_fault(binder, &rules->cannon.canister.weapon, "canister cannot itself be a cannon");
    }
    EACH (weapon, rules->weapons) {
        check_weapon(weapon, binder);
    }
    EACH (ground, rules->terrain) {
        if (ground->kind.cover_rank > COVER_HARD) {
            bind_fault(binder, &ground->kind.cover_rank, "cover is 1 for light or 2 for hard");
        }
    }
}

static void word_effect(const TerrainKind *kind, Text *out) {
    const Ground *ground = (const Ground *)kind;
    int cover = clamp_int(kind->cover_rank, 0, COVER_HARD);
    text_add(out, "%s cover; ", cover > 0 ? jungle_cover_words[cover] : "no");
    if (ground->impassable) {
        text_add(out, "impassable");
    } else {
        text_add(out, "a Move costs locals %d and others %d", ground->locals, ground->others);
    }
}

TerrainKinds jungle_terrain_kinds(const void *values) {
    const Values *rules = values;
    TerrainKinds kinds = TERRAIN_KINDS(rules->terrain);
    kinds.ground = &rules->ground;
    kinds.theatre = THEATRE_SAVANNA;
    kinds.word_effect = word_effect;
    return kinds;
}
