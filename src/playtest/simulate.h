// Many games between computer players. One seed gives one result at any thread count.
#pragma once

#include "platform/threads.h"
#include "playtest/monitor.h"
#include "playtest/statistics.h"
#include "umpire/umpire.h"

enum { MOST_GAMES = 1000000000, MOST_ENDINGS = 16 };

// A game that runs longer than this is counted as unfinished.
enum { MOST_ACTIONS_IN_GAME = 1000000 };

// How one game went.
typedef struct Outcome {
    int number;         // from 1
    int winner, ending; // each may be NONE
    int turns, actions;
    int casualties[SIDES], points[SIDES];
} Outcome;

typedef struct Simulation {
    const Game *game;
    Player players[SIDES];
    uint64_t seed;
    int games;
    int threads; // 0 for one on each core

    int skipped;      // the games before the first to be played
    Monitor *monitor; // or NULL

    // Optional. Told of each game in order, on the thread that began the run.
    void (*on_game)(void *context, const Outcome *outcome);
    void *context;

    const Node *weights; // a user's, for a searching player; or NULL for those that are shipped
} Simulation;

typedef struct SideTally {
    int wins;
    int first_win; // the number of a game to look at, from 1; or 0
    Sample casualties, points;
} SideTally;

typedef struct Tally {
    int games, draws, unfinished;
    SideTally sides[SIDES];
    int endings[MOST_ENDINGS];
    Sample turns, actions;
    uint64_t digest; // of every game's final state
} Tally;

// With the evaluation that its players need.
Chooser *simulation_chooser(const Simulation *simulation);

// It stops at once if a user's rules fail, or already have: see game/failure.h.
Tally simulate(const Simulation *simulation);

// The same in slices. It is finished once all are played, or its monitor is cancelled.
typedef struct SimulationRun SimulationRun;
SimulationRun *simulation_start(const Simulation *simulation);
bool simulation_advance(SimulationRun *run, Slice slice); // returns whether it is finished
Tally simulation_finish(SimulationRun *run);              // frees it

void tally_merge(Tally *tally, const Tally *other);

static inline Rate tally_rate(const Tally *tally, int side) {
    return rate_of(tally->sides[side].wins, tally->games);
}

// The seed with which game `number`, from 1, is played.
uint64_t simulation_seed_of(const Simulation *simulation, int number);

// Dice that have had no part in the simulation, for confirming what it seemed to show.
uint64_t simulation_fresh_seed(const Simulation *simulation);

// One of the games, played under an umpire, so that it can be kept.
Umpire *simulation_replay(const Simulation *simulation, int number, Faults *faults);
