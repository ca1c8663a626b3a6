// A simulation for each value of one parameter, or each pair of values of two. All share their
// dice.
#pragma once

#include "playtest/parameter.h"

enum { MOST_PARAMETERS = 2, MOST_SWEEP_POINTS = 2500 };

typedef struct SweepPoint {
    int values[MOST_PARAMETERS]; // an index for each parameter
    Tally tally;
} SweepPoint;

typedef struct Sweep {
    Simulation simulation;
    SHORT_LIST(Parameter, MOST_PARAMETERS) parameters;
    LIST(SweepPoint) points; // the last parameter changes fastest

    int checked, played; // points
    VariantRun variant;
} Sweep;

// Fills the points. Every variant is loaded before any is played, so that a fault comes at once.
bool sweep_run(Sweep *sweep, Arena *arena, Faults *faults);

// The same in slices. Returns whether it is finished, as it soon is once its monitor is cancelled.
bool sweep_advance(Sweep *sweep, Slice slice, Arena *arena, Faults *faults);
