// A simulation for each value of one knob, or each pair of values of two. All share their dice.
#pragma once

#include "playtest/knob.h"

enum { MOST_KNOBS = 2, MOST_SWEEP_POINTS = 2500 };

typedef struct SweepPoint {
    int values[MOST_KNOBS]; // an index for each knob
    Tally tally;
} SweepPoint;

typedef struct Sweep {
    Simulation simulation;
    SHORT_LIST(Knob, MOST_KNOBS) knobs;
    LIST(SweepPoint) points; // the last knob turns fastest
} Sweep;

// Fills the points. Every variant is loaded before any is played, so that a fault comes at once.
bool sweep_run(Sweep *sweep, Arena *arena, Faults *faults);
