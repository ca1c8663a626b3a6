#include "dice/exact/combine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum Method { BY_SWEEP, BY_PACKING, BY_STRIP, BY_SORTING } Method;

typedef struct Pair {
    int64_t value;
    int a, b;
} Pair;

static bool only_order_matters(Operator operation) {
    return operation == OP_MIN || operation == OP_MAX || operator_compares(operation);
}

static int64_t combined_step(Operator operation, Outline a, Outline b) {
    switch (operation) {
    case OP_ADD:
        return common_step(a.step, b.step);
    case OP_MULTIPLY:
        return common_step(a.step * common_step(b.low, b.step), b.step * a.low);
    case OP_MIN:
    case OP_MAX:
        return common_step(common_step(a.step, b.step), a.low - b.low);
    default:
        return 1;
    }
}

Outline combine_outline(Operator operation, Outline a, Outline b) {
    Extent extent = operator_extent(operation, (Extent){a.low, a.high}, (Extent){b.low, b.high});
    return outline_tightened(
        (Outline){.low = extent.low,
                  .high = extent.high,
                  .step = combined_step(operation, a, b),
                  .count = only_order_matters(operation) ? a.count + b.count : a.count * b.count,
                  .bits = a.bits + b.bits});
}

static Cost cost_by(Method method, Outline a, Outline b, Outline result) {
    double pairs = a.count * b.count;
    double each = seconds_to_multiply(a.bits, b.bits);
    bool on_strip = method == BY_PACKING || method == BY_STRIP;
    Cost cost = on_strip ? outline_cost_as_strip(result) : outline_cost(result);
    if (method == BY_SWEEP) {
        cost.seconds += (a.count + b.count) * 3 * each;
    } else if (method == BY_PACKING) {
        double slot = result.bits + LIMB_BITS;
        a.step = b.step = result.step;
        cost.seconds += seconds_to_multiply(outline_places(a) * slot, outline_places(b) * slot);
        // The factors, the product and the FFT's scratch space.
        cost.bytes = fmax(cost.bytes, 4 * outline_places(result) * slot / CHAR_BIT) +
                     outline_places(result) * slot / CHAR_BIT;
    } else if (method == BY_STRIP) {
        // A long strip does not fit in the cache.
        cost.seconds += pairs * (each + seconds_to_add(0) * (cost.bytes > 3e7 ? 6 : 0));
    } else {
        cost.seconds += pairs * (each + seconds_to_add(0) * log2(pairs + 1));
        cost.bytes += pairs * sizeof(Pair) * 2;
    }
    return cost;
}

static Method best_method(Operator operation, Outline a, Outline b) {
    if (only_order_matters(operation)) {
        return BY_SWEEP;
    }
    Outline result = combine_outline(operation, a, b);
    Method best = BY_SORTING;
    for (Method method = operation == OP_ADD ? BY_PACKING : BY_STRIP; method < BY_SORTING;
         method++) {
        if (cost_is_less(cost_by(method, a, b, result), cost_by(best, a, b, result))) {
            best = method;
        }
    }
    return best;
}

Cost combine_cost(Operator operation, Outline a, Outline b) {
    return cost_by(best_method(operation, a, b), a, b, combine_outline(operation, a, b));
}

// Goes up through the values of both, counting at each the ways in which the lower of the two
// throws (or for OP_MAX the higher) lands on it.
static Distribution sweep(Operator operation, const Distribution *a, const Distribution *b) {
    Distribution result = distribution_empty();
    mpz_t none, a_beyond, b_beyond, ways, answers[2];
    mpz_inits(none, a_beyond, b_beyond, ways, answers[0], answers[1], NULL);
    bool highest = operation == OP_MAX;
    if (!highest) {
        mpz_set(a_beyond, a->out_of);
        mpz_set(b_beyond, b->out_of);
    }
    for (int i = 0, j = 0; i < a->count || j < b->count;) {
        int64_t next_a = i < a->count ? a->values[i] : INT64_MAX;
        int64_t next_b = j < b->count ? b->values[j] : INT64_MAX;
        mpz_srcptr a_here = next_a <= next_b ? a->ways[i++] : none;
        mpz_srcptr b_here = next_b <= next_a ? b->ways[j++] : none;
        if (!highest) {
            mpz_sub(a_beyond, a_beyond, a_here);
            mpz_sub(b_beyond, b_beyond, b_here);
        }
        if (operator_compares(operation)) {
            mpz_addmul(answers[operator_apply(operation, 0, 0)], a_here, b_here);
            mpz_addmul(answers[operator_apply(operation, 0, 1)], a_here, b_beyond);
            mpz_addmul(answers[operator_apply(operation, 1, 0)], a_beyond, b_here);
        } else {
            mpz_add(ways, b_here, b_beyond);
            mpz_mul(ways, ways, a_here);
            mpz_addmul(ways, a_beyond, b_here);
            distribution_append(&result, next_a < next_b ? next_a : next_b, ways);
        }
        if (highest) {
            mpz_add(a_beyond, a_beyond, a_here);
            mpz_add(b_beyond, b_beyond, b_here);
        }
    }
    distribution_append(&result, 0, answers[0]);
    distribution_append(&result, 1, answers[1]);
    mpz_clears(none, a_beyond, b_beyond, ways, answers[0], answers[1], NULL);
    return result;
}

// Writes the ways side by side as one number, with `slot` limbs to each place on the grid.
static void pack(mpz_t packed, const Distribution *distribution, int64_t step, size_t slot) {
    const int64_t *values = distribution->values;
    size_t size = ((size_t)((values[distribution->count - 1] - values[0]) / step) + 1) * slot;
    mp_limb_t *limbs = mpz_limbs_write(packed, (mp_size_t)size);
    memset(limbs, 0, size * sizeof *limbs);
    for (int i = 0; i < distribution->count; i++) {
        memcpy(limbs + (size_t)((values[i] - values[0]) / step) * slot,
               mpz_limbs_read(distribution->ways[i]),
               mpz_size(distribution->ways[i]) * sizeof *limbs);
    }
    mpz_limbs_finish(packed, (mp_size_t)size);
}

// Kronecker substitution: a sum of throws is a product of polynomials, and so of two long numbers.
static Distribution add_by_packing(const Distribution *a, const Distribution *b, Outline outline) {
    Strip strip = strip_new(outline.low, outline.high, outline.step);
    size_t slot = (mpz_sizeinbase(a->out_of, 2) + mpz_sizeinbase(b->out_of, 2)) / GMP_NUMB_BITS + 1;
    mpz_t product, factor;
    mpz_inits(product, factor, NULL);
    pack(product, a, strip.step, slot);
    pack(factor, b, strip.step, slot);
    mpz_mul(product, product, factor);
    mpz_clear(factor);
    for (size_t at = 0; at < mpz_size(product); at += slot) {
        size_t size = mpz_size(product) - at < slot ? mpz_size(product) - at : slot;
        mpz_t view;
        mpz_set(strip.ways[at / slot],
                mpz_roinit_n(view, mpz_limbs_read(product) + at, (mp_size_t)size));
    }
    mpz_clear(product);
    return strip_finish(&strip);
}

static Distribution pair_on_strip(Operator operation, const Distribution *a, const Distribution *b,
                                  Outline outline) {
    Strip strip = strip_new(outline.low, outline.high, outline.step);
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            int64_t value = operator_apply(operation, a->values[i], b->values[j]);
            mpz_addmul(strip_at(&strip, value), a->ways[i], b->ways[j]);
        }
    }
    return strip_finish(&strip);
}

static int compare_pairs(const void *first, const void *second) {
    const Pair *a = first;
    const Pair *b = second;
    return (a->value > b->value) - (a->value < b->value);
}

static Distribution pair_and_sort(Operator operation, const Distribution *a,
                                  const Distribution *b) {
    Pair *pairs = memory_zeroed((size_t)a->count * (size_t)b->count, sizeof(Pair));
    size_t count = 0;
    for (int i = 0; i < a->count; i++) {
        for (int j = 0; j < b->count; j++) {
            pairs[count++] = (Pair){operator_apply(operation, a->values[i], b->values[j]), i, j};
        }
    }
    qsort(pairs, count, sizeof(Pair), compare_pairs);
    Distribution result = distribution_empty();
    mpz_t ways;
    mpz_init(ways);
    for (const Pair *pair = pairs; pair < pairs + count; pair++) {
        mpz_mul(ways, a->ways[pair->a], b->ways[pair->b]);
        distribution_append(&result, pair->value, ways);
    }
    mpz_clear(ways);
    free(pairs);
    return result;
}

Distribution distribution_combine(Operator operation, const Distribution *a,
                                  const Distribution *b) {
    if (a->count == 0 || b->count == 0) {
        Distribution none = distribution_empty();
        distribution_out_of_both(&none, a, b);
        return none;
    }
    Outline first = outline_of(a);
    Outline second = outline_of(b);
    Outline outline = combine_outline(operation, first, second);
    Method method = best_method(operation, first, second);
    Distribution result = method == BY_SWEEP     ? sweep(operation, a, b)
                          : method == BY_PACKING ? add_by_packing(a, b, outline)
                          : method == BY_STRIP   ? pair_on_strip(operation, a, b, outline)
                                                 : pair_and_sort(operation, a, b);
    distribution_out_of_both(&result, a, b);
    return result;
}
