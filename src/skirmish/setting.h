// What every skirmish scenario says, and what is worked out from it at load.
#pragma once

#include "game/play.h"
#include "skirmish/linked_games.h"
#include "skirmish/lists.h"

enum { MOST_OBJECTIVES = 20, MOST_TASKS = 200 };

typedef enum ObjectiveKind {
    OBJECTIVE_HOLD,
    OBJECTIVE_REACH,
    OBJECTIVE_LEAVE,
    OBJECTIVE_DESTROY,
    OBJECTIVE_CAPTURE,
    OBJECTIVE_PROTECT,
    OBJECTIVE_SURVIVE,
} ObjectiveKind;
extern const char *const objective_words[];

// As it is written, any number may be NONE. SkirmishSetting has it with its defaults filled in.
typedef struct Objective {
    int kind;
    int side; // the only side that scores for it; for one that is held, it may be NONE
    int site, piece, edge;
    int figures; // the fewest that will do
    int points;
    int held_by; // who has it on a tie, or NONE
    bool each, secret;

    // Worked out at load.
    const char *object; // of its verb: "the well", "by the north edge"
    int task;           // that destroys its site, or NONE
} Objective;
extern const Record objective_record; // all its keys but `points`

typedef struct TaskPlan {
    const char *name;
    int where, by, turns, chance, points;
    int needs, carry_to;

    int objective; // worked out at load: the one whose site this destroys, or NONE
} TaskPlan;
extern const Record task_record;

// A rule set's scenario struct begins with this.
typedef struct SkirmishScenario {
    Scenario scenario;
    LIST(Objective) objectives;
    LIST(TaskPlan) tasks;
    struct Limits {
        int turns;
    } limits;
    LinkedGames linked;
} SkirmishScenario;

// The keys of those members, for the rule set's table of fields.
#define SCENARIO_FIELD                                                                     \
    FIELD(SkirmishScenario, scenario, AS_RECORD(&scenario_record), .flatten = true),       \
        FIELD(SkirmishScenario, linked, AS_RECORD(&linked_games_record), .flatten = true), \
        LIST_FIELD(SkirmishScenario, tasks, MOST_TASKS, AS_RECORD(&task_record),           \
                   .defines = SPACE_TASK, .optional = true, .help = "work to be done at a place")
#define OBJECTIVES_FIELD(fields, words)                       \
    LIST_FIELD(SkirmishScenario, objectives, MOST_OBJECTIVES, \
               AS_RECORD(RECORD_OF(Objective, fields)), .optional = true, .help = (words))
// `key` is the rule book's word for turns, and `rule` is the path of the usual limit.
#define LIMITS_FIELD(key, rule)                                                            \
    FIELD(SkirmishScenario, limits,                                                        \
          AS_RECORD((&(const Record){                                                      \
              sizeof(struct Limits),                                                       \
              &(const Field)FIELD_CALLED(key, struct Limits, turns, AS_INT(1, MOST_TURNS), \
                                         .optional = true, .overrides = (rule),            \
                                         .help = "the game ends after so many"),           \
              1})))

// The keys of an Objective, or of a struct that begins with one. The arguments finish `points`.
#define OBJECTIVE_FIELDS(...)                                                                \
    {"objective", AS_RECORD(&objective_record), .flatten = true, .size = sizeof(Objective)}, \
        FIELD(Objective, points, AS_INT(0, 10000), .help = "what it is worth at the end",    \
              __VA_ARGS__)

// What it takes to hold a site.
typedef struct Holding {
    Length reach;      // those this near to it are there
    const char *words; // who counts, for a person at a real table: "active men"
    // Optional. How many men a piece in play counts as; otherwise one.
    int (*men)(const Play *play, int piece);
    int usual_points; // for an objective that gives none
} Holding;

// For rules in which figures take up room. Each is measured between centres.
typedef struct Bases {
    Length base;    // across one
    Length chain;   // friends this near are linked
    Length contact; // enemies this near fight
} Bases;

typedef struct SkirmishSetting {
    int turns;
    LIST(int) troops[SIDES]; // the pieces that fight: figures, or units
    Holding holding;
    Bases bases;

    Span traps; // their pieces, with a plan and a TrapStatus for each: see traps.h
    const struct TrapPlan *trap_plans;
    size_t traps_at;

    int strength[SIDES];               // in men; for rules in which each of the troops is not one
    const struct Mover *movers[SIDES]; // optional: to check that each side can get to its tasks

    // These are filled once RuleSet.prepare is done.
    LIST(const Objective *) written;
    LIST(Objective) objectives;
    LIST(TaskPlan) tasks; // the scenario's, and then one for each site that is to be destroyed
    Pieces *named;        // for each name in SPACE_TROOPS
    bool has_aims;        // any task, or any objective but a place to hold in plain sight
    int work_verb, depart_verb;
    size_t objectives_at, tasks_at, departures_at; // each is 0 if the scenario does not need it
} SkirmishSetting;

// For RuleSet.prepare, which calls this first. The result is also `game->skirmish`.
SkirmishSetting *skirmish_prepare(Game *game, int usual_turns);
// As game_add_piece, for one that fights.
int skirmish_add_troops(Game *game, Piece piece);

// For rules whose scenarios list their own objectives along with these.
void skirmish_add_objective(Game *game, const Objective *written);

// Each reports a fault if it must, and then returns false.
bool check_home_edge(const Game *game, int side, const Binder *binder);
bool check_figure_count(const Game *game, int figures, const Binder *binder);

// For RuleSet.validate: the turn is within its limit, and whatever is on the table has a place.
const char *skirmish_validate(const Play *play);

static inline const SkirmishScenario *skirmish_scenario(const Game *game) {
    return (const SkirmishScenario *)game->scenario;
}

static inline int turn_limit(const Game *game) {
    return game->skirmish->turns;
}

// The limit, or the turn before a deadline that is running.
int last_turn(const Play *play);
