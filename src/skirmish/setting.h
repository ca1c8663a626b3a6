// What every skirmish scenario says, and what is worked out from it at load.
#pragma once

#include "game/play.h"
#include "skirmish/linked_games.h"
#include "skirmish/lists.h"

enum { MOST_OBJECTIVES = 20 };

typedef struct Objective {
    int site, points;
    int side;    // the only side that scores for it, or NONE
    int held_by; // who has it on a tie, or NONE
    int figures; // the fewest that will do
    int kind;    // from the rule set's own list, in which 0 is to hold it
} Objective;

// A rule set's scenario struct begins with this.
typedef struct SkirmishScenario {
    Scenario scenario;
    LIST(Objective) objectives;
    struct Limits {
        int turns;
    } limits;
    LinkedGames linked;
} SkirmishScenario;

// The keys of those members, for the rule set's table of fields.
#define SCENARIO_FIELD                                                               \
    FIELD(SkirmishScenario, scenario, AS_RECORD(&scenario_record), .flatten = true), \
        FIELD(SkirmishScenario, linked, AS_RECORD(&linked_games_record), .flatten = true)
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

// The usual keys of an objective that scores at the end. The arguments finish the field `points`.
#define HOLDING_FIELDS(...)                                                                        \
    FIELD(Objective, site, AS_NAME(SPACE_TERRAIN), .help = "the place to hold"),                   \
        FIELD(Objective, points, AS_INT(0, 10000), .help = "for having more men there at the end", \
              __VA_ARGS__),                                                                        \
        FIELD(Objective, side, AS_NAME(SPACE_SIDE), .optional = true,                              \
              .help = "only this side scores for it"),                                             \
        FIELD(Objective, held_by, AS_NAME(SPACE_SIDE), .optional = true,                           \
              .help = "who has it, unless the enemy has more men there")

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
} SkirmishSetting;

// For RuleSet.prepare, which calls this first. The result is also `game->skirmish`.
SkirmishSetting *skirmish_prepare(Game *game, int usual_turns);
// As game_add_piece, for one that fights.
int skirmish_add_troops(Game *game, Piece piece);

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
