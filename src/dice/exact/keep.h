// The highest few of many like dice.
#pragma once

#include "dice/exact/forecast.h"

typedef struct Keeping {
    int dice, kept; // at least one is kept, and at least one dropped
    // What each of the die's values scores when it is kept; NULL if it scores itself.
    const int64_t *scores;
} Keeping;

// The die is in lowest terms, as distribution_close leaves it.
Distribution distribution_keep(const Distribution *die, Keeping keeping);

// `scored` is the outline of one die's score. `ranks` is how many values the die has.
Outline keep_outline(Outline scored, Keeping keeping);
Cost keep_cost(Outline scored, double ranks, Keeping keeping);
