// What a sample of games says.
#pragma once

#include "base/basics.h"

// Standard errors in each half of a 95% interval.
#define Z_95 1.959963984540054

typedef struct Rate {
    double rate, low, high;
} Rate;

// With Wilson's 95% interval, which stays within 0 and 1.
Rate rate_of(int64_t successes, int64_t trials);

// The same where some trials count as half a success, which narrows the interval.
Rate rate_with_halves(int64_t successes, int64_t halves, int64_t trials);

// Whole-number sums, so that the order in which games are added cannot change them.
typedef struct Sample {
    int64_t count, sum;
    int least, most;
} Sample;

void sample_add(Sample *sample, int value);
void sample_merge(Sample *sample, const Sample *other);
double sample_mean(const Sample *sample);
