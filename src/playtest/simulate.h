// Many games between computer players. One seed gives one result at any thread count.
#pragma once

#include "players/player.h"
#include "playtest/statistics.h"

enum { MOST_GAMES = 1000000000, MOST_THREADS = 1024, MOST_ENDINGS = 16 };

// A game that runs longer than this is counted as unfinished.
enum { MOST_ACTIONS_IN_GAME = 1000000 };

typedef struct Simulation {
    const Game *game;
    Player players[SIDES];
    uint64_t seed;
    int games;
    int threads; // 0 for one on each core

    // Optional. Called now and then, always on the caller's thread.
    void (*progress)(int done, int games);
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

Tally simulate(const Simulation *simulation);

// The seed with which game `number`, from 1, is played.
uint64_t simulation_seed_of(const Simulation *simulation, int number);
