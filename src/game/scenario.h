// The keys that every scenario has. A rule set's own scenario struct begins with a Scenario.
#pragma once

#include "base/node.h"
#include "game/lessons.h"
#include "table/terrain.h"

#define SPACE_SIDE "side"
#define SPACE_UNIT "unit" // what a scenario's forces list: a squad, a figure, a group
#define SPACE_PIECE "piece"
#define SPACE_PLAYER "player"        // those who share the first side of a campaign
#define SPACE_TROOPS "unit or piece" // the units, and then the pieces
#define SPACE_TASK "task"
#define SPACE_TRIGGER "trigger"
#define SPACE_ENDING "ending"

enum { SIDES = 2, MOST_FIGURES = 1000, MOST_TURNS = 1000, MOST_POINTS = 1000000 };

// A campaign's turns are days, so its clock runs further than a skirmish's.
enum { MOST_MONTHS = 120, LONGEST_MONTH = 31, LATEST_TURN = MOST_MONTHS * LONGEST_MONTH };

static inline int other_side(int side) {
    return 1 - side;
}

// What an event does.
typedef struct EventEffect {
    const char *message;
    int tell;
    LIST(int) arrive;         // units
    LIST(int) remove, reveal; // in SPACE_TROOPS
    const Node *set;
    int points, to;
    bool deadline;

    int change; // worked out at load: which of the scenario's `set`s this has
} EventEffect;

// A row of an event's table.
typedef struct EventRow {
    int weight;
    EventEffect effect;
} EventRow;

// Something that happens at a set time, or some time after a trigger.
typedef struct ScenarioEvent {
    Handful at;
    int when, by, where, piece, task, count;
    int after, every, chance;
    EventEffect effect;
    LIST(EventRow) one_of;
} ScenarioEvent;

static inline bool event_is_timed(const ScenarioEvent *event) {
    return event->at.sides > 0;
}

// Whether no dice say when or whether it happens.
static inline bool event_is_certain(const ScenarioEvent *event) {
    return event->at.count == 0 && event->chance == 100;
}

// Effect 0 is the event's own, and the rest are its rows'.
static inline EventEffect *event_effect(const ScenarioEvent *event, int index) {
    return index == 0 ? (EventEffect *)&event->effect : &event->one_of.at[index - 1].effect;
}

// Runs `effect` over all that an event may do.
// NOLINTBEGIN(bugprone-macro-parentheses): `effect` is declared here
#define EACH_EFFECT(effect, event)                                                          \
    for (int effect##_index = 0; effect##_index <= (event)->one_of.count; effect##_index++) \
        for (EventEffect *effect = event_effect(event, effect##_index); effect; effect = NULL)
// NOLINTEND(bugprone-macro-parentheses)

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
    bool civilians;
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
