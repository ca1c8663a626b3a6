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
typedef struct Sightings {
    int games;
    int fell[SIDES][HEAT_CELLS], fired[SIDES][HEAT_CELLS];
    Strings unused_verbs;
} Sightings;

typedef struct Sensitivity {
    const Bound *ruling;
    const char *setting, *value; // as changed
    double shift, reach;         // in the first side's win rate, give or take
} Sensitivity;

typedef struct Rulings {
    int tried, screening_games, games;
    LIST(const Bound *) idle;     // changing it changed none of the screening games
    LIST(Sensitivity) weightiest; // the greatest shift first
} Rulings;

// Give it a simulation, and leave the rest zeroed.
typedef struct Study {
    Simulation simulation;
    Arena arena;
    Tally tally;
    Histogram turns, casualties[SIDES];
    LIST(Example) examples;
    Sightings sightings;
    Rulings rulings;
    Tally stronger; // with a quick search on both sides; of no games if that would take too long
    bool is_cut_short;
} Study;

// If the simulation's watch is cancelled, it keeps the parts that were finished.
void study_run(Study *study);
void study_free(Study *study);

// sightings.c
void sightings_gather(Sightings *sightings, const Simulation *simulation, Arena *arena);

// rulings.c
void rulings_weigh(Rulings *rulings, const Simulation *simulation, Arena *arena);
