// Write a die as a polynomial P, in which x^v has the ways of throwing v. The sum of n dice is
// F = P^n, so P F' = n P' F, which gives each coefficient of F from those before it (J. C. P.
// Miller's recurrence) with one term for each face.
//
// Most dice have long runs of equally likely faces, so that A = (1 - x) P has few terms. Then
// (1 - x) A F' = n ((1 - x) A' + A) F does better: three terms for a plain die of any size.
#include "dice/exact/sum.h"

#include "dice/exact/combine.h"

#include <math.h>
#include <stdlib.h>

// In U F' = V F, the coefficient f[k] takes (v[back - 1] - (k - back) u[back]) f[k - back].
typedef struct Lag {
    int back;
    mpz_t factor, u;
} Lag;

typedef struct Recurrence {
    Arena arena;
    LIST(Lag) lags;
} Recurrence;

// The factor is as it would be at k = 0, and loses `u` at each step.
static void add_lag(Recurrence *recurrence, int back, const mpz_t u, const mpz_t v) {
    if (mpz_sgn(u) == 0 && mpz_sgn(v) == 0) {
        return;
    }
    Lag lag = {.back = back};
    mpz_init_set(lag.u, u);
    mpz_init_set(lag.factor, v);
    mpz_addmul_ui(lag.factor, u, (unsigned long)back);
    LIST_ADD(&recurrence->arena, recurrence->lags, lag);
}

static void lag_by_faces(Recurrence *recurrence, const Distribution *die, int64_t step, int dice) {
    mpz_t v;
    mpz_init(v);
    for (int i = 1; i < die->count; i++) {
        int back = (int)((die->values[i] - die->values[0]) / step);
        mpz_mul_si(v, die->ways[i], back);
        mpz_mul_si(v, v, dice);
        add_lag(recurrence, back, die->ways[i], v);
    }
    mpz_clear(v);
}

static void lag_by_edges(Recurrence *recurrence, const Distribution *die, int64_t step, int dice) {
    mpz_t none, a, a_before, u, v;
    mpz_inits(none, a_before, u, v, NULL);
    mpz_init_set(a, die->ways[0]);
    mpz_srcptr p = die->ways[0];
    int64_t last = (die->values[die->count - 1] - die->values[0]) / step + 2;
    for (int back = 1, next = 1; back <= last; back++) {
        mpz_srcptr p_before = p;
        bool is_face = next < die->count && die->values[next] == die->values[0] + back * step;
        p = is_face ? die->ways[next++] : none;
        mpz_swap(a_before, a);
        mpz_sub(a, p, p_before);
        mpz_sub(u, a, a_before);
        mpz_mul_si(v, u, back);
        mpz_addmul_ui(v, a_before, 2);
        mpz_mul_si(v, v, dice);
        add_lag(recurrence, back, u, v);
    }
    mpz_clears(none, a, a_before, u, v, NULL);
}

static bool is_symmetric(const Distribution *die) {
    int last = die->count - 1;
    for (int i = 0; i <= last - i; i++) {
        if (die->values[i] - die->values[0] != die->values[last] - die->values[last - i] ||
            mpz_cmp(die->ways[i], die->ways[last - i]) != 0) {
            return false;
        }
    }
    return true;
}

static double lags_by_edges(Outline die) {
    return 2 * die.edges - 1;
}

static Distribution sum_by_recurrence(const Distribution *die, Outline outline, int dice) {
    Strip sums = strip_new(outline.low * dice, outline.high * dice, outline.step);
    Recurrence recurrence = {0};
    if (lags_by_edges(outline) < outline.count - 1) {
        lag_by_edges(&recurrence, die, sums.step, dice);
    } else {
        lag_by_faces(&recurrence, die, sums.step, dice);
    }
    mpz_t total, divisor;
    mpz_inits(total, divisor, NULL);
    mpz_pow_ui(sums.ways[0], die->ways[0], (unsigned long)dice);
    int worked = is_symmetric(die) ? (sums.count + 1) / 2 : sums.count;
    for (int k = 1; k < worked; k++) {
        mpz_set_ui(total, 0);
        EACH (lag, recurrence.lags) {
            mpz_sub(lag->factor, lag->factor, lag->u);
            if (lag->back <= k) {
                mpz_addmul(total, sums.ways[k - lag->back], lag->factor);
            }
        }
        mpz_add(divisor, divisor, die->ways[0]);
        if (mpz_sgn(total) != 0) {
            mpz_divexact(sums.ways[k], total, divisor);
        }
    }
    for (int k = worked; k < sums.count; k++) {
        mpz_set(sums.ways[k], sums.ways[sums.count - 1 - k]);
    }
    EACH (lag, recurrence.lags) {
        mpz_clears(lag->factor, lag->u, NULL);
    }
    mpz_clears(total, divisor, NULL);
    arena_free(&recurrence.arena);
    Distribution result = strip_finish(&sums);
    distribution_out_of_many(&result, die, dice);
    return result;
}

// For a few faces that lie far apart, or a few dice with many uneven faces.
static Distribution sum_one_by_one(const Distribution *die, int dice) {
    Distribution sum = dice == 0 ? distribution_certain(0) : distribution_copy(die);
    for (int added = 1; added < dice; added++) {
        Distribution next = distribution_combine(OP_ADD, &sum, die);
        distribution_free(&sum);
        sum = next;
    }
    return sum;
}

// The number of different handfuls, where the order of the dice does not matter.
static double handfuls(double faces, int dice) {
    double count = 1;
    for (int i = 1; i <= dice && i < faces && count < 1e18; i++) {
        count *= (fmax(faces - 1, dice) + i) / i;
    }
    return count;
}

Outline sum_outline(Outline die, int dice) {
    return outline_tightened((Outline){.low = die.low * dice,
                                       .high = die.high * dice,
                                       .step = die.step,
                                       .count = handfuls(die.count, dice),
                                       .bits = die.bits * dice});
}

static Cost cost_by_recurrence(Outline die, int dice) {
    Outline sum = sum_outline(die, dice);
    Cost cost = outline_cost_as_strip(sum);
    double lags = fmin(lags_by_edges(die), die.count - 1);
    cost.seconds += (lags + 3) * (outline_places(sum) * seconds_to_add(die.bits) +
                                  sum.count * seconds_to_multiply(sum.bits, die.bits));
    return cost;
}

static Cost cost_one_by_one(Outline die, int dice) {
    if (dice < 2) {
        return outline_cost(sum_outline(die, dice));
    }
    Outline all_but_one = sum_outline(die, dice - 1);
    Cost last = combine_cost(OP_ADD, all_but_one, die);
    return (Cost){last.seconds * dice / 2, last.bytes + outline_cost(all_but_one).bytes};
}

static bool recurrence_is_best(Outline die, int dice) {
    return dice > 1 && cost_is_less(cost_by_recurrence(die, dice), cost_one_by_one(die, dice));
}

Cost sum_cost(Outline die, int dice) {
    return recurrence_is_best(die, dice) ? cost_by_recurrence(die, dice)
                                         : cost_one_by_one(die, dice);
}

Distribution distribution_sum(const Distribution *die, int dice) {
    Outline outline = outline_of(die);
    return recurrence_is_best(outline, dice) ? sum_by_recurrence(die, outline, dice)
                                             : sum_one_by_one(die, dice);
}
