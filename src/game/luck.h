// Each side's throws against what was to be expected.
#pragma once

#include "game/log.h"

// A side's tests, or its other throws of one kind of dice.
typedef struct LuckRow {
    int side; // NONE for the umpire's throws
    bool tests;
    Handful dice; // these two are not set for tests
    int keep;
    int throws;
    int64_t got; // tests passed, or the sum of all the throws
    double expected, variance;
} LuckRow;

// By side, with the umpire last; and for each side, tests first.
typedef LIST(LuckRow) Luck;

// Counts only the throws that the viewers may see. Tests that could go only one way are left out.
Luck luck_reckon(Events events, Audience viewers, Arena *arena);

// How far above expectation, in standard deviations.
double luck_score(const LuckRow *row);
