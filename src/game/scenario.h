// The keys that every scenario has. A rule set's own scenario struct begins with a Scenario.
#pragma once

#include "game/lessons.h"
#include "table/terrain.h"

#define SPACE_SIDE "side"
#define SPACE_UNIT "unit" // what a scenario's forces list: a squad, a figure, a group
#define SPACE_PIECE "piece"
#define SPACE_PLAYER "player" // those who share the first side of a campaign
#define SPACE_TRIGGER "trigger"
#define SPACE_ENDING "ending"

enum { SIDES = 2, MOST_FIGURES = 1000, MOST_TURNS = 1000, MOST_POINTS = 1000000 };

// A campaign's turns are days, so its clock runs further than a skirmish's.
enum { MOST_MONTHS = 120, LONGEST_MONTH = 31, LATEST_TURN = MOST_MONTHS * LONGEST_MONTH };

static inline int other_side(int side) {
    return 1 - side;
}

// Something that happens at a set time, or some time after a trigger.
typedef struct ScenarioEvent {
    int at;
    int when, by, where;
    int after;

    const char *message;
    int tell;
    LIST(int) arrive; // units
    int points, to;
    bool deadline;
} ScenarioEvent;

// A picture that a screen draws under the terrain.
typedef struct Backdrop {
    const char *picture; // a data: address, or NULL for none
    Point at;            // its top left corner
    SHORT_LIST(Length, 2) size;
} Backdrop;

typedef struct Scenario {
    const char *rules;
    const char *title;
    const char *briefing;
    TablePlan ground;
    LIST(ScenarioEvent) events;
    Backdrop backdrop;
    LIST(Lesson) lessons;
} Scenario;
extern const Record scenario_record;

// A rule set's own record for a side begins with this one, flattened.
typedef struct SidePlan {
    const char *name;
    int edge;                  // its home edge, or NONE
    SHORT_LIST(Point, 2) zone; // opposite corners; or empty
    const char *briefing;
} SidePlan;
extern const Record side_plan_record;

// What tiredness, or anything else, takes off a side's throws. Each rule set says in what units.
typedef struct Handicap {
    int motivation, firing;
} Handicap;
extern const Record handicap_record;

#define SIDES_FIELD(Type, side_record)                                      \
    ARRAY_FIELD(Type, sides, AS_RECORD(side_record), .defines = SPACE_SIDE, \
                .help = "the two sides, each with its name and forces")
