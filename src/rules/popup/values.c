#include "rules/popup/values.h"

#include "game/game.h"

const char *const popup_victor_words[] = {"own", "enemy", NULL};
const char *const popup_fate_words[] = {"light", "carried", "killed", NULL};

static const Field turn_fields[] = {
    FIELD(struct TurnValues, die, AS_DICE, .help = "the time that a cycle takes"),
    FIELD(struct TurnValues, length, AS_INT(1, 100),
          .help = "a turn ends once its time is over this"),
};

static const Field movement_fields[] = {
    FIELD(struct MovementValues, move, AS_LENGTH(INCH, 100 * INCH), .help = "a command's move"),
    FIELD(struct MovementValues, rough, AS_PERCENT, .help = "the chance to enter a rough site"),
    FIELD(struct MovementValues, site_reach, AS_LENGTH(0, 24 * INCH),
          .help = "a move ends at a site this near"),
    FIELD(struct MovementValues, join_reach, AS_DISTANCE, .help = "squads this near may join"),
    FIELD(struct MovementValues, fall_back, AS_LENGTH(0, 100 * INCH),
          .help = "how far beaten raiders go"),
};

static const Field encounter_fields[] = {
    FIELD(struct EncounterValues, present, AS_PERCENT, .help = "the chance of an enemy squad"),
    FIELD(struct EncounterValues, second, AS_PERCENT, .help = "the chance of a second"),
    FIELD(struct EncounterValues, machine_gun, AS_PERCENT,
          .help = "each one's chance of a machine gun"),
    FIELD(struct EncounterValues, enemy_first, AS_PERCENT,
          .help = "the chance that the enemy fires first"),
};

static const Field fire_fields[] = {
    FIELD(struct FireValues, base, AS_MODIFIER, .help = "a squad's chance to hit"),
    FIELD(struct FireValues, per_man, AS_MODIFIER, .help = "for each of its men"),
    FIELD(struct FireValues, machine_gun, AS_MODIFIER, .help = "with a machine gun"),
    FIELD(struct FireValues, cover, AS_MODIFIER, .help = "if the target is in cover"),
};

static const Field decide_fields[] = {
    FIELD(struct DecideValues, die, AS_DICE, .help = "times men standing plus casualties caused"),
    FIELD(struct DecideValues, tie, AS_WORD(popup_victor_words), .help = "who wins equal scores"),
};

static const Field rescue_fields[] = {
    FIELD(struct RescueValues, per_man, AS_INT(1, 10), .help = "prisoners that a man can escort"),
    FIELD(struct RescueValues, collect_reach, AS_LENGTH(INCH, 100 * INCH),
          .help = "prisoners left this near can be collected"),
};

static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FIELD(Ground, site, AS_BOOL, .help = "it could hold defenders, and gives cover"),
    FIELD(Ground, rough, AS_BOOL, .help = "entering it needs a test"),
};

static const Field values_fields[] = {
    SECTION(Values, turn, turn_fields),
    SECTION(Values, movement, movement_fields),
    SECTION(Values, encounter, encounter_fields),
    SECTION(Values, fire, fire_fields),
    SECTION(Values, decide, decide_fields),
    ARRAY_FIELD(Values, wound, AS_PERCENT, .keys = popup_fate_words,
                .help = "the highest d100 for this fate"),
    SECTION(Values, rescue, rescue_fields),
    FIELD(Values, cycles, AS_INT(1, MOST_TURNS), .help = "the limit, unless a scenario sets one"),
    TERRAIN_LIST(Values, ground_fields),
};
const Record popup_values_record = RECORD(Values, values_fields);

void popup_check_values(const void *values, const Binder *binder) {
    const Values *rules = values;
    check_throw_is_within(binder, &rules->turn.die, 1, 1000);
    check_throw_is_within(binder, &rules->decide.die, 1, 1000);
    check_rows_rise(binder, BANDS(rules->wound));
    if (rules->wound[WOUND_KILLED] != 100) {
        bind_fault(binder, &rules->wound[WOUND_KILLED],
                   "the last row of the wound table must reach 100; raise 'carried' instead");
    }
}

static void word_effect(const TerrainKind *kind, Text *out) {
    const Ground *ground = (const Ground *)kind;
    text_add(out, "%s%s", ground->site ? "cover; may hold defenders" : "no cover",
             ground->rough ? "; takes a test to enter" : "");
}

TerrainKinds popup_terrain_kinds(const void *values) {
    TerrainKinds kinds = TERRAIN_KINDS(((const Values *)values)->terrain);
    kinds.theatre = THEATRE_TEMPERATE;
    kinds.word_effect = word_effect;
    return kinds;
}
