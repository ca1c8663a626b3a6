// Trying an action on a copy of what a side knows, once for each way that its procedures can come
// out. This is how the rules give odds, and an opponent, without being asked for either.
#pragma once

#include "script/battle.h"
#include "skirmish/lines.h"
#include "skirmish/tactics.h"

// Answers about the table that stand in for the map's.
typedef struct Supposing {
    Length range; // between any two pieces; NONE to use the map
    int target;
    int cover;            // the target's
    int arc, targets_arc; // in which each has the other
} Supposing;

// A procedure, as it was called.
typedef struct Throwing {
    const ScriptProcedure *procedure;
    int input[MOST_TRAITS];
} Throwing;

enum { MOST_FORKS = 16 };

typedef struct Trial {
    Supposing supposing;
    bool skips_preliminaries; // the phase's `before`
    bool throws_dice;         // and does not take each outcome in turn

    struct Fork {
        int taken, count;
    } forks[MOST_FORKS];
    int depth, length;
    int64_t chance; // of the path so far

    // What came of it.
    Throwing first;
    Length allowance; // of the actor's move
    bool is_inexact;  // dice were thrown
} Trial;

size_t trials_memo_size(void);

// What was chosen in a position, by the digest of what the side knew of it. Playtests open alike,
// and so do a search's play-outs.
typedef struct KeptChoice {
    uint64_t digest;
    Option choice;
} KeptChoice;

// Its place in the memo, which may hold another.
KeptChoice *kept_choice_for(const Play *play, uint64_t digest);

// For a procedure's call. Returns false if it must be run with dice.
bool trial_result(Run *run, const ScriptProcedure *procedure, const int *input, int *result);

// The first that the action would call. Returns false if there is none, or if its odds are too much
// work.
bool first_procedure_of(Run *run, const Action *action, Throwing *throwing);

// Says what a state that the action has led to is worth.
typedef struct Judge {
    int (*worth)(void *context, const Play *after);
    void *context;
} Judge;

typedef struct Expectation {
    int worth;
    Length allowance;
} Expectation;

// A state, and its chance.
typedef struct Outset {
    State *state;
    int64_t chance;
} Outset;

// The ways in which a piece's go may open, which are the same whatever it is then to do. There are
// none if it has begun, or if they cannot be listed.
enum { MOST_OUTSETS = 4 };
typedef SHORT_LIST(Outset, MOST_OUTSETS) Outsets;

Outsets outsets_of(Run *run, int piece);
void outsets_free(Outsets *outsets);

// On the map. `scratch` is room for a state.
Expectation expect_of(Run *run, const Outsets *outsets, const Action *action, Judge judge,
                      State *scratch);

static const Supposing ON_THE_MAP = {NONE};

// How a side stands, less how the other does, in hundredths of a point.
int standing_of(const Play *play, int side);

// The same, after an attack. Where no field has a `worth`, any change to the target counts a
// little.
int standing_after(const Play *before, const Play *after, const Action *action);

// What one piece's best attack on another would gain, with both as they began the game, under the
// values now in force.
int might_of(const Play *play, int piece, Supposing supposing);

// How much better that attack has become, by a change in the piece's own fields.
int might_gained(const Play *before, const Play *after, int piece, Supposing supposing);

// Whether the action gives its piece an attack that it lacks, as loading does. It needs no map.
bool would_arm(const Play *play, const Action *action, int enemy);

static inline int cover_on(Line line) {
    return line.blocked ? 2 : min_int(line.cover, 2);
}

// 0 for the front, 1 for a flank and 2 for the rear.
static inline int arc_from(const Place *place, Point point) {
    return point_in_arc(point, place->at, place->facing, 45)    ? 0
           : point_in_arc(point, place->at, place->facing, 135) ? 1
                                                                : 2;
}
