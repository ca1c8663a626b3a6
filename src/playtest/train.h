// Fits the searching player's evaluation to games that the computer plays against itself.
#pragma once

#include "players/evaluation.h"
#include "playtest/monitor.h"

typedef struct Training {
    LIST(Game *) scenarios; // all of which can be learned, under the same rules
    uint64_t seed;
    int games;        // in all, taking the scenarios in turn
    int threads;      // 0 for one on each core
    Monitor *monitor; // or NULL
} Training;

// Of the last tenth of the games, each judged before it was learned from: the mean square of the
// miss between a position's score and the game's final one, where a win is 1.
typedef struct Misses {
    int64_t positions;
    double learned, by_lead;
} Misses;

// For the first of the scenarios. One seed gives one result at any number of threads. It stops at
// once if a user's rules fail: see game/failure.h.
Evaluation *train(const Training *training, Misses *misses);
