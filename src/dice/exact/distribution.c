#include "dice/exact/distribution.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

Distribution distribution_empty(void) {
    Distribution empty = {0};
    mpz_init_set_ui(empty.out_of, 1);
    mpz_init_set_ui(empty.primes, 1);
    return empty;
}

Distribution distribution_certain(int64_t value) {
    Distribution certain = distribution_empty();
    distribution_append(&certain, value, certain.out_of);
    return certain;
}

Distribution distribution_copy(const Distribution *distribution) {
    Distribution copy = distribution_empty();
    for (int i = 0; i < distribution->count; i++) {
        distribution_append(&copy, distribution->values[i], distribution->ways[i]);
    }
    distribution_out_of_many(&copy, distribution, 1);
    return copy;
}

void distribution_free(Distribution *distribution) {
    for (int i = 0; i < distribution->count; i++) {
        mpz_clear(distribution->ways[i]);
    }
    mpz_clears(distribution->out_of, distribution->primes, NULL);
    free(distribution->values);
    free(distribution->ways);
}

void distribution_append(Distribution *distribution, int64_t value, const mpz_t ways) {
    int count = distribution->count;
    if (mpz_sgn(ways) == 0) {
        return;
    }
    if (count > 0 && distribution->values[count - 1] == value) {
        mpz_add(distribution->ways[count - 1], distribution->ways[count - 1], ways);
        return;
    }
    assert(count == 0 || distribution->values[count - 1] < value);
    if (count == distribution->capacity) {
        distribution->capacity = max_int(8, 2 * count);
        size_t capacity = (size_t)distribution->capacity;
        distribution->values = memory_resize(distribution->values, capacity * sizeof(int64_t));
        distribution->ways = memory_resize(distribution->ways, capacity * sizeof(mpz_t));
    }
    distribution->values[count] = value;
    mpz_init_set(distribution->ways[count], ways);
    distribution->count++;
}

void distribution_insert(Distribution *distribution, int64_t value, const mpz_t ways) {
    assert(mpz_sgn(ways) > 0);
    int at = distribution->count;
    while (at > 0 && distribution->values[at - 1] > value) {
        at--;
    }
    if (at > 0 && distribution->values[at - 1] == value) {
        mpz_add(distribution->ways[at - 1], distribution->ways[at - 1], ways);
        return;
    }
    distribution_append(distribution, INT64_MAX, ways);
    for (int above = distribution->count - 1; above > at; above--) {
        distribution->values[above] = distribution->values[above - 1];
        mpz_swap(distribution->ways[above], distribution->ways[above - 1]);
    }
    distribution->values[at] = value;
}

void distribution_add(Distribution *sum, const Distribution *part, const mpz_t scale,
                      int64_t shift) {
    Distribution merged = distribution_empty();
    mpz_t ways;
    mpz_init(ways);
    for (int i = 0, j = 0; i < sum->count || j < part->count;) {
        int64_t old = i < sum->count ? sum->values[i] : INT64_MAX;
        int64_t added = j < part->count ? part->values[j] + shift : INT64_MAX;
        mpz_set_ui(ways, 0);
        if (old <= added) {
            mpz_swap(ways, sum->ways[i++]);
        }
        if (added <= old) {
            mpz_addmul(ways, part->ways[j++], scale);
        }
        distribution_append(&merged, old < added ? old : added, ways);
    }
    mpz_clear(ways);
    distribution_out_of_many(&merged, sum, 1);
    distribution_free(sum);
    *sum = merged;
}

void distribution_close(Distribution *distribution) {
    mpz_t common;
    mpz_init(common);
    for (int i = 0; i < distribution->count && mpz_cmp_ui(common, 1) != 0; i++) {
        mpz_gcd(common, common, distribution->ways[i]);
    }
    mpz_set_ui(distribution->out_of, 0);
    for (int i = 0; i < distribution->count; i++) {
        mpz_divexact(distribution->ways[i], distribution->ways[i], common);
        mpz_add(distribution->out_of, distribution->out_of, distribution->ways[i]);
    }
    mpz_set(distribution->primes, distribution->out_of);
    mpz_clear(common);
}

void distribution_out_of_both(Distribution *result, const Distribution *a, const Distribution *b) {
    mpz_mul(result->out_of, a->out_of, b->out_of);
    mpz_lcm(result->primes, a->primes, b->primes);
}

void distribution_out_of_many(Distribution *result, const Distribution *one, int times) {
    mpz_pow_ui(result->out_of, one->out_of, (unsigned long)times);
    mpz_set(result->primes, one->primes);
}

void distribution_negate(Distribution *distribution) {
    for (int low = 0, high = distribution->count - 1; low <= high; low++, high--) {
        int64_t lower = distribution->values[low];
        distribution->values[low] = -distribution->values[high];
        distribution->values[high] = -lower;
        mpz_swap(distribution->ways[low], distribution->ways[high]);
    }
}

// Either number may be far too large for a double.
static double ratio(const mpz_t above, const mpz_t below) {
    long above_exponent = 0;
    long below_exponent = 0;
    double leading = mpz_get_d_2exp(&above_exponent, above);
    leading /= mpz_get_d_2exp(&below_exponent, below);
    return scalbln(leading, above_exponent - below_exponent);
}

double distribution_chance(const Distribution *distribution, const mpz_t ways) {
    return ratio(ways, distribution->out_of);
}

// The gcd of two huge numbers is slow, but only the factors of `primes` can be common to these.
void distribution_fraction(const Distribution *distribution, const mpz_t ways, mpq_t fraction) {
    mpz_ptr above = mpq_numref(fraction);
    mpz_ptr below = mpq_denref(fraction);
    mpz_set(above, ways);
    mpz_set(below, distribution->out_of);
    mpz_t common;
    mpz_init_set(common, distribution->primes);
    for (;;) {
        mpz_gcd(common, common, above);
        mpz_gcd(common, common, below);
        if (mpz_cmp_ui(common, 1) == 0) {
            break;
        }
        mpz_divexact(above, above, common);
        mpz_divexact(below, below, common);
        mpz_mul(common, common, common);
    }
    mpz_clear(common);
}

// GMP's own functions take a long, which on some systems has only 32 bits.
static void set_to_value(mpz_t number, int64_t value) {
    uint64_t size = (uint64_t)llabs(value);
    mpz_import(number, 1, 1, sizeof size, 0, 0, &size);
    if (value < 0) {
        mpz_neg(number, number);
    }
}

static void sum_of_values(const Distribution *distribution, mpz_t sum) {
    mpz_t value;
    mpz_init(value);
    mpz_set_ui(sum, 0);
    for (int i = 0; i < distribution->count; i++) {
        set_to_value(value, distribution->values[i]);
        mpz_addmul(sum, distribution->ways[i], value);
    }
    mpz_clear(value);
}

void distribution_mean(const Distribution *distribution, mpq_t mean) {
    sum_of_values(distribution, mpq_numref(mean));
    distribution_fraction(distribution, mpq_numref(mean), mean);
}

Summary distribution_summary(const Distribution *distribution) {
    mpq_t mean;
    mpq_init(mean);
    distribution_mean(distribution, mean);
    Summary summary = {.mean = ratio(mpq_numref(mean), mpq_denref(mean))};
    mpq_clear(mean);

    mpz_t twice_so_far;
    mpz_init(twice_so_far);
    double variance = 0;
    for (int i = 0; i < distribution->count; i++) {
        double distance = (double)distribution->values[i] - summary.mean;
        variance += distance * distance * distribution_chance(distribution, distribution->ways[i]);
        if (mpz_cmp(twice_so_far, distribution->out_of) < 0) {
            mpz_addmul_ui(twice_so_far, distribution->ways[i], 2);
            summary.median = distribution->values[i];
        }
    }
    mpz_clear(twice_so_far);
    summary.deviation = sqrt(variance);
    return summary;
}

Strip strip_new(int64_t low, int64_t high, int64_t step) {
    Strip strip = {.low = low, .step = step > 0 ? step : 1};
    assert((high - low) / strip.step < INT_MAX);
    strip.count = (int)((high - low) / strip.step) + 1;
    strip.ways = memory_zeroed((size_t)strip.count, sizeof(mpz_t));
    for (int i = 0; i < strip.count; i++) {
        mpz_init(strip.ways[i]);
    }
    return strip;
}

Distribution strip_finish(Strip *strip) {
    Distribution result = distribution_empty();
    result.capacity = strip->count;
    result.values = memory_zeroed((size_t)strip->count, sizeof(int64_t));
    result.ways = strip->ways;
    for (int i = 0; i < strip->count; i++) {
        if (mpz_sgn(strip->ways[i]) != 0) {
            result.values[result.count] = strip->low + i * strip->step;
            mpz_swap(result.ways[result.count++], strip->ways[i]);
        }
    }
    for (int i = result.count; i < strip->count; i++) {
        mpz_clear(strip->ways[i]);
    }
    *strip = (Strip){0};
    return result;
}
