// All that a playtest finds out about a scenario. docs/playtesting.md describes each part.
#pragma once

#include "playtest/simulate.h"

enum { HEAT_CELLS_A_SIDE = 24, HEAT_CELLS = HEAT_CELLS_A_SIDE * HEAT_CELLS_A_SIDE };

// How many games had each figure, from 0. The last also counts all above it.
typedef struct Histogram {
    int counts[LATEST_TURN + 1];
} Histogram;

typedef struct Example {
    const char *title; // "The shortest"
    Outcome outcome;
} Example;

// What was seen in the first few games, which are played again and watched.
typedef struct Observations {
    int games;
    int fell[SIDES][HEAT_CELLS], fired[SIDES][HEAT_CELLS];
    bool *is_used; // for each verb
    Strings unused_verbs;
} Observations;

typedef struct Sensitivity {
    const Bound *ruling;
    const char *setting, *value; // as changed
    double shift, margin;        // in the first side's score, and its 95% margin
} Sensitivity;

typedef struct Rulings {
    int tried, screening_games, games;
    LIST(const Bound *) idle;  // changing it changed none of the screening games
    LIST(Sensitivity) largest; // the greatest shift first
} Rulings;

// Give it a simulation, and leave the rest zeroed.
typedef struct Study {
    Simulation simulation;
    Arena arena;
    Tally tally;
    Histogram turns, casualties[SIDES];
    LIST(Example) examples;
    Observations observations;
    Rulings rulings;
    Tally stronger; // with a quick search on both sides; of no games if that would take too long
    bool is_cut_short;
    struct StudyProgress *progress;
} Study;

// Returns whether it is finished, as it must be before it is freed. If the simulation's monitor is
// cancelled, it soon finishes, and keeps the parts that were done.
bool study_advance(Study *study, Slice slice);
void study_free(Study *study);

// observations.c
bool observations_advance(Observations *observations, const Simulation *simulation, Arena *arena,
                          Slice slice);

// rulings.c
typedef struct Ranking Ranking;
Ranking *ranking_start(Rulings *rulings, const Simulation *simulation, Arena *arena);
bool ranking_advance(Ranking *ranking, Slice slice);
