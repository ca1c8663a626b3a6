#include "game/scenario.h"

enum { MOST_EVENTS = 200 };

static const Field scenario_event_fields[] = {
    FIELD(ScenarioEvent, at, AS_INT(1, LATEST_TURN), .optional = true,
          .help = "happens as this turn, round or cycle begins"),
    FIELD(ScenarioEvent, when, AS_NAME(SPACE_TRIGGER), .optional = true,
          .help = "happens the first time that this does"),
    FIELD(ScenarioEvent, by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the trigger counts only for this side"),
    FIELD(ScenarioEvent, where, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the trigger counts only in this place"),
    FIELD(ScenarioEvent, after, AS_INT(0, LATEST_TURN), .fallback = "0",
          .help = "turns, rounds or cycles to wait after the trigger"),
    FIELD(ScenarioEvent, message, AS_TEXT, .optional = true, .help = "what the players are told"),
    FIELD(ScenarioEvent, tell, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "only this side hears the message"),
    LIST_FIELD(ScenarioEvent, arrive, MOST_FIGURES, AS_NAME(SPACE_UNIT), .optional = true,
               .help = "reinforcements, which are off the table until then"),
    FIELD(ScenarioEvent, points, AS_INT(-1000, 1000), .fallback = "0",
          .help = "victory points to award"),
    FIELD(ScenarioEvent, to, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the side that gets the points"),
    FIELD(ScenarioEvent, deadline, AS_BOOL, .help = "the game ends, and is judged as at its limit"),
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
};
const Record side_plan_record = RECORD(SidePlan, side_plan_fields);

static const Field handicap_fields[] = {
    FIELD(Handicap, motivation, AS_INT(-100, 100), .fallback = "0",
          .help = "added to the side's will to act"),
    FIELD(Handicap, firing, AS_INT(-100, 100), .fallback = "0",
          .help = "added to its skill in spotting and firing"),
};
const Record handicap_record = RECORD(Handicap, handicap_fields);
