#include "game/scenario.h"

enum { MOST_CUES = 200 };

static const Field cue_fields[] = {
    FIELD(Cue, at, AS_INT(1, LATEST_TURN), .optional = true,
          .help = "happens as this turn, round or cycle begins"),
    FIELD(Cue, when, AS_NAME(SPACE_TRIGGER), .optional = true,
          .help = "happens the first time that this does"),
    FIELD(Cue, by, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "the trigger counts only for this side"),
    FIELD(Cue, where, AS_NAME(SPACE_TERRAIN), .optional = true,
          .help = "the trigger counts only in this place"),
    FIELD(Cue, after, AS_INT(0, LATEST_TURN), .fallback = "0",
          .help = "turns, rounds or cycles to wait after the trigger"),
    FIELD(Cue, message, AS_TEXT, .optional = true, .help = "what the players are told"),
    FIELD(Cue, tell, AS_NAME(SPACE_SIDE), .optional = true,
          .help = "only this side hears the message"),
    LIST_FIELD(Cue, arrive, MOST_FIGURES, AS_NAME(SPACE_UNIT), .optional = true,
               .help = "reinforcements, which are off the table until then"),
    FIELD(Cue, points, AS_INT(-1000, 1000), .fallback = "0", .help = "victory points to award"),
    FIELD(Cue, to, AS_NAME(SPACE_SIDE), .optional = true, .help = "the side that gets the points"),
    FIELD(Cue, deadline, AS_BOOL, .help = "the game ends, and is judged as at its limit"),
};
static const Record cue_record = RECORD(Cue, cue_fields);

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
    LIST_FIELD(Scenario, events, MOST_CUES, AS_RECORD(&cue_record), .optional = true,
               .help = "timed and triggered events"),
    FIELD(Scenario, backdrop, AS_RECORD(RECORD_OF(Backdrop, backdrop_fields)),
          .help = "a picture to draw under the terrain"),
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

Point side_start(const SidePlan *side, const Table *table, int index, int count) {
    Box box = side->zone.count == 2 ? box_of(side->zone.at[0], side->zone.at[1])
                                    : (Box){{0, 0}, {table->width, table->depth}};
    Length width = box.high.x - box.low.x;
    Length depth = box.high.y - box.low.y;
    Point along = {box.low.x + width * (index + 1) / (count + 1),
                   box.low.y + depth * (index + 1) / (count + 1)};
    if (side->zone.count < 2) {
        return table_nearest_on_edge(table, (Edge)side->edge, along);
    }
    return width >= depth ? (Point){along.x, box.low.y + depth / 2}
                          : (Point){box.low.x + width / 2, along.y};
}

static const Field handicap_fields[] = {
    FIELD(Handicap, motivation, AS_INT(-100, 100), .fallback = "0",
          .help = "added to the side's will to act"),
    FIELD(Handicap, firing, AS_INT(-100, 100), .fallback = "0",
          .help = "added to its skill in spotting and firing"),
};
const Record handicap_record = RECORD(Handicap, handicap_fields);
