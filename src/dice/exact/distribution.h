// An exact distribution over whole numbers.
#pragma once

#include "base/basics.h"

#include <gmp.h>

typedef struct Distribution {
    int count, capacity;
    int64_t *values; // rising
    mpz_t *ways;     // never 0; each value's chance is ways / out_of
    mpz_t out_of;
    mpz_t primes; // has every prime factor of out_of, and is far smaller
} Distribution;

// With no values yet, and out of 1.
Distribution distribution_empty(void);
Distribution distribution_certain(int64_t value);
Distribution distribution_copy(const Distribution *distribution);
void distribution_free(Distribution *distribution);

// Adds ways to the highest value so far, or to a new one above it.
void distribution_append(Distribution *distribution, int64_t value, const mpz_t ways);

// Adds ways to a value anywhere. It is quickest near the top.
void distribution_insert(Distribution *distribution, int64_t value, const mpz_t ways);

// Adds `scale` times the ways of `part`, with its values raised by `shift`. The scale may be
// negative. The caller sets out_of.
void distribution_add(Distribution *sum, const Distribution *part, const mpz_t scale,
                      int64_t shift);

// Makes out_of the sum of the ways, in lowest terms.
void distribution_close(Distribution *distribution);

// Sets out_of for a result that came of throwing both, or of throwing one so many times.
void distribution_out_of_both(Distribution *result, const Distribution *a, const Distribution *b);
void distribution_out_of_many(Distribution *result, const Distribution *one, int times);

void distribution_negate(Distribution *distribution);

// So many ways as a chance: rounded, and in lowest terms.
double distribution_chance(const Distribution *distribution, const mpz_t ways);
void distribution_fraction(const Distribution *distribution, const mpz_t ways, mpq_t fraction);

void distribution_mean(const Distribution *distribution, mpq_t mean);

typedef struct Summary {
    double mean, deviation;
    int64_t median; // the lowest value that half of all throws do not pass
} Summary;

Summary distribution_summary(const Distribution *distribution);

// Ways for every value on an even grid, for building a distribution in any order.
typedef struct Strip {
    int64_t low, step;
    int count;
    mpz_t *ways;
} Strip;

Strip strip_new(int64_t low, int64_t high, int64_t step);

static inline mpz_ptr strip_at(const Strip *strip, int64_t value) {
    return strip->ways[(value - strip->low) / strip->step];
}

// Uses the strip up. The caller sets out_of.
Distribution strip_finish(Strip *strip);
