#include "playtest/statistics.h"

#include <math.h>

Rate rate_of(int64_t successes, int64_t trials) {
    return rate_with_halves(successes, 0, trials);
}

Rate rate_with_halves(int64_t successes, int64_t halves, int64_t trials) {
    if (trials == 0) {
        return (Rate){0, 0, 1};
    }
    const double z = Z_95;
    double n = (double)trials;
    double rate = ((double)successes + (double)halves / 2) / n;
    double variance = fmax(0, rate * (1 - rate) - (double)halves / (4 * n));
    double shrink = 1 + z * z / n;
    double centre = (rate + z * z / (2 * n)) / shrink;
    double margin = z * sqrt(variance / n + z * z / (4 * n * n)) / shrink;
    return (Rate){rate, successes + halves == 0 ? 0 : centre - margin,
                  successes == trials ? 1 : centre + margin};
}

void sample_add(Sample *sample, int value) {
    sample_merge(sample, &(Sample){1, value, value, value});
}

void sample_merge(Sample *sample, const Sample *other) {
    if (other->count > 0) {
        sample->least = sample->count > 0 ? min_int(sample->least, other->least) : other->least;
        sample->most = sample->count > 0 ? max_int(sample->most, other->most) : other->most;
        sample->count += other->count;
        sample->sum += other->sum;
    }
}

double sample_mean(const Sample *sample) {
    return sample->count > 0 ? (double)sample->sum / (double)sample->count : 0;
}
