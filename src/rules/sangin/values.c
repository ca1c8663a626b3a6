#include "rules/sangin/values.h"

#include "game/game.h"
#include "skirmish/traps.h"

const char *const sangin_skill_words[] = {"pistol", "rifle",     "heavy",  "observer", "throw",
                                          "melee",  "first_aid", "morale", "spotting", NULL};
const char *const sangin_cover_words[] = {"none", "light", "medium", "heavy", "building", NULL};
const char *const sangin_posture_words[] = {"standing", "kneeling", "prone", NULL};
const char *const sangin_wound_words[] = {"none",     "light", "medium", "serious",
                                          "critical", "dead",  NULL};
const char *const sangin_fumble_words[] = {
    "jam",   "misfire",      "empty",       "dust",           "sprained_ankle",
    "panic", "twisted_knee", "shoots_self", "shoots_comrade", "booby_trap",
    NULL};

static const char *const weapon_skills[] = {"pistol", "rifle", "heavy", "observer", "throw", NULL};
static const char *const paces[] = {"run", "walk", "crawl", "drag", NULL};
static const char *const harms[] = {"shot", "blast", "blow", NULL};
static const char *const failures[] = {"prone", "pinned", NULL};
static const char *const lesser_wounds[] = {"light", "medium", "serious", NULL};
static const char *const survivable_wounds[] = {"light", "medium", "serious", "critical", NULL};

#define AS_COST AS_INT(1, MOST_ACTION_POINTS)
#define AS_POINTS AS_INT(0, 1000)
#define AS_STRIDE AS_LENGTH(INCH / 10, 100 * INCH)

// Characters and weapons

static const Field nco_fields[] = {
    FIELD(struct NcoValues, points, AS_POINTS, .help = "what an NCO costs on top"),
    FIELD(struct NcoValues, rifle, AS_MODIFIER, .help = "added to his rifle skill"),
    FIELD(struct NcoValues, morale, AS_MODIFIER, .help = "added to his morale"),
};
static const Field character_fields[] = {
    FIELD(struct CharacterValues, body, AS_DICE, .help = "BODY, when it is rolled"),
    FIELD(struct CharacterValues, rifle_bonus, AS_MODIFIER, .help = "added to every rifle skill"),
    FIELD(struct CharacterValues, spotting, AS_INT(0, 1000), .help = "everyone's spotting skill"),
    SECTION(struct CharacterValues, nco, nco_fields),
    FIELD(struct CharacterValues, sniper_points, AS_POINTS, .help = "what a sniper costs on top"),
    FIELD(struct CharacterValues, armour, AS_DICE, .help = "what body armour stops of each hit"),
};

static const Field armour_fields[] = {
    FIELD(ArmourKind, name, AS_TEXT, .help = "what the kind is called"),
    ARRAY_FIELD(ArmourKind, stops, AS_DICE, .keys = harms, .help = "what it stops of such a hit"),
    FIELD(ArmourKind, stride, AS_STRIDE, .optional = true,
          .help = "the most that one action point moves a man who wears it"),
    FIELD(ArmourKind, points, AS_POINTS, .fallback = "0", .help = "what it costs"),
};

#define TIMES_BODY(key, skill) \
    FIELD_CALLED(key, Experience, skills[skill], AS_INT(0, 20), .help = "times BODY")
static const Field experience_fields[] = {
    FIELD(Experience, name, AS_TEXT, .help = "what the level is called"),
    FIELD(Experience, points, AS_POINTS, .help = "what a character costs"),
    TIMES_BODY("pistol", SKILL_PISTOL),
    TIMES_BODY("rifle", SKILL_RIFLE),
    TIMES_BODY("heavy", SKILL_HEAVY),
    TIMES_BODY("observer", SKILL_OBSERVER),
    TIMES_BODY("throw", SKILL_THROW),
    FIELD_CALLED("melee", Experience, skills[SKILL_MELEE], AS_INT(0, 20), .fallback = "3",
                 .help = "times BODY"),
    FIELD_CALLED("first_aid", Experience, skills[SKILL_FIRST_AID], AS_INT(0, 1000),
                 .help = "in percent"),
    FIELD_CALLED("morale", Experience, skills[SKILL_MORALE], AS_INT(0, 1000), .help = "in percent"),
};

static const Field backblast_fields[] = {
    FIELD(struct Backblast, length, AS_DISTANCE, .optional = true,
          .help = "how far it reaches behind the firer"),
    FIELD(struct Backblast, across, AS_DISTANCE, .optional = true, .help = "how wide it is"),
    FIELD(struct Backblast, damage, AS_DICE, .optional = true, .help = "to each man in it"),
};
static const Field weapon_fields[] = {
    FIELD(Weapon, name, AS_TEXT, .help = "what the weapon is called"),
    FIELD(Weapon, skill, AS_WORD(weapon_skills), .help = "the skill that it is used with"),
    FIELD(Weapon, range, AS_DISTANCE, .help = "the furthest that it reaches"),
    FIELD(Weapon, damage, AS_DICE, .optional = true, .help = "for a hit, unless it has a blast"),
    FIELD(Weapon, area, AS_DISTANCE, .optional = true,
          .help = "everyone in a circle this wide is attacked"),
    FIELD(Weapon, blast, AS_NAME(SPACE_BLAST), .optional = true, .help = "how it bursts"),
    FIELD(Weapon, scatter, AS_DICE, .optional = true, .help = "the inches by which a miss strays"),
    FIELD(Weapon, rounds, AS_INT(1, MOST_ROUNDS), .optional = true,
          .help = "how many a man carries, if they are counted"),
    FIELD(Weapon, reload, AS_COST, .optional = true, .help = "action points after each shot"),
    FIELD(Weapon, most_cover, AS_WORD(sangin_cover_words), .optional = true,
          .help = "better cover counts as this, since it is enough to hit the cover"),
    FIELD(Weapon, against_vehicles, AS_DICE, .optional = true,
          .help = "for a direct hit on a vehicle, in place of its usual damage"),
    SECTION(Weapon, backblast, backblast_fields),
};

// Sequence and movement

static const Field active_fields[] = {
    FIELD(ActiveRow, body, AS_INT(1, MOST_BODY), .help = "the highest BODY of this row"),
    SHORT_LIST_FIELD(ActiveRow, phases, AS_INT(1, MOST_PHASES), .fewest = 1,
                     .help = "when he is active"),
};
static const Field sequence_fields[] = {
    FIELD(struct SequenceValues, phases, AS_INT(1, MOST_PHASES), .help = "phases in a round"),
    LIST_FIELD(struct SequenceValues, active, MOST_BODY,
               AS_RECORD(RECORD_OF(ActiveRow, active_fields)), .fewest = 1),
    FIELD(struct SequenceValues, tie_die, AS_DICE, .help = "settles opponents of the same BODY"),
    FIELD(struct SequenceValues, action_points, AS_COST, .help = "for each activation"),
    FIELD(struct SequenceValues, rounds, AS_INT(1, MOST_TURNS),
          .help = "the limit, unless a scenario sets one"),
};
static const Field cost_fields[] = {
    FIELD(struct CostValues, stop, AS_COST, .help = "to stop running"),
    FIELD(struct CostValues, stance, AS_COST, .help = "to change stance by one step"),
    FIELD(struct CostValues, climb, AS_COST, .help = "to cross a wall, or go up or down a storey"),
    FIELD(struct CostValues, first_aid, AS_COST, .help = "to give first aid"),
    FIELD(struct CostValues, call, AS_COST, .help = "to call for support"),
    FIELD(struct CostValues, fight, AS_COST, .help = "for one exchange of blows"),
    FIELD(struct CostValues, board, AS_COST,
          .help = "to get on or off a vehicle, or lift a man on"),
    FIELD(struct CostValues, sweep, AS_COST, .help = "to search the ground for devices"),
    FIELD(struct CostValues, disarm, AS_COST, .help = "to try to make a device safe"),
};
static const Field reach_fields[] = {
    FIELD(struct ReachValues, touch, AS_STRIDE, .help = "a man or a wall this near can be touched"),
    FIELD(struct ReachValues, feature, AS_DISTANCE, .help = "a man this near a feature is at it"),
    FIELD(struct ReachValues, climb, AS_STRIDE, .help = "the highest wall that can be crossed"),
    FIELD(struct ReachValues, look_arc, AS_INT(1, 180),
          .help = "degrees that a look takes in on each side"),
};

// Spotting and shooting

static const Field cover_fields[] = {
    FIELD(struct CoverValues, spot, AS_MODIFIER, .help = "to spot a man in this cover"),
    FIELD(struct CoverValues, shoot, AS_MODIFIER, .help = "to hit him"),
};
static const Field spot_fields[] = {
    FIELD(struct SpotValues, storey, AS_MODIFIER, .help = "for each storey above the target"),
    FIELD(struct SpotValues, kneeling, AS_MODIFIER, .help = "the target is kneeling"),
    FIELD(struct SpotValues, prone, AS_MODIFIER, .help = "he is prone, unless in heavy cover"),
    FIELD(struct SpotValues, target_running, AS_MODIFIER, .help = "he is running"),
    FIELD(struct SpotValues, target_fired, AS_MODIFIER, .help = "he has just fired"),
    FIELD(struct SpotValues, running, AS_MODIFIER, .help = "the spotter is running"),
};
static const Field shoot_fields[] = {
    FIELD(struct ShootValues, storey, AS_MODIFIER, .help = "for each storey above the target"),
    FIELD(struct ShootValues, target_running, AS_MODIFIER, .help = "the target is running"),
    FIELD(struct ShootValues, running, AS_MODIFIER,
          .help = "the shooter is running, or began his activation so"),
    FIELD(struct ShootValues, critical, AS_INT(0, 50), .help = "this or less is a critical hit"),
    FIELD(struct ShootValues, fumble, AS_INT(51, 101), .help = "this or more is a fumble"),
};
static const Field focus_fields[] = {
    FIELD(struct FocusValues, bonus, AS_MODIFIER, .help = "for each action point of extra care"),
    FIELD(struct FocusValues, most, AS_INT(0, MOST_FOCUS), .help = "the most that count"),
};
static const Field fumble_fields[] = {
    FIELD(struct FumbleValues, die, AS_DICE, .help = "picks the fumble"),
    ARRAY_FIELD(struct FumbleValues, table, AS_INT(0, 1000), .keys = sangin_fumble_words,
                .help = "the highest throw for this fumble"),
    FIELD(struct FumbleValues, clear, AS_COST, .help = "action points to clear a jam or misfire"),
    FIELD(struct FumbleValues, dust, AS_COST, .help = "action points to clear his eyes"),
    FIELD(struct FumbleValues, limp, AS_STRIDE, .help = "the most that a sprained ankle allows"),
    FIELD(struct FumbleValues, panic, AS_COST, .help = "action points' worth of flight"),
    FIELD(struct FumbleValues, rest, AS_COST, .help = "action points to rest a twisted knee"),
    FIELD(struct FumbleValues, knee_cost, AS_INT(1, 5),
          .help = "times the cost of getting up or using stairs"),
    FIELD(struct FumbleValues, booby_trap, AS_NAME(SPACE_BLAST), .help = "how a booby trap bursts"),
};

// Hand to hand

static const Field melee_weapon_fields[] = {
    FIELD(MeleeWeapon, name, AS_TEXT, .help = "what the weapon is called"),
    FIELD(MeleeWeapon, skill, AS_MODIFIER, .help = "added to his melee skill"),
    FIELD(MeleeWeapon, damage, AS_DICE, .help = "for a blow that lands"),
};
static const Field melee_fields[] = {
    NAMED_LIST(struct MeleeValues, weapons, 100, melee_weapon_fields, .defines = SPACE_MELEE_WEAPON,
               .fewest = 1),
    FIELD(struct MeleeValues, charging, AS_MODIFIER, .help = "the attacker comes in at a run"),
    FIELD(struct MeleeValues, surprised, AS_MODIFIER, .help = "the defender had not spotted him"),
    FIELD(struct MeleeValues, kneeling, AS_MODIFIER, .help = "for a man who fights on his knees"),
    FIELD(struct MeleeValues, prone, AS_MODIFIER, .help = "for one who is lying down"),
};

// Blasts and wounds

static const Field scatter_fields[] = {
    FIELD(struct ScatterValues, directions, AS_INT(2, 100),
          .help = "sides of the direction die; the highest is straight on"),
    FIELD(struct ScatterValues, inches, AS_DICE, .help = "for a weapon with no scatter of its own"),
};
static const Field zone_fields[] = {
    FIELD(struct ZoneValues, across, AS_DISTANCE, .help = "the width of the zone"),
    FIELD(struct ZoneValues, damage, AS_DICE, .help = "to each man in it"),
};
static const Field blast_fields[] = {
    FIELD(Blast, name, AS_TEXT, .help = "what the blast is called"),
    FIELD_CALLED("kill", Blast, zones[ZONE_KILL],
                 AS_RECORD(RECORD_OF(struct ZoneValues, zone_fields))),
    FIELD_CALLED("damage", Blast, zones[ZONE_DAMAGE],
                 AS_RECORD(RECORD_OF(struct ZoneValues, zone_fields))),
};
static const Field wound_fields[] = {
    ARRAY_FIELD(struct WoundValues, up_to, AS_INT(1, 1000), .keys = survivable_wounds,
                .help = "the most damage for this wound"),
    FIELD(struct WoundValues, light_skill, AS_MODIFIER,
          .help = "to combat skills, for a light wound"),
    FIELD(struct WoundValues, medium_divisor, AS_INT(1, 100),
          .help = "a medium wound divides them by this"),
    FIELD(struct WoundValues, serious_skill, AS_INT(0, 1000),
          .help = "a serious wound makes them all this"),
    ARRAY_FIELD(struct WoundValues, morale, AS_MODIFIER, .keys = lesser_wounds,
                .help = "to his morale"),
    ARRAY_FIELD(struct WoundValues, conscious, AS_PERCENT, .keys = survivable_wounds,
                .help = "the chance that he stays conscious"),
    FIELD(struct WoundValues, witness, AS_DISTANCE,
          .help = "a friend who sees a wound from this near gets a marker"),
    FIELD(struct WoundValues, death_witness, AS_DISTANCE, .help = "the same, for a death"),
    FIELD(struct WoundValues, cries, AS_DISTANCE, .help = "how far a wounded man's cries carry"),
};
static const Field mission_fields[] = {
    FIELD(struct MissionValues, first_aid, AS_POINTS, .help = "for treating a medium wound"),
    FIELD(struct MissionValues, evacuation, AS_POINTS, .help = "for bringing a casualty home"),
};

// Morale and support

static const Field morale_fields[] = {
    FIELD(struct MoraleValues, marker, AS_MODIFIER, .help = "for each marker after the first"),
    FIELD(struct MoraleValues, sniper, AS_MODIFIER, .help = "a sniper shot at him"),
    FIELD(struct MoraleValues, grenade, AS_MODIFIER, .help = "he was caught in a blast"),
    FIELD(struct MoraleValues, cries, AS_MODIFIER, .help = "a wounded friend is crying out"),
    FIELD(struct MoraleValues, always, AS_PERCENT, .help = "this or less always passes"),
    FIELD(struct MoraleValues, die, AS_DICE, .help = "picks the effect of a failure"),
    FIELD(struct MoraleValues, after_grenade, AS_MODIFIER, .help = "added to it after a blast"),
    ARRAY_FIELD(struct MoraleValues, failure, AS_INT(0, 1000), .keys = failures,
                .help = "the highest throw for this effect; above both, he retires"),
    FIELD(struct MoraleValues, retire, AS_STRIDE, .help = "the furthest that he retires"),
    FIELD(struct MoraleValues, pinned_surrender, AS_DISTANCE,
          .help = "pinned and alone, he gives up to an enemy this near"),
    FIELD(struct MoraleValues, retire_surrender, AS_DISTANCE,
          .help = "the same, if he must retire"),
    FIELD(struct MoraleValues, alone, AS_DISTANCE,
          .help = "he is alone with no active friend this near"),
};
static const Field support_fields[] = {
    FIELD(SupportKind, name, AS_TEXT, .help = "what the kind is called"),
    FIELD(SupportKind, weapon, AS_NAME(SPACE_WEAPON), .help = "what it fires"),
    FIELD(SupportKind, skill, AS_INT(0, 1000), .help = "its chance to hit, before modifiers"),
    FIELD(SupportKind, delay, AS_INT(1, 100), .help = "phases from the call to its arrival"),
    FIELD(SupportKind, attacks, AS_INT(1, 10), .help = "shots or bombs in one mission"),
    FIELD(SupportKind, storeys, AS_INT(0, MOST_STOREYS), .help = "the height that it shoots from"),
    FIELD(SupportKind, sniper, AS_BOOL, .help = "it shakes men as a sniper does"),
    FIELD(SupportKind, points, AS_POINTS, .help = "what each mission costs"),
};

// Vehicles and devices

static const char *const vehicle_looks[] = {"car", "truck", "carrier", NULL};
static const Field vehicle_kind_fields[] = {
    FIELD(VehicleKind, name, AS_TEXT, .help = "what the kind is called"),
    FIELD(VehicleKind, look, AS_WORD(vehicle_looks), .fallback = "car",
          .help = "how a map draws it"),
    FIELD(VehicleKind, seats, AS_INT(1, MOST_SEATS),
          .help = "men that it carries, with the driver"),
    FIELD(VehicleKind, speed, AS_STRIDE, .help = "for one of the driver's action points"),
    FIELD(VehicleKind, cover, AS_WORD(sangin_cover_words), .help = "that its riders have"),
    FIELD(VehicleKind, blast_dice, AS_INT(0, 100),
          .help = "dice that it takes off a blast for them"),
    FIELD(VehicleKind, armour, AS_DICE, .help = "what it stops of each hit on itself"),
    FIELD(VehicleKind, hull, AS_INT(1, 1000), .help = "the damage that knocks it out"),
    FIELD(VehicleKind, points, AS_POINTS, .help = "what it costs"),
};
static const Field vehicle_fields[] = {
    NAMED_LIST(struct VehicleValues, kinds, 100, vehicle_kind_fields, .defines = SPACE_VEHICLE_KIND,
               .fewest = 1),
    FIELD(struct VehicleValues, across, AS_LENGTH(INCH / 10, 10 * INCH),
          .help = "the size of a vehicle"),
    FIELD(struct VehicleValues, to_hit, AS_MODIFIER, .help = "to shoot at so large a target"),
    FIELD(struct VehicleValues, immobilised, AS_INT(1, 100),
          .help = "damage of this percentage of its hull stops it"),
    FIELD(struct VehicleValues, wreck, AS_DICE,
          .help = "damage to each rider when it is knocked out"),
    FIELD(struct VehicleValues, cover, AS_WORD(sangin_cover_words),
          .help = "of a man behind a vehicle or a wreck"),
    FIELD(struct VehicleValues, cover_reach, AS_DISTANCE, .help = "how near to it he must be"),
};

static const char *const fuzes[] = {"anyone", "vehicles", "command", NULL};
static const Field device_kind_fields[] = {
    FIELD(DeviceKind, name, AS_TEXT, .help = "what the kind is called"),
    FIELD(DeviceKind, blast, AS_NAME(SPACE_BLAST), .help = "how it bursts"),
    FIELD(DeviceKind, set_off_by, AS_WORD(fuzes),
          .help = "any enemy who comes to it, only a vehicle, or a man with a trigger"),
    FIELD(DeviceKind, to_find, AS_MODIFIER, .help = "added to the spotting of a man who sweeps"),
    FIELD(DeviceKind, points, AS_POINTS, .help = "what it costs, and scores if it is made safe"),
};
static const Field detector_fields[] = {
    FIELD(struct DetectorValues, find, AS_MODIFIER, .help = "to find a device, with a detector"),
    FIELD(struct DetectorValues, disarm, AS_MODIFIER, .help = "to make one safe"),
};
static const Field device_fields[] = {
    NAMED_LIST(struct DeviceValues, kinds, 100, device_kind_fields, .defines = SPACE_TRAP_KIND,
               .fewest = 1),
    FIELD(struct DeviceValues, reach, AS_STRIDE, .help = "coming this near sets one off"),
    FIELD(struct DeviceValues, sweep, AS_DISTANCE, .help = "how far round him a man searches"),
    FIELD(struct DeviceValues, command, AS_DISTANCE, .help = "how far a trigger works"),
    SECTION(struct DeviceValues, detector, detector_fields),
    FIELD(struct DeviceValues, mishap, AS_INT(2, 101),
          .help = "this or more, in disarming a device, sets it off"),
};

static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FIELD(Ground, impassable, AS_BOOL, .help = "nobody can enter or cross it"),
    FIELD(Ground, no_vehicles, AS_BOOL, .help = "vehicles cannot enter it"),
};

static const Field values_fields[] = {
    SECTION(Values, characters, character_fields),
    NAMED_LIST(Values, armour, MOST_ARMOUR_KINDS, armour_fields, .defines = SPACE_ARMOUR),
    NAMED_LIST(Values, experience, 100, experience_fields, .defines = SPACE_EXPERIENCE,
               .fewest = 1),
    NAMED_LIST(Values, weapons, 100, weapon_fields, .defines = SPACE_WEAPON, .fewest = 1),
    SECTION(Values, sequence, sequence_fields),
    ARRAY_FIELD(Values, pace, AS_STRIDE, .keys = paces, .help = "for one action point"),
    SECTION(Values, costs, cost_fields),
    SECTION(Values, reach, reach_fields),
    ARRAY_FIELD(Values, cover, AS_RECORD(RECORD_OF(struct CoverValues, cover_fields)),
                .keys = sangin_cover_words + 1),
    FIELD(Values, upright_on_roof, AS_WORD(sangin_cover_words),
          .help = "the cover of a man on a roof who is not lying down"),
    SECTION(Values, spot, spot_fields),
    SECTION(Values, shoot, shoot_fields),
    SECTION(Values, focus, focus_fields),
    SECTION(Values, fumbles, fumble_fields),
    SECTION(Values, melee, melee_fields),
    SECTION(Values, scatter, scatter_fields),
    NAMED_LIST(Values, blasts, 100, blast_fields, .defines = SPACE_BLAST, .fewest = 1),
    FIELD(Values, wall_dice, AS_INT(0, 100), .help = "dice that a wall takes off a blast"),
    SECTION(Values, wounds, wound_fields),
    SECTION(Values, mission_change, mission_fields),
    SECTION(Values, morale, morale_fields),
    NAMED_LIST(Values, support, 100, support_fields, .defines = SPACE_SUPPORT_KIND, .fewest = 1),
    SECTION(Values, vehicles, vehicle_fields),
    SECTION(Values, devices, device_fields),
    TERRAIN_LIST(Values, ground_fields),
};
const Record sangin_values_record = RECORD(Values, values_fields);

static void check_sequence(const struct SequenceValues *sequence, const Binder *binder) {
    check_rows_rise(binder, BANDS_OF_ROWS(sequence->active, body));
    EACH (row, sequence->active) {
        EACH (phase, row->phases) {
            if (*phase > sequence->phases) {
                bind_fault(binder, phase, "a round has only %d phases", sequence->phases);
            }
        }
    }
    if (sequence->tie_die.count < 1 || sequence->tie_die.sides < 2) {
        bind_fault(binder, &sequence->tie_die, "this throw could never break a tie");
    }
}

static void check_weapon(const Weapon *weapon, const Binder *binder) {
    if ((weapon->damage.count > 0) == (weapon->blast != NONE)) {
        bind_fault(binder, weapon, "%s needs either 'damage' dice or a 'blast'", weapon->name);
    } else if (weapon->blast != NONE && weapon->area != NONE) {
        bind_fault(binder, &weapon->area, "a blast has zones, and takes no 'area'");
    }
    const struct Backblast *back = &weapon->backblast;
    int given = (back->length != NONE) + (back->across != NONE) + (back->damage.count > 0);
    if (given > 0 && given < 3) {
        bind_fault(binder, back, "a backblast needs a 'length', an 'across' and 'damage' dice");
    }
}

void sangin_check_values(const void *values, const Binder *binder) {
    const Values *rules = values;
    check_throw_is_within(binder, &rules->characters.body, 1, MOST_BODY);
    check_sequence(&rules->sequence, binder);
    check_rows_rise(binder, BANDS(rules->fumbles.table));
    check_rows_rise(binder, BANDS(rules->wounds.up_to));
    check_rows_rise(binder, BANDS(rules->morale.failure));
    EACH (weapon, rules->weapons) {
        check_weapon(weapon, binder);
    }
    EACH (ground, rules->terrain) {
        if (max_int(ground->kind.cover_rank, ground->kind.roof_rank) > SHELTER_BUILDING) {
            bind_fault(binder, ground,
                       "cover ranks are 1 (light), 2 (medium), 3 (heavy) and 4 (building)");
        }
    }
    EACH (blast, rules->blasts) {
        if (blast->zones[ZONE_KILL].across > blast->zones[ZONE_DAMAGE].across) {
            bind_fault(binder, &blast->zones[ZONE_KILL].across,
                       "the kill zone cannot be wider than the damage zone");
        }
    }
}

static void word_effect(const TerrainKind *kind, Text *out) {
    const Ground *ground = (const Ground *)kind;
    int cover = clamp_int(kind->cover_rank, 0, SHELTER_BUILDING);
    text_add(out, "%s cover%s", cover > 0 ? sangin_cover_words[cover] : "no",
             ground->impassable    ? "; impassable"
             : ground->no_vehicles ? "; no vehicles"
                                   : "");
}

TerrainKinds sangin_terrain_kinds(const void *values) {
    TerrainKinds kinds = TERRAIN_KINDS(((const Values *)values)->terrain);
    kinds.theatre = THEATRE_ARID;
    kinds.word_effect = word_effect;
    return kinds;
}
