// The rates here are those of GMP on one core of a server of about 2022.
#include "dice/exact/forecast.h"

#include <math.h>
#include <stdlib.h>

enum { ENTRY_BYTES = 24 }; // a value and an mpz_t

static const double NANOSECOND = 1e-9;
static const Cost MOST_COST = {.seconds = 60, .bytes = 1e9};

int64_t common_step(int64_t a, int64_t b) {
    while (b != 0) {
        int64_t remainder = a % b;
        a = b;
        b = remainder;
    }
    return llabs(a);
}

Outline outline_of(const Distribution *distribution) {
    const int64_t *values = distribution->values;
    long exponent = 0;
    double leading = mpz_get_d_2exp(&exponent, distribution->out_of);
    Outline outline = {.low = values[0],
                       .high = values[distribution->count - 1],
                       .count = distribution->count,
                       .bits = (double)exponent + log2(leading),
                       .edges = 2};
    for (int i = 1; i < distribution->count && outline.step != 1; i++) {
        outline.step = common_step(outline.step, values[i] - values[0]);
    }
    for (int i = 1; i < distribution->count; i++) {
        bool gap = values[i] - values[i - 1] > outline.step;
        outline.edges += gap ? 2 : mpz_cmp(distribution->ways[i], distribution->ways[i - 1]) != 0;
    }
    return outline;
}

double outline_places(Outline outline) {
    return outline.step == 0 ? 1 : (double)(outline.high - outline.low) / (double)outline.step + 1;
}

Outline outline_tightened(Outline outline) {
    outline.count = fmin(outline.count, outline_places(outline));
    outline.edges = fmin(2 * outline.count, outline_places(outline) + 1);
    return outline;
}

static double limbs(double bits) {
    return floor(bits / LIMB_BITS) + 1;
}

Cost outline_cost(Outline outline) {
    double each = ENTRY_BYTES + 24 + limbs(outline.bits) * LIMB_BITS / CHAR_BIT;
    return (Cost){outline.count * (60 + each / 2) * NANOSECOND, outline.count * each};
}

Cost outline_cost_as_strip(Outline outline) {
    Cost cost = outline_cost(outline);
    double unused = outline_places(outline) - outline.count;
    cost.seconds += unused * 20 * NANOSECOND;
    cost.bytes += unused * ENTRY_BYTES;
    return cost;
}

double seconds_to_add(double bits) {
    return (12 + 0.8 * limbs(bits)) * NANOSECOND;
}

// For each limb of the larger number: the least of long multiplication, Toom's method and the FFT.
double seconds_to_multiply(double bits, double other_bits) {
    double larger = limbs(fmax(bits, other_bits));
    double smaller = limbs(fmin(bits, other_bits));
    double each = fmin(0.8 * smaller, fmin(3.5 * sqrt(smaller), 16 * log2(smaller + 1)));
    return (15 + larger * each) * NANOSECOND;
}

double seconds_to_merge(Outline sum) {
    return 2 * outline_cost(sum).seconds +
           sum.count * seconds_to_multiply(sum.bits / 2, sum.bits / 2);
}

double seconds_to_spell_fractions(Outline outline) {
    return outline.count * (500 * NANOSECOND + 6 * seconds_to_multiply(outline.bits, outline.bits));
}

bool cost_is_bearable(Cost cost) {
    return cost.seconds <= MOST_COST.seconds && cost.bytes <= MOST_COST.bytes;
}

bool cost_is_less(Cost cost, Cost other) {
    if (cost_is_bearable(cost) != cost_is_bearable(other)) {
        return cost_is_bearable(cost);
    }
    return cost.seconds < other.seconds;
}
