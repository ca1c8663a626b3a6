// Finding the value that gives a side a wanted score. docs/playtesting.md describes the method.
#pragma once

#include "playtest/parameter.h"

typedef enum Finding {
    TARGET_MET,
    ALWAYS_TOO_LOW, // the side scores too little at every value tried
    ALWAYS_TOO_HIGH,
    TARGET_JUMPED, // it lies between two values, and near neither
} Finding;

typedef struct Balance {
    Simulation simulation; // whose `games` are the budget
    Parameter parameter;
    int side;
    double target;

    Tally *trials;      // one for each value, of no games if it was never tried
    int best;           // the index of a value
    Tally confirmation; // of the best, on fresh dice
    Finding finding;
    int64_t games; // spent in all
    struct Balancing *progress;
} Balance;

enum { FEWEST_BALANCE_GAMES = 100 };

bool balance_run(Balance *balance, Arena *arena, Faults *faults);

// The same in slices. Returns whether it is finished. If its monitor is cancelled, it soon is, with
// the trials so far and perhaps no games of confirmation.
bool balance_advance(Balance *balance, Slice slice, Arena *arena, Faults *faults);
