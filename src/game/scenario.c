#include "game/scenario.h"

enum { MOST_EVENTS = 200, MOST_ROWS = 100 };

static const Field effect_fields[] = {
    FIELD(EventEffect, message, AS_TEXT, .optional = true, .help = "what the players are told"),
    FIELD(EventEffect, tell, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "only this side hears the message"),
    LIST_FIELD(EventEffect, arrive, MOST_FIGURES, AS_NAME(SPACE_UNIT), .optional = true,
               .help = "reinforcements, which are off the table until then"),
    LIST_FIELD(EventEffect, remove, MOST_FIGURES, AS_NAME(SPACE_TROOPS), .optional = true,
               .help = "these leave the table, and are not casualties"),
    LIST_FIELD(EventEffect, reveal, MOST_FIGURES, AS_NAME(SPACE_TROOPS), .optional = true,
               .help = "these are shown to the enemy"),
    FIELD(EventEffect, set, AS_CHANGES, .optional = true, .help = "rule values from then on"),
    FIELD(EventEffect, points, AS_INT(-1000, 1000), .fallback = "0",
          .help = "victory points to award"),
    FIELD(EventEffect, to, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side that gets the points"),
    FIELD(EventEffect, deadline, AS_BOOL, .help = "the game ends, and is judged as at its limit"),
};
static const Record effect_record = RECORD(EventEffect, effect_fields);

static const Field row_fields[] = {
    FIELD(EventRow, weight, AS_INT(1, 1000), .fallback = "1", .help = "its share of the chances"),
    FIELD(EventRow, effect, AS_RECORD(&effect_record), .flatten = true),
};

static const Field scenario_event_fields[] = {
    FIELD(ScenarioEvent, at, AS_NUMBER_OR_DICE(1, LATEST_TURN), .optional = true,
          .help = "happens as this turn, round or cycle begins; dice are thrown in secret"),
    FIELD(ScenarioEvent, when, AS_NAME(SPACE_TRIGGER), .optional = true,
          .help = "or else it happens when this does"),
    FIELD(ScenarioEvent, by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the trigger counts only for this side"),
    FIELD(ScenarioEvent, where, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the trigger counts only in this place"),
    FIELD(ScenarioEvent, piece, AS_NAME(SPACE_TROOPS), .optional = true,
          .help = "who is lost, or who enters"),
    FIELD(ScenarioEvent, task, AS_NAME(SPACE_TASK), .optional = true,
          .help = "the task that is finished"),
    FIELD(ScenarioEvent, count, AS_INT(1, MOST_FIGURES), .fallback = "1",
          .help = "it waits for the trigger to happen so often, or for so many losses"),
    FIELD(ScenarioEvent, after, AS_INT(0, LATEST_TURN), .fallback = "0",
          .help = "turns, rounds or cycles to wait after the trigger"),
    FIELD(ScenarioEvent, every, AS_INT(1, LATEST_TURN), .optional = true,
          .help = "it comes round again after so many turns, rounds or cycles"),
    FIELD(ScenarioEvent, chance, AS_PERCENT, .fallback = "100",
          .help = "in 100 that it happens, thrown in secret each time that it is due"),
    FIELD(ScenarioEvent, effect, AS_RECORD(&effect_record), .flatten = true),
    LIST_FIELD(ScenarioEvent, one_of, MOST_ROWS, AS_RECORD(RECORD_OF(EventRow, row_fields)),
               .optional = true, .help = "a table, of which one row is drawn in secret"),
};
static const Record scenario_event_record = RECORD(ScenarioEvent, scenario_event_fields);

static const Field backdrop_fields[] = {
    FIELD(Backdrop, picture, AS_TEXT, .optional = true,
          .help = "a PNG, JPEG or WebP picture, as a data: address"),
    FIELD(Backdrop, at, AS_POINT, .fallback = "0,0", .help = "its top left corner"),
    SHORT_LIST_FIELD(Backdrop, size, AS_LENGTH(INCH, 2 * LONGEST_TABLE_SIDE), .optional = true,
                     .help = "its width and depth; by default, the table's"),
};

static const Field scenario_fields[] = {
    FIELD(Scenario, rules, AS_TEXT, .help = "the rule set"),
    FIELD(Scenario, title, AS_TEXT, .fallback = "Untitled", .help = "what the game is called"),
    FIELD(Scenario, briefing, AS_TEXT, .optional = true, .help = "what every player is told"),
    FIELD(Scenario, ground, AS_RECORD(&table_plan_record), .flatten = true),
    LIST_FIELD(Scenario, events, MOST_EVENTS, AS_RECORD(&scenario_event_record), .optional = true,
               .help = "timed and triggered events"),
    FIELD(Scenario, backdrop, AS_RECORD(RECORD_OF(Backdrop, backdrop_fields)),
          .help = "a picture to draw under the terrain"),
    LIST_FIELD(Scenario, lessons, MOST_LESSONS, AS_RECORD(&lesson_record), .optional = true,
               .help = "what the first side's player is taught as he plays"),
};
const Record scenario_record = RECORD(Scenario, scenario_fields);

static const Field side_plan_fields[] = {
    FIELD(SidePlan, name, AS_TEXT, .help = "what the side is called"),
    FIELD(SidePlan, edge, AS_WORD(edge_words), .optional = true, .help = "its home edge"),
    SHORT_LIST_FIELD(SidePlan, zone, AS_POINT, .fewest = 2, .optional = true,
                     .help =
                         "two corners of the zone where those with no place of their own start"),
    FIELD(SidePlan, briefing, AS_TEXT, .optional = true, .help = "what only this side is told"),
    FIELD(SidePlan, civilians, AS_BOOL,
          .help = "the script does not attack them, and has them stand where they are"),
};
const Record side_plan_record = RECORD(SidePlan, side_plan_fields);

static const Field handicap_fields[] = {
    FIELD(Handicap, motivation, AS_INT(-100, 100), .fallback = "0",
          .help = "added to the side's will to act"),
    FIELD(Handicap, firing, AS_INT(-100, 100), .fallback = "0",
          .help = "added to its skill in spotting and firing"),
};
const Record handicap_record = RECORD(Handicap, handicap_fields);
