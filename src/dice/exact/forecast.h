// What a calculation would cost, known before any of it is done. Forecasts choose between methods,
// and let a hopeless query be refused at once.
#pragma once

#include "dice/exact/distribution.h"

// Costs are those of a 64-bit machine, so that every host refuses the same questions.
enum { LIMB_BITS = 64 };

// The size of a distribution. Each figure is a bound.
typedef struct Outline {
    int64_t low, high;
    int64_t step; // every value is low plus a multiple of this; 0 if there is only one
    double count;
    double bits;  // in out_of
    double edges; // places on the grid where the ways change
} Outline;

typedef struct Cost {
    double seconds;
    double bytes; // at the peak
} Cost;

typedef struct Forecast {
    Outline outline;
    Cost cost;
} Forecast;

Outline outline_of(const Distribution *distribution);

// Brings `count` and `edges` down to what the grid has room for.
Outline outline_tightened(Outline outline);

// The places on the grid, used or not.
double outline_places(Outline outline);

// To hold the distribution, and to hold it as a strip.
Cost outline_cost(Outline outline);
Cost outline_cost_as_strip(Outline outline);

// Of distribution_add, where the sum has this outline.
double seconds_to_merge(Outline sum);

// Of one addition, or one multiplication by a small number; and of multiplying two large ones.
double seconds_to_add(double bits);
double seconds_to_multiply(double bits, double other_bits);

// Of reducing every chance, and spelling it in full.
double seconds_to_spell_fractions(Outline outline);

// Within about a minute and a gigabyte.
bool cost_is_bearable(Cost cost);
bool cost_is_less(Cost cost, Cost other);

int64_t common_step(int64_t a, int64_t b);
