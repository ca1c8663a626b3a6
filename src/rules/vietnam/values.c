#include "rules/vietnam/values.h"

#include "game/game.h"

const char *const vietnam_type_words[] = {"elite", "regular", "conscript", "militia", NULL};
const char *const vietnam_control_words[] = {"firefight", "watch", "uncontrolled", NULL};
const char *const vietnam_posture_words[] = {"still", "moving", "cover", NULL};
const char *const vietnam_officer_words[] = {"senior", "junior", "none", NULL};
const char *const vietnam_reaction_words[] = {"stand", "fire_and_withdraw", "withdraw", "panic",
                                              NULL};
const char *const vietnam_role_words[] = {"attacker", "defender", NULL};
const char *const vietnam_decision_words[] = {"fight_on", "withdraw", "surrender", NULL};
const char *const vietnam_armour_words[] = {"heavy", "light", "soft", NULL};
const char *const vietnam_deviation_words[] = {"under", "over", "left", "right", NULL};
const char *const vietnam_protection_words[] = {"open", "cover", "trench", "overhead", NULL};
const char *const vietnam_cause_words[] = {"small_arms", "heavy", "assault", NULL};
const char *const vietnam_morale_words[] = {"steady", "take_cover", "pinned", "panic", NULL};
const char *const vietnam_panic_words[] = {"run", "freeze", "fire_wildly", NULL};

enum { MOST_ROWS = 200, MOST_KINDS = 200 };

#define NUMBER(Type, member, about) FIELD(struct Type, member, AS_INT(-100, 100), .help = (about))
#define NUMBERS(Type, member, words, about) \
    ARRAY_FIELD(struct Type, member, AS_INT(-100, 100), .keys = (words), .help = (about))
#define METRES(Type, member, about) FIELD(struct Type, member, AS_INT(0, 10000), .help = (about))
#define INCHES(Type, member, about) \
    FIELD(struct Type, member, AS_LENGTH(INCH / 2, 600 * INCH), .help = (about))
#define THROWN(Type, member, about) FIELD(struct Type, member, AS_DICE, .help = (about))
#define FLAG(Type, member, about) FIELD(Type, member, AS_BOOL, .help = (about))
#define TABLE(Type, member, fields, about)                                                     \
    LIST_FIELD(struct Type, member, MOST_ROWS, AS_RECORD(RECORD_OF(Row, fields)), .fewest = 1, \
               .help = (about))
#define UP_TO \
    FIELD(Row, up_to, AS_INT(-10000, 10000), .optional = true, .help = "the top of this row")
#define RESULT(words) FIELD(Row, result, AS_WORD(words), .help = "what happens")
#define AGAINST_ARMOUR(Type)                                         \
    FIELD(Type, against_armour, AS_INT(-100, 100), .optional = true, \
          .help = "its factor against vehicles, if it can harm them")

static const Field army_fields[] = {
    FIELD(Army, name, AS_TEXT, .help = "what scenarios call it"),
    FLAG(Army, calls_fire, "it may ask for artillery anywhere, and for aircraft"),
    FLAG(Army, evacuates, "its helicopters fly casualties out"),
    FLAG(Army, counts_bodies, "it scores for bodies recovered, and not for casualties caused"),
    FLAG(Army, cells, "its squads may split into cells"),
    FLAG(Army, lays_traps, "it may have booby traps"),
    FLAG(Army, hides_dead, "it may hide its dead"),
};
static const Field initiative_fields[] = {
    NUMBER(Initiative, won_assault, "the side won an assault last turn"),
    NUMBER(Initiative, commander_lost, "its commander is lost"),
};
static const Field motivation_fields[] = {
    NUMBERS(Motivation, needed, vietnam_type_words, "the score that this type must reach"),
    NUMBER(Motivation, vehicle, "for a vehicle"),
    NUMBER(Motivation, commander_near, "the commanding officer is near, and in sight"),
    METRES(Motivation, commander_range, "how near, in metres"),
    NUMBER(Motivation, communicated, "it was communicated with last turn"),
    NUMBER(Motivation, pinned, "it is pinned"),
    NUMBER(Motivation, panicking, "it is panicking"),
    NUMBER(Motivation, no_leader, "it has no leader of its own"),
};
static const Field communication_fields[] = {
    METRES(Communication, voice, "the metres that a voice carries"),
    NUMBER(Communication, radio, "the throw that a radio needs"),
    NUMBER(Communication, landline, "the throw that a landline needs"),
};
static const Field movement_fields[] = {
    THROWN(Movement, good_going, "the inches that infantry go in good going"),
    THROWN(Movement, bad_going, "the inches in bad going, or with casualties to carry"),
    FIELD(struct Movement, bad_going_cost, AS_INT(100, 1000),
          .help = "what an inch of bad going costs, in percent, when a move crosses both kinds"),
    INCHES(Movement, contact, "units this near are in contact"),
    INCHES(Movement, reach, "how near a unit must be to board, collect, question or hold"),
};
static const Field vehicle_fields[] = {
    INCHES(Vehicles, good_going, "a vehicle's move in good going"),
    INCHES(Vehicles, bad_going, "its move in bad going"),
    NUMBER(Vehicles, stick, "it sticks in bad going on this or less"),
    NUMBER(Vehicles, free, "the throw that frees it"),
    NUMBER(Vehicles, wreck_casualty, "the throw that makes a casualty of a man in a wreck"),
};
static const Field helicopter_fields[] = {
    INCHES(Helicopters, move, "a helicopter's move"),
    INCHES(Helicopters, attack_move, "its move when it attacks, or is driven off"),
    NUMBER(Helicopters, winch, "casualties that it lifts in a turn of hovering"),
};
static const Field spotting_fields[] = {
    NUMBER(Spotting, needed, "the throw that spots a unit in cover"),
    METRES(Spotting, range, "the most metres at which it can be tried"),
    NUMBER(Spotting, hovering, "the observer is a hovering helicopter"),
};

#define CHANCE(key, type) \
    FIELD_CALLED(key, ChartRow, chance[type], AS_INT(0, 1000), .help = "this type's chance to hit")
static const Field chart_row_fields[] = {
    FIELD(ChartRow, from, AS_INT(1, 10000), .optional = true,
          .help = "the fewest fire points that start on this row"),
    CHANCE("elite", ELITE),
    CHANCE("regular", REGULAR),
    CHANCE("conscript", CONSCRIPT),
    CHANCE("militia", MILITIA),
};
static const Field range_row[] = {
    UP_TO,
    FIELD_CALLED("shift", Row, result, AS_INT(-100, 100), .help = "rows of the fire chart"),
};
static const Field fire_fields[] = {
    FIELD(struct Fire, arc, AS_INT(2, 360), .help = "the degrees that infantry cover"),
    FIELD(struct Fire, crewed_arc, AS_INT(2, 360), .help = "those that a crewed weapon covers"),
    LIST_FIELD(struct Fire, chart, MOST_ROWS, AS_RECORD(RECORD_OF(ChartRow, chart_row_fields)),
               .fewest = 1, .help = "the fire chart, from row 0"),
    TABLE(Fire, ranges, range_row, "the shift for the range in metres"),
    NUMBERS(Fire, activity, vietnam_control_words, "the shift for the firers' activity"),
    NUMBER(Fire, veteran, "the shift for veteran firers"),
    NUMBERS(Fire, target, vietnam_posture_words, "the shift for the target"),
    NUMBER(Fire, unspotted, "the shift for reconnaissance by fire"),
    SHORT_LIST_FIELD(struct Fire, extra_hits, AS_DECIMAL(0, 100 * WHOLE),
                     .help = "one more hit at or under this percentage of the chance"),
    FIELD(struct Fire, counters, AS_INT(0, 10), .help = "fire effect counters for being hit"),
    FIELD(struct Fire, counters_per_hit, AS_INT(0, 10), .help = "and for each hit"),
    NUMBER(Fire, casualty, "a hit falls on a man who throws this or less"),
    INCHES(Fire, behind, "how far beyond the target spare hits carry"),
    INCHES(Fire, spread, "how far fire spreads from its line, or from a point that is searched"),
};

static const Field reaction_row[] = {UP_TO, RESULT(vietnam_reaction_words)};
static const Field reaction_fields[] = {
    NUMBER(Reacting, veteran, "for veterans"),
    NUMBER(Reacting, trench, "in a trench"),
    NUMBERS(Reacting, officer, vietnam_officer_words, "for the unit's officer"),
    NUMBER(Reacting, counter, "for each fire effect counter"),
    TABLE(Reacting, table, reaction_row, "the reaction to an assault"),
};
static const Field assault_fields[] = {
    NUMBER(Assault, veteran, "for veterans"),
    NUMBER(Assault, trench, "for defenders in a trench"),
    FIELD(struct Assault, man, AS_DECIMAL(0, 100 * WHOLE), .help = "a man's assault value"),
    FIELD(struct Assault, assault_rifle, AS_DECIMAL(0, 100 * WHOLE),
          .help = "his value with an assault rifle"),
    FIELD(struct Assault, tie, AS_WORD(vietnam_role_words), .help = "who wins equal scores"),
};
static const Field decision_row[] = {UP_TO, RESULT(vietnam_decision_words)};
static const Field determination_fields[] = {
    NUMBER(Determination, veteran, "for veterans"),
    NUMBER(Determination, heavy_casualties, "with heavy casualties"),
    NUMBER(Determination, no_officer, "with no officer"),
    TABLE(Determination, table, decision_row, "what the loser of an assault does"),
};
static const Field anti_tank_fields[] = {
    NUMBER(AntiTank, needed, "the score that knocks a vehicle out"),
    NUMBER(AntiTank, flank, "against the flank or rear"),
    NUMBER(AntiTank, close, "at close range"),
    METRES(AntiTank, close_range, "which is under so many metres"),
    NUMBERS(AntiTank, armour, vietnam_armour_words, "for the target's armour"),
    NUMBER(AntiTank, flying, "against a helicopter that has neither landed nor hovered"),
};

static const Field artillery_fields[] = {
    NUMBER(Artillery, needed, "the score at which a request is granted"),
    NUMBER(Artillery, repeat, "for a repeated request"),
    NUMBER(Artillery, observer, "from a forward observer"),
    NUMBER(Artillery, militia, "from militia"),
    NUMBER(Artillery, panicking, "from a unit in panic"),
    NUMBER(Artillery, this_turn, "the throw that brings the fire this turn"),
    THROWN(Artillery, registered_delay, "the turns that VC and NVA fire takes"),
};
static const Field air_fields[] = {
    NUMBER(Air, needed, "the score at which a call is granted"),
    NUMBER(Air, veteran_officer, "from a veteran officer"),
    NUMBER(Air, elite, "from an elite unit"),
    NUMBER(Air, pinned, "from a pinned unit"),
    THROWN(Air, delay, "the turns until the aircraft comes"),
};
static const Field deviation_row[] = {UP_TO, RESULT(vietnam_deviation_words)};
static const Field accuracy_fields[] = {
    NUMBER(Accuracy, needed, "the score that is on target"),
    NUMBER(Accuracy, registered, "for a registered target"),
    NUMBER(Accuracy, aircraft, "for aircraft"),
    THROWN(Accuracy, distance, "the inches by which it misses"),
    TABLE(Accuracy, table, deviation_row, "the way in which it misses"),
};
static const Field barrage_fields[] = {
    INCHES(Barrage, width, "the area, across the line of fire"),
    INCHES(Barrage, length, "and along it"),
    NUMBER(Barrage, needed, "the score that makes a casualty"),
    NUMBERS(Barrage, protection, vietnam_protection_words, "for the man's protection"),
    NUMBER(Barrage, heavy, "for heavy mortars, or anything heavier"),
    NUMBER(Barrage, against_armour, "its factor against a vehicle in the area"),
};
static const Field casualty_fields[] = {
    NUMBERS(Casualties, dead, vietnam_cause_words, "a casualty is dead on this or less"),
    NUMBER(Casualties, prisoner_killed, "a wounded man who is taken is killed on this or less"),
    FIELD(struct Casualties, bearers, AS_INT(1, 10), .help = "fit men who carry one casualty"),
};
static const Field morale_row[] = {UP_TO, RESULT(vietnam_morale_words)};
static const Field frenzy_row[] = {UP_TO, RESULT(vietnam_panic_words)};
static const Field morale_fields[] = {
    NUMBERS(MoraleValues, type, vietnam_type_words, "for the unit's type"),
    NUMBER(MoraleValues, veteran, "for veterans"),
    NUMBER(MoraleValues, trench, "in a trench"),
    NUMBER(MoraleValues, won_assault, "after winning an assault"),
    NUMBER(MoraleValues, leaders_lost, "with all leaders lost"),
    NUMBER(MoraleValues, heavy_casualties, "with heavy casualties"),
    NUMBER(MoraleValues, counter, "for each fire effect counter"),
    TABLE(MoraleValues, table, morale_row, "the result of a morale test"),
    TABLE(MoraleValues, panic, frenzy_row, "what a unit in panic does each turn"),
};

static const Field search_fields[] = {
    INCHES(Search, reach, "how far round the unit a search goes"),
    NUMBER(Search, needed, "the throw that finds each thing"),
};
static const Field sniper_fields[] = {
    NUMBER(Snipers, shift, "rows of the fire chart for a marksman"),
    NUMBER(Snipers, spotting, "to spot one"),
    NUMBER(Snipers, after_shot, "for his target to spot him as he fires"),
};
static const Field trap_kind_fields[] = {
    FIELD(Trap, name, AS_TEXT, .help = "what scenarios call it"),
    FIELD(Trap, men, AS_INT(1, MOST_MEN), .help = "the men that it may catch"),
    NUMBER(Trap, needed, "the throw that makes a casualty of each"),
    FLAG(Trap, explosive, "it wounds as a heavy weapon does"),
    AGAINST_ARMOUR(Trap),
};
static const Field trap_fields[] = {
    INCHES(Traps, reach, "a unit that passes this near springs it"),
    LIST_FIELD(struct Traps, kinds, MOST_KINDS, AS_RECORD(RECORD_OF(Trap, trap_kind_fields)),
               .defines = SPACE_TRAP),
};
static const Field civilian_fields[] = {
    INCHES(Civilians, mingle, "a unit this near is among them"),
    NUMBER(Civilians, spotting, "to spot a unit among them"),
    THROWN(Civilians, wander, "the inches that they go each turn"),
    NUMBER(Civilians, talk, "the score at which they tell what they know"),
    NUMBER(Civilians, harmed, "if the questioner's side has harmed any"),
};
static const Field busting_fields[] = {
    NUMBER(Busting, needed, "a die plus the factor against armour that collapses a bunker"),
};
static const Field dog_fields[] = {
    INCHES(Dogs, hearing, "a dog hears a move that ends this near"),
    NUMBER(Dogs, bark, "the throw at which it barks"),
    INCHES(Dogs, pistol_range, "the range of a silenced pistol"),
    NUMBER(Dogs, silence, "the throw that the pistol needs"),
};
static const Field victory_fields[] = {
    NUMBER(Victory, body, "an enemy body recovered"),
    NUMBER(Victory, left_behind, "a casualty left behind"),
    NUMBER(Victory, flown_out, "a wounded man flown out"),
    NUMBER(Victory, prisoner, "a prisoner"),
    NUMBER(Victory, vehicle, "a vehicle or helicopter knocked out"),
    NUMBER(Victory, cache, "a cache found"),
    NUMBER(Victory, objective, "an objective, unless the scenario says"),
    NUMBER(Victory, civilian, "a civilian harmed"),
    NUMBER(Victory, casualty, "an enemy casualty, for a side that does not count bodies"),
    FIELD(struct Victory, vehicle_as_men, AS_INT(0, MOST_MEN),
          .help = "what a vehicle counts as, in holding an objective"),
};

static const Field weapon_fields[] = {
    FIELD(Weapon, name, AS_TEXT, .help = "what scenarios call it"),
    FIELD(Weapon, factor, AS_DECIMAL(0, 100 * WHOLE), .help = "its fire factor"),
    METRES(Weapon, range, "its longest range, in metres"),
    AGAINST_ARMOUR(Weapon),
    FLAG(Weapon, heavy, "it kills more often, and may collapse a bunker"),
    FLAG(Weapon, crewed, "on foot it must be set up, and has the narrow arc"),
    FIELD(Weapon, assistants, AS_INT(0, 10), .fallback = "0", .help = "the most who can serve it"),
    FIELD(Weapon, per_assistant, AS_DECIMAL(0, 100 * WHOLE), .fallback = "0",
          .help = "what each adds to its factor"),
    FLAG(Weapon, assault_rifle, "it counts as one hand to hand"),
};
static const Field model_fields[] = {
    FIELD(Model, name, AS_TEXT, .help = "what scenarios call it"),
    FIELD(Model, armour, AS_WORD(vietnam_armour_words), .help = "its armour"),
    FLAG(Model, flies, "it is a helicopter"),
    FIELD(Model, seats, AS_INT(0, MOST_MEN), .fallback = "0", .help = "the men that it carries"),
    SHORT_LIST_FIELD(Model, weapons, AS_NAME(SPACE_WEAPON), .optional = true,
                     .help = "what it mounts"),
};
static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FLAG(Ground, bad_going, "it is bad going"),
    FLAG(Ground, no_vehicles, "vehicles cannot enter or cross it"),
    FLAG(Ground, no_landing, "helicopters cannot land or put troops down in it"),
    FIELD(Ground, delay, AS_LENGTH(0, 100 * INCH), .fallback = "0",
          .help = "what crossing an obstacle takes from a move"),
};

static const Field values_fields[] = {
    FIELD(Values, scale, AS_INT(1, 100), .help = "metres to the inch"),
    FIELD(Values, turns, AS_INT(1, MOST_TURNS), .help = "the limit, unless a scenario sets one"),
    FIELD(Values, heavy_casualties, AS_INT(1, 100),
          .help = "casualties are heavy at this percentage of a unit's starting men"),
    FIELD(Values, cell, AS_INT(1, MOST_MEN), .help = "the men in a cell"),
    NAMED_LIST(Values, armies, MOST_KINDS, army_fields, .defines = SPACE_ARMY),
    SECTION(Values, initiative, initiative_fields),
    SECTION(Values, motivation, motivation_fields),
    SECTION(Values, communication, communication_fields),
    SECTION(Values, movement, movement_fields),
    SECTION(Values, vehicles, vehicle_fields),
    SECTION(Values, helicopters, helicopter_fields),
    SECTION(Values, spotting, spotting_fields),
    SECTION(Values, fire, fire_fields),
    SECTION(Values, reaction, reaction_fields),
    SECTION(Values, assault, assault_fields),
    SECTION(Values, determination, determination_fields),
    SECTION(Values, anti_tank, anti_tank_fields),
    SECTION(Values, artillery, artillery_fields),
    SECTION(Values, air, air_fields),
    SECTION(Values, accuracy, accuracy_fields),
    SECTION(Values, barrage, barrage_fields),
    SECTION(Values, casualties, casualty_fields),
    SECTION(Values, morale, morale_fields),
    SECTION(Values, search, search_fields),
    SECTION(Values, snipers, sniper_fields),
    SECTION(Values, traps, trap_fields),
    SECTION(Values, civilians, civilian_fields),
    SECTION(Values, bunker_busting, busting_fields),
    SECTION(Values, dogs, dog_fields),
    SECTION(Values, victory, victory_fields),
    NAMED_LIST(Values, weapons, MOST_KINDS, weapon_fields, .defines = SPACE_WEAPON),
    NAMED_LIST(Values, models, MOST_KINDS, model_fields, .defines = SPACE_MODEL),
    TERRAIN_LIST(Values, ground_fields),
};
const Record vietnam_values_record = RECORD(Values, values_fields);

static void check_table(const Binder *binder, const Rows *rows) {
    for (int i = 0; i < rows->count - 1; i++) {
        if (rows->at[i].up_to == NONE) {
            bind_fault(binder, &rows->at[i], "every row but the last needs 'up_to'");
            return;
        }
    }
    Bands tops = BANDS_OF_ROWS(*rows, up_to);
    tops.count -= rows->at[rows->count - 1].up_to == NONE;
    check_rows_rise(binder, tops);
}

static void check_chart(const Binder *binder, const struct Fire *fire) {
    int last = 0;
    EACH (row, fire->chart) {
        if (row->from != NONE && row->from <= last) {
            bind_fault(binder, &row->from, "'from' must rise down the fire chart, and follows %d",
                       last);
        }
        last = max_int(last, row->from);
    }
    if (last == 0) {
        bind_fault(binder, fire->chart.at,
                   "no row of the fire chart has 'from', so no fire points lead to it");
    }
    check_rows_rise(binder, (Bands){fire->extra_hits.at, fire->extra_hits.count, sizeof(Decimal)});
}

void vietnam_check_values(const void *values, const Binder *binder) {
    const Values *rules = values;
    const Rows *tables[] = {&rules->fire.ranges,         &rules->reaction.table,
                            &rules->determination.table, &rules->accuracy.table,
                            &rules->morale.table,        &rules->morale.panic};
    const Handful *dice[] = {&rules->movement.good_going,        &rules->movement.bad_going,
                             &rules->artillery.registered_delay, &rules->air.delay,
                             &rules->accuracy.distance,          &rules->civilians.wander};
    for (int i = 0; i < COUNT_OF(tables); i++) {
        check_table(binder, tables[i]);
    }
    for (int i = 0; i < COUNT_OF(dice); i++) {
        check_throw_is_within(binder, dice[i], 0, 200);
    }
    check_chart(binder, &rules->fire);
}

static void word_effect(const TerrainKind *kind, Text *out) {
    const Ground *ground = (const Ground *)kind;
    text_add(out, "%s%s%s%s", kind->cover_rank > 0 ? "cover" : "no cover",
             ground->bad_going ? "; bad going" : "", ground->no_vehicles ? "; no vehicles" : "",
             ground->no_landing ? "; no landing" : "");
    if (ground->delay > 0) {
        text_add(out, "; costs %s to cross", spell_length(ground->delay).text);
    }
}

TerrainKinds vietnam_terrain_kinds(const void *values) {
    TerrainKinds kinds = TERRAIN_KINDS(((const Values *)values)->terrain);
    kinds.theatre = THEATRE_TROPICAL;
    kinds.word_effect = word_effect;
    return kinds;
}
