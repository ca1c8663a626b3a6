// Each value in turn is taken as the lowest that is kept. The sum is then `kept` times that value,
// plus the margins by which totals pass it. And it is the lowest kept just when fewer than `kept`
// totals pass it, but not fewer than `kept` reach it.
#include "dice/exact/group.h"

#include "dice/exact/combine.h"
#include "dice/exact/sum.h"

#include <math.h>

typedef struct Group {
    const Distribution *totals;
    int count, kept;
    Distribution sums;
} Group;

// The margins over `lowest` of the values from `first` up. `others` gets the ways of the rest.
static Distribution margins_from(const Distribution *total, int64_t lowest, int64_t first,
                                 mpz_t others) {
    Distribution margins = distribution_empty();
    mpz_set_ui(others, 0);
    for (int i = 0; i < total->count; i++) {
        if (total->values[i] < first) {
            mpz_add(others, others, total->ways[i]);
        } else {
            distribution_append(&margins, total->values[i] - lowest, total->ways[i]);
        }
    }
    distribution_out_of_many(&margins, total, 1);
    return margins;
}

// Adds, or takes away, every throw in which fewer than `kept` totals are `first` or more.
static void add_throws(Group *group, int64_t lowest, int64_t first, int sign) {
    Distribution by_number[MOST_IN_GROUP_OF_TOTALS]; // the sum of the margins, if so many are
    for (int number = 0; number < group->kept; number++) {
        by_number[number] = number == 0 ? distribution_certain(0) : distribution_empty();
    }
    Distribution none = distribution_empty();
    mpz_t scale;
    mpz_init(scale);
    for (int i = 0; i < group->count; i++) {
        Distribution margins = margins_from(&group->totals[i], lowest, first, scale);
        for (int number = group->kept - 1; number >= 0; number--) {
            Distribution next =
                distribution_combine(OP_ADD, number > 0 ? &by_number[number - 1] : &none, &margins);
            distribution_add(&next, &by_number[number], scale, 0);
            distribution_out_of_both(&next, &by_number[number], &margins);
            distribution_free(&by_number[number]);
            by_number[number] = next;
        }
        distribution_free(&margins);
    }
    mpz_set_si(scale, sign);
    for (int number = 0; number < group->kept; number++) {
        distribution_add(&group->sums, &by_number[number], scale, group->kept * lowest);
        distribution_free(&by_number[number]);
    }
    distribution_free(&none);
    mpz_clear(scale);
}

Distribution group_analyse(Distribution *totals, int count, Keep keep) {
    Group group = {totals, count, keep.kept, distribution_empty()};
    Distribution values = distribution_empty(); // of any of the totals
    for (int i = 0; i < count; i++) {
        if (keep.low) {
            distribution_negate(&totals[i]);
        }
        distribution_add(&values, &totals[i], totals[i].out_of, 0);
        distribution_out_of_both(&group.sums, &group.sums, &totals[i]);
    }
    for (int i = 0; i < values.count; i++) {
        add_throws(&group, values.values[i], values.values[i] + 1, 1);
        add_throws(&group, values.values[i], values.values[i], -1);
    }
    distribution_free(&values);
    if (keep.low) {
        distribution_negate(&group.sums);
    }
    return group.sums;
}

Forecast group_forecast(const Expression *group, const Forecast *totals) {
    int count = group->operands.count;
    int kept = group->keep.kept;
    Outline any = {totals[0].outline.low, totals[0].outline.high};
    Extent extents[MOST_IN_GROUP_OF_TOTALS];
    double bits = 0;
    Cost cost = {0};
    for (int i = 0; i < count; i++) {
        Outline total = totals[i].outline;
        any = (Outline){.low = operator_apply(OP_MIN, any.low, total.low),
                        .high = operator_apply(OP_MAX, any.high, total.high),
                        .step = common_step(common_step(any.step, total.step), any.low - total.low),
                        .count = any.count + total.count,
                        .bits = fmax(any.bits, total.bits)};
        extents[i] = (Extent){total.low, total.high};
        bits += total.bits;
        cost.seconds += totals[i].cost.seconds;
        cost.bytes += totals[i].cost.bytes;
    }
    any = outline_tightened(any);
    Outline sums = sum_outline(any, kept);
    Extent extent = keep_extent(group->keep, extents, count);
    sums.low = extent.low;
    sums.high = extent.high;
    sums = outline_tightened(sums);
    sums.bits = bits;
    Outline margins = sum_outline(any, kept - 1);
    margins.bits = bits;
    Cost step = combine_cost(OP_ADD, sum_outline(any, kept - 2), any);
    // There are two passes for each value. On average a step has half of the values above it, half
    // of the totals that may pass it, and half of the bits.
    double steps = any.count * count * kept / 4;
    cost.seconds += steps * (step.seconds + seconds_to_merge(margins)) +
                    any.count * kept * (seconds_to_merge(sums) + count * 200 * seconds_to_add(0));
    cost.bytes += step.bytes + kept * outline_cost(margins).bytes + 2 * outline_cost(sums).bytes;
    return (Forecast){sums, cost};
}
