#include "rules/campaign/values.h"

#include "game/rulebook.h"

const char *const campaign_patrol_words[] = {"nothing", "route_blocked", "tracks",  "booby_trap",
                                             "sniper",  "arms_cache",    "contact", NULL};
const char *const campaign_night_words[] = {"nothing",      "sniper",   "light_mortar",
                                            "heavy_mortar", "firebase", NULL};
const char *const campaign_reason_words[] = {"patrol",        "food_cache",      "weapons_cache",
                                             "tax_collector", "area_hq",         "supply_base",
                                             "rest_camp",     "main_force_base", NULL};
const char *const campaign_kind_words[] = {"local", "regular", "main_force", NULL};
const char *const campaign_quality_words[] = {"poor", "average", "good", NULL};
const char *const campaign_density_words[] = {"none", "minimal", "low", "medium",
                                              "high", "maximum", NULL};
const char *const campaign_alert_words[] = {"normal",    "efficient", "alert",
                                            "red_alert", "extreme",   NULL};
const char *const campaign_base_words[] = {
    "nothing",      "sniper",  "machine_gun", "mortar",  "sappers",
    "aimed_mortar", "rockets", "false_alarm", "assault", NULL};
const char *const campaign_mood_words[] = {
    "denies_support", "favours_security", "neutral", "favours_guerrillas",
    "hostile",        "revolt",           NULL};
const char *const campaign_act_words[] = {"minor_crime", "stoning", "cell_attack", "sabotage",
                                          "road_ambush", "grenade", "sniper",      "bomb",
                                          "riot",        NULL};
const char *const campaign_finding_words[] = {
    "nothing", "cell", "food_cache", "weapons_cache", "activist", "small_party", "base", NULL};
const char *const campaign_telling_words[] = {"nothing",  "ambush", "next_incident",
                                              "activist", "base",   NULL};
const char *const campaign_vehicle_words[] = {"none", "truck", "tank", "helicopter", NULL};
const char *const campaign_game_words[] = {"patrol",   "assault",     "sappers", "cell_attack",
                                           "sabotage", "road_ambush", "grenade", "sniper",
                                           "bomb",     "riot",        NULL};
static const char *const quiet_rows[] = {"nothing", "sniper",  "machine_gun",
                                         "mortar",  "sappers", NULL};
static const char *const active_rows[] = {"quiet_again", "nothing", "aimed_mortar", "rockets",
                                          "false_alarm", "assault", "sappers",      NULL};

#define NUMBER(Type, member, about) FIELD(struct Type, member, AS_INT(-1000, 1000), .help = (about))
#define COUNT(Type, member, about) FIELD(struct Type, member, AS_INT(0, 1000), .help = (about))
#define DIVISOR(Type, member, about) FIELD(struct Type, member, AS_INT(1, 1000), .help = (about))
#define HALVES(Type, member, about) \
    FIELD(struct Type, member, AS_DECIMAL(-100 * WHOLE, 100 * WHOLE), .help = (about))
#define THROWN(Type, member, about) FIELD(struct Type, member, AS_DICE, .help = (about))
#define FLAG(Type, member, about) FIELD(struct Type, member, AS_BOOL, .help = (about))
#define TOPS(Type, member, words, die)                                 \
    ARRAY_FIELD(struct Type, member, AS_INT(0, 1000), .keys = (words), \
                .help = "the highest " die " for this")
#define EACH_HAS(Type, member, words, about) \
    ARRAY_FIELD(struct Type, member, AS_INT(-100, 100), .keys = (words), .help = (about))
#define ROWS(Type, member, Row, fields) \
    LIST_FIELD(struct Type, member, 100, AS_RECORD(RECORD_OF(Row, fields)), .fewest = 1)
#define UP_TO(Row) NUMBER(Row, up_to, "the top of this row; the last takes all above it too")

static const Field calendar_fields[] = {
    FIELD(struct Calendar, month, AS_INT(1, LONGEST_MONTH), .help = "days in a month"),
    FIELD(struct Calendar, months, AS_INT(1, MOST_MONTHS),
          .help = "the limit, unless a district sets one"),
};
static const Field patrol_fields[] = {
    TOPS(Patrol, table, campaign_patrol_words, "d100"),
    NUMBER(Patrol, discover, "what a d6 must reach to discover, less the unit's FCR"),
    NUMBER(Patrol, vehicle, "added to that in a vehicle"),
    NUMBER(Patrol, sniper, "what a sniper's 2d6 must reach"),
    THROWN(Patrol, guards, "at a cache"),
    HALVES(Patrol, tiredness, "for a contact"),
};
static const Field night_fields[] = {
    TOPS(Night, table, campaign_night_words, "d100"),
    NUMBER(Night, sniper, "what a sniper's 2d6 must reach"),
    THROWN(Night, light_mortar, "halved, for the shells"),
    THROWN(Night, heavy_mortar, "shells"),
    HALVES(Night, tiredness, "for a night of mortars or worse"),
    NUMBER(Night, shell, "what a shell's d10 must reach to cause a casualty"),
};
static const Field guerrilla_fields[] = {
    FIELD(GuerrillaRow, kind, AS_WORD(campaign_kind_words), .help = "who they are"),
    THROWN(GuerrillaRow, men, "how many"),
    THROWN(GuerrillaRow, traps, "their booby traps"),
};
static const Field contact_fields[] = {
    TOPS(Contacts, table, campaign_reason_words, "d12"),
    EACH_HAS(Contacts, modifier, campaign_reason_words, "added to the d10 for the row"),
    ROWS(Contacts, guerrillas, GuerrillaRow, guerrilla_fields),
    TOPS(Contacts, quality, campaign_quality_words, "d6"),
    ARRAY_FIELD(struct Contacts, heavy_weapons, AS_INT(0, 1000),
                .help = "the highest d10 for none, one, two and three"),
    TOPS(Contacts, heavy_kinds, heavy_kind_words, "d4"),
    COUNT(Contacts, led_from, "a group of so many has a leader"),
};
static const Field column_fields[] = {
    UP_TO(TrapColumn),
    ARRAY_FIELD(TrapColumn, shares, AS_PERCENT, .help = "of the ground, at each density"),
};
static const Field trap_fields[] = {
    ROWS(Traps, columns, TrapColumn, column_fields),
    ARRAY_FIELD(struct Traps, met, AS_PERCENT, .keys = campaign_density_words,
                .help = "the chance of meeting a trap"),
    FIELD(struct Traps, features, AS_INT(0, MOST_TRAPPED),
          .help = "features that throw for their density"),
    COUNT(Traps, entered, "of those, how many are on the way in"),
    FIELD(struct Traps, in_each, AS_INT(1, 8), .help = "the traps that lie in a trapped feature"),
};
static const Field firebase_fields[] = {
    THROWN(Firebase, turns, "half hours in the night"),
    EACH_HAS(Firebase, observation, campaign_alert_words, "the level of observation"),
    ARRAY_FIELD(struct Firebase, tiredness, AS_DECIMAL(0, 100 * WHOLE),
                .keys = campaign_alert_words, .help = "for each turn"),
    ARRAY_FIELD(struct Firebase, on_watch, AS_PERCENT, .keys = campaign_alert_words,
                .help = "the share of the men on watch"),
    TOPS(Firebase, quiet, quiet_rows, "d100"),
    TOPS(Firebase, active, active_rows, "d20"),
    THROWN(Firebase, sappers, "how many try to slip in"),
    COUNT(Firebase, rounds, "from a mortar or rockets"),
    FLAG(Firebase, sappers_succeed_below,
         "as printed: a sapper succeeds below the observation level, and is seen above it"),
    THROWN(Firebase, sapper_casualties, "caused by one who gets in, or by a vehicle bomb"),
    NUMBER(Firebase, machine_gun, "what its d6 must reach to cause a casualty"),
    NUMBER(Firebase, vehicle_bomb, "what a d6 must reach for an assault to be a vehicle bomb"),
};
static const Field tired_fields[] = {
    UP_TO(TiredRow),
    NUMBER(TiredRow, motivation, "on initial motivation"),
    NUMBER(TiredRow, modifier, "on observation and firing"),
    FLAG(TiredRow, jumpy, "it raises false alarms"),
    FLAG(TiredRow, for_good, "the loss of motivation stays"),
    FLAG(TiredRow, relieved, "it is relieved of duty"),
};
static const Field tiredness_fields[] = {
    ROWS(Tiredness, rows, TiredRow, tired_fields),
    NUMBER(Tiredness, jumpy, "what a d6 must reach for a false alarm"),
    HALVES(Tiredness, rest, "removed by a day's rest"),
    THROWN(Tiredness, leave, "removed by a day's leave"),
};
static const Field unrest_fields[] = {UP_TO(UnrestRow),
                                      COUNT(UnrestRow, incident, "the sides of the day's die")};
static const Field limit_fields[] = {
    COUNT(Limits, small_by_day, "no large group by day"),
    COUNT(Limits, small_at_night, "nor at night"),
    COUNT(Limits, small_on_tracks, "nor where tracks are followed"),
    COUNT(Limits, no_main_force, "no main force"),
    COUNT(Limits, no_night_assaults, "no night assaults"),
    COUNT(Limits, half_in_bases, "half stay in their bases"),
    COUNT(Limits, no_snipers, "no snipers"),
    COUNT(Limits, all_in_bases, "none outside their bases"),
    COUNT(Limits, no_traps, "no booby traps"),
    COUNT(Limits, defection, "each point over this, one in a hundred defects each day"),
    DIVISOR(Limits, pacified, "the players win"),
};
static const Field alertness_fields[] = {
    HALVES(Alertness, guerrilla, "one killed, captured or defected"),
    HALVES(Alertness, leader, "a leader killed"),
    HALVES(Alertness, found, "a base, cache, tax collector or activist found"),
    HALVES(Alertness, weapon, "a personal weapon lost by them"),
    HALVES(Alertness, heavy_weapon, "a heavy weapon lost by them"),
    HALVES(Alertness, recruit, "a new recruit"),
    ROWS(Alertness, incidents, UnrestRow, unrest_fields),
    SECTION(struct Alertness, limits, limit_fields),
    THROWN(Alertness, small_group, "the largest group that is not large"),
};
static const Field mood_fields[] = {
    UP_TO(MoodRow),
    FIELD(MoodRow, mood, AS_WORD(campaign_mood_words), .help = "how the people feel"),
    FIELD(MoodRow, one_in, AS_INT(1, MOST_POINTS), .optional = true,
          .help = "one in so many joins the guerrillas each day"),
    FIELD(MoodRow, modifier, AS_INT(-100, 100), .optional = true, .help = "the civilian modifier"),
};
static const Field reaction_fields[] = {
    THROWN(Reaction, start, "unless a district sets it"),
    NUMBER(Reaction, killed, "a civilian, policeman or militiaman killed"),
    NUMBER(Reaction, soldier_taken, "a soldier in guerrilla hands"),
    NUMBER(Reaction, mayor, "a mayor killed"),
    NUMBER(Reaction, sabotage, "a road attack or sabotage"),
    NUMBER(Reaction, captured, "a tank or a base captured"),
    NUMBER(Reaction, election, "an election held"),
    COUNT(Reaction, alertness_over,
          "each point of alertness first reached over this takes one off"),
    ROWS(Reaction, moods, MoodRow, mood_fields),
};
static const Field incident_fields[] = {
    TOPS(Incidents, table, campaign_act_words, "d100"),
    THROWN(Incidents, cell_row, "the row of the guerrilla table for a cell's attack"),
    THROWN(Incidents, road_ambush, "guerrillas in a road ambush"),
    THROWN(Incidents, raiders, "guerrillas behind any other attack"),
    NUMBER(Incidents, kill, "what an attack's d6 must reach to kill"),
    THROWN(Incidents, civilians, "who are its target"),
    THROWN(Incidents, rioters, "for each 1,000 people"),
    COUNT(Incidents, village, "the patrol points that a village needs"),
    COUNT(Incidents, town, "and a town"),
    DIVISOR(Incidents, men_in_patrol, "men in a foot patrol, which is one point"),
    EACH_HAS(Incidents, patrol_points, campaign_vehicle_words, "for a unit's vehicle"),
    NUMBER(Incidents, intercept, "what the d10 must reach"),
    DIVISOR(Incidents, rioters_to_a_figure, "the rioters that one figure stands for"),
    NUMBER(Incidents, riot_lost, "the reaction for a riot that soldiers fail to disperse"),
};
static const Field intelligence_fields[] = {
    TOPS(Intelligence, table, campaign_finding_words, "d100"),
    NUMBER(Intelligence, given_away, "the highest d10 that gives an ambush away"),
    NUMBER(Intelligence, culprit, "the lowest that finds a culprit"),
    ARRAY_FIELD(struct Intelligence, comers, AS_PERCENT,
                .help = "the highest d100 for nobody, and for each row die"),
    ARRAY_FIELD(struct Intelligence, row_dice, AS_INT(1, 100),
                .help = "the sides of the die for the guerrilla table"),
    TOPS(Intelligence, prisoner, campaign_telling_words, "d100"),
    COUNT(Intelligence, lead_days, "how long a finding is of use"),
    THROWN(Intelligence, foretold, "days until an incident that a prisoner tells of"),
};
static const Field works_fields[] = {
    DIVISOR(Works, days_per_point, "one unit's days, for each point of a project"),
    COUNT(Works, blocked_days, "to clear a blocked route"),
    COUNT(Works, sabotage_days, "to repair sabotage"),
    COUNT(Works, election_every, "days between elections"),
    DIVISOR(Works, election_days, "days for which an election is guarded"),
};
static const Field men_fields[] = {THROWN(Men, body, "a soldier's BODY, which he keeps")};
static const Field commander_fields[] = {
    ARRAY_FIELD(struct Commanding, lies_low, AS_INT(0, 1000), .keys = campaign_quality_words,
                .help = "days for which such a band cannot be sent again"),
    NUMBER(Commanding, slip_away, "what a d6 must reach to slip away, plus the unit's FCR"),
    EACH_HAS(Commanding, fieldcraft, campaign_quality_words, "added to that d6 for such a band"),
    NUMBER(Commanding, ambushed, "added to it in an ambush"),
    HALVES(Commanding, flight, "the alertness that a band adds by slipping away"),
};
static const Field casualty_fields[] = {
    DIVISOR(Casualties, killed_in, "one casualty in so many is killed, where nothing else says"),
    THROWN(Casualties, recovery, "days until a wounded man is back"),
    COUNT(Casualties, civilians_near, "civilians at risk in a battle in a settlement"),
    DIVISOR(Casualties, civilian_in, "one in so many of them is killed"),
};
static const Field month_fields[] = {
    DIVISOR(MonthEnd, batch, "a d6 of men come for every so many missing"),
    NUMBER(MonthEnd, replaced, "what a d6 must reach for each of the rest"),
    DIVISOR(MonthEnd, experience_months, "months between rises in rating"),
    COUNT(MonthEnd, no_gain_from, "replacements in the month that stop a rise"),
    COUNT(MonthEnd, loses_gains_from, "replacements in a month that lose all gains"),
};
static const Field ground_fields[] = {
    FIELD(Ground, kind, AS_RECORD(&terrain_kind_record), .flatten = true),
    FIELD(Ground, ground, AS_WORD(theme_words),
          .help = "what it is, and the ground for a battle there"),
};
static const Field values_fields[] = {
    SECTION(Values, calendar, calendar_fields),
    SECTION(Values, patrol, patrol_fields),
    SECTION(Values, night, night_fields),
    SECTION(Values, contact, contact_fields),
    SECTION(Values, traps, trap_fields),
    SECTION(Values, firebase, firebase_fields),
    SECTION(Values, tiredness, tiredness_fields),
    SECTION(Values, alertness, alertness_fields),
    SECTION(Values, reaction, reaction_fields),
    SECTION(Values, incidents, incident_fields),
    SECTION(Values, intelligence, intelligence_fields),
    SECTION(Values, works, works_fields),
    SECTION(Values, men, men_fields),
    SECTION(Values, commander, commander_fields),
    SECTION(Values, casualties, casualty_fields),
    SECTION(Values, month_end, month_fields),
    LIST_FIELD(Values, terrain, MOST_TERRAIN_KINDS, AS_RECORD(RECORD_OF(Ground, ground_fields)),
               .defines = SPACE_TERRAIN_KIND),
    LIST_FIELD(Values, battles, 16, AS_RECORD(&mapping_record), .defines = SPACE_MAPPING,
               .fewest = 1),
    LIST_FIELD(Values, layouts, 100, AS_RECORD(&layout_record), .defines = SPACE_LAYOUT),
    ARRAY_FIELD(Values, small_games, AS_RECORD(&small_game_record),
                .keys = &campaign_game_words[ASSAULT_GAME]),
};
const Record campaign_values_record = RECORD(Values, values_fields);

void campaign_check_values(const void *values, const Binder *binder) {
    const Values *rules = values;
    const Bands tables[] = {
        BANDS(rules->patrol.table),
        BANDS(rules->night.table),
        BANDS(rules->contact.table),
        BANDS(rules->contact.quality),
        BANDS(rules->contact.heavy_weapons),
        BANDS(rules->contact.heavy_kinds),
        BANDS(rules->firebase.quiet),
        BANDS(rules->firebase.active),
        BANDS(rules->incidents.table),
        BANDS(rules->intelligence.table),
        BANDS(rules->intelligence.comers),
        BANDS(rules->intelligence.prisoner),
        BANDS_OF_ROWS(rules->traps.columns, up_to),
        BANDS_OF_ROWS(rules->tiredness.rows, up_to),
        BANDS_OF_ROWS(rules->alertness.incidents, up_to),
        BANDS_OF_ROWS(rules->reaction.moods, up_to),
    };
    for (int i = 0; i < COUNT_OF(tables); i++) {
        check_rows_rise(binder, tables[i]);
    }
    check_throw_is_within(binder, &rules->men.body, 1, MOST_BODY);
    EACH (column, rules->traps.columns) {
        int whole = 0;
        for (int density = 0; density < DENSITIES; density++) {
            whole += column->shares[density];
        }
        if (whole != 100) {
            bind_fault(binder, column->shares, "the shares of the ground add up to %d, and not 100",
                       whole);
        }
    }
}

TerrainKinds campaign_terrain_kinds(const void *values) {
    TerrainKinds kinds = TERRAIN_KINDS(((const Values *)values)->terrain);
    kinds.theatre = THEATRE_MAP;
    return kinds;
}
