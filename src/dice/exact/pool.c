#include "dice/exact/pool.h"

#include "dice/exact/combine.h"
#include "dice/exact/keep.h"
#include "dice/exact/sum.h"

#include <math.h>

// A test splits a die's faces into runs: those below its number, the number, and those above.
enum { MOST_RUNS = 3 };

// The face that stands, once any throwing again is over.
static Distribution standing_face(const Pool *pool) {
    Die die = pool->die;
    int again = die_sides_passing(die, pool->again);
    Distribution faces = distribution_empty();
    mpz_t ways;
    mpz_init(ways);
    for (int side = 0; side < die.sides; side++) {
        int face = die_face(die, side);
        bool stands = !face_passes(pool->again, face);
        mpz_set_si(ways, pool->only_once ? again + stands * die.sides : stands);
        distribution_append(&faces, face, ways);
    }
    mpz_clear(ways);
    distribution_close(&faces);
    return faces;
}

// Of what the dice of a chain score before its last, if there are so many.
static Outline exploded_outline(const Pool *pool, int dice) {
    Die faces = pool->exploding;
    Outline one = {die_face(faces, 0), die_top(faces), .step = 1, .count = faces.sides};
    return sum_outline(outline_tightened(one), dice);
}

// How many sums the dice of a chain can come to before its last, at each length in turn.
static double exploded_sums(const Pool *pool) {
    double sums = 1;
    for (int dice = 1; dice <= pool->explosions; dice++) {
        sums += exploded_outline(pool, dice).count;
    }
    return sums;
}

static Outline die_outline(const Pool *pool) {
    Die die = pool->die;
    Extent extent = pool_die_extent(pool);
    int again = die_sides_passing(die, pool->again);
    int throws = 1 + pool->explosions;
    bool scores_face = !pool_counts(pool) && !pool_limits(pool);
    Outline outline = {.low = extent.low,
                       .high = extent.high,
                       .step = !die.marks || !scores_face,
                       .count = die.sides * exploded_sums(pool),
                       .bits = pool->only_once ? 2 * log2(die.sides) : log2(die.sides - again)};
    outline.bits *= throws;
    for (int side = 0; die.marks && side < die.sides; side++) {
        outline.step = common_step(outline.step, die.marks[side] - (throws > 1 ? 0 : die.marks[0]));
    }
    outline = outline_tightened(outline);
    bool explodes_on_top = pool->exploding.sides == 1 && pool_explodes_on(pool, die_top(die));
    if (!die.marks && !pool_counts(pool) && (throws == 1 || explodes_on_top)) {
        bool even =
            again == 0 || (!pool->only_once && extent.high - extent.low + 1 + again == die.sides);
        outline.edges =
            fmin(outline.edges, throws * ((even ? 2 : 1 + MOST_RUNS) + 2 * !scores_face));
    }
    return outline;
}

// What one die scores, with all that it explodes into.
static Distribution chain_score(const Pool *pool, const Distribution *faces) {
    Distribution exploding = distribution_empty();
    distribution_out_of_many(&exploding, faces, 1);
    for (int i = 0; i < faces->count; i++) {
        if (pool_explodes_on(pool, faces->values[i])) {
            distribution_insert(&exploding, pool_score(pool, faces->values[i]), faces->ways[i]);
        }
    }
    Outline outline = die_outline(pool);
    Strip scores = strip_new(outline.low, outline.high, outline.step);
    Distribution so_far = distribution_certain(0); // in the chains that are still going
    mpz_t unthrown, ways;
    mpz_inits(unthrown, ways, NULL);
    for (int left = pool->explosions; left >= 0; left--) {
        mpz_pow_ui(unthrown, faces->out_of, (unsigned long)left);
        for (int i = 0; i < faces->count; i++) {
            if (left > 0 && pool_explodes_on(pool, faces->values[i])) {
                continue;
            }
            int64_t last = pool_score(pool, faces->values[i]);
            mpz_mul(ways, faces->ways[i], unthrown);
            for (int j = 0; j < so_far.count; j++) {
                mpz_addmul(strip_at(&scores, so_far.values[j] + last), so_far.ways[j], ways);
            }
        }
        Distribution longer = distribution_combine(OP_ADD, &so_far, &exploding);
        distribution_free(&so_far);
        so_far = longer;
    }
    mpz_clears(unthrown, ways, NULL);
    distribution_free(&so_far);
    distribution_free(&exploding);
    return strip_finish(&scores);
}

static bool drops_some(const Pool *pool) {
    return pool->keep.kept < pool->count;
}

// What one die scores; or if dice are dropped before the rest are counted, what it counts as.
static Distribution one_die(const Pool *pool) {
    Distribution die = standing_face(pool);
    if (pool->explosions > 0) {
        Pool within = pool_within_chain(pool);
        Distribution chain = chain_score(&within, &die);
        distribution_free(&die);
        die = chain;
    }
    if ((pool->explosions == 0 || pool->compounds) && (pool_limits(pool) || pool_counts(pool))) {
        Distribution scores = distribution_empty();
        for (int i = 0; i < die.count; i++) {
            distribution_insert(&scores,
                                (drops_some(pool) ? pool_limit : pool_score)(pool, die.values[i]),
                                die.ways[i]);
        }
        distribution_free(&die);
        die = scores;
    }
    distribution_close(&die);
    return die;
}

// Dice are kept by their faces, but score by the test. Faces in a run are as good as one.
static Distribution keep_and_count(const Pool *pool, const Distribution *faces) {
    int64_t scores[MOST_RUNS];
    int count = 0;
    Distribution runs = distribution_empty();
    for (int i = 0; i < faces->count; i++) {
        int face = pool->keep.low ? faces->count - 1 - i : i;
        int64_t score = pool_score(pool, faces->values[face]);
        if (count == 0 || scores[count - 1] != score) {
            scores[count++] = score;
        }
        distribution_append(&runs, count, faces->ways[face]);
    }
    distribution_close(&runs);
    Distribution result = distribution_keep(&runs, (Keeping){pool->count, pool->keep.kept, scores});
    distribution_free(&runs);
    return result;
}

// The lowest dice are the highest of their negatives.
static Distribution keep_and_add(const Pool *pool, Distribution *die) {
    if (pool->keep.low) {
        distribution_negate(die);
    }
    Distribution result = distribution_keep(die, (Keeping){pool->count, pool->keep.kept, NULL});
    if (pool->keep.low) {
        distribution_negate(&result);
    }
    return result;
}

Distribution pool_analyse(const Pool *pool) {
    if (pool->keep.kept == 0) {
        return distribution_certain(0);
    }
    Distribution die = one_die(pool);
    if (pool->count == 1) {
        return die;
    }
    Distribution result = !drops_some(pool)   ? distribution_sum(&die, pool->count)
                          : pool_counts(pool) ? keep_and_count(pool, &die)
                                              : keep_and_add(pool, &die);
    distribution_free(&die);
    return result;
}

Outline pool_outline(const Pool *pool) {
    return keep_outline(die_outline(pool), (Keeping){pool->count, pool->keep.kept, NULL});
}

Cost pool_cost(const Pool *pool) {
    static const int64_t any_scores[MOST_RUNS];
    Outline die = die_outline(pool);
    Keeping keeping = {pool->count, pool->keep.kept, pool_counts(pool) ? any_scores : NULL};
    Operator test = pool->passes.comparison;
    int runs = test == OP_EQUAL || test == OP_UNEQUAL ? MOST_RUNS : 2;
    Cost cost = pool->count == 1   ? (Cost){0}
                : drops_some(pool) ? keep_cost(die, pool_counts(pool) ? runs : die.count, keeping)
                                   : sum_cost(die, pool->count);
    Cost faces = outline_cost((Outline){.count = pool->die.sides});
    Cost chains = {0};
    if (pool->explosions > 0) {
        Pool within = pool_within_chain(pool);
        Outline chain = die_outline(&within);
        chains = outline_cost_as_strip(chain);
        chains.seconds += pool->die.sides * exploded_sums(pool) * seconds_to_add(chain.bits);
        chains.bytes += pool->compounds && pool_limits(pool) ? outline_cost(die).bytes : 0;
    }
    cost.seconds += 2 * (faces.seconds + chains.seconds);
    cost.bytes += faces.bytes + chains.bytes;
    return cost;
}

// The largest pool comes first, since its out_of is a multiple of every other's.
Distribution pool_analyse_for_counts(const Pool *pool, const Distribution *counts) {
    Distribution result = distribution_empty();
    mpz_t scale;
    mpz_init(scale);
    for (int i = counts->count - 1; i >= 0; i--) {
        Pool sized = pool_of_size(pool, (int)counts->values[i]);
        Distribution totals = pool_analyse(&sized);
        if (i == counts->count - 1) {
            distribution_out_of_many(&result, &totals, 1);
        }
        mpz_divexact(scale, result.out_of, totals.out_of);
        mpz_mul(scale, scale, counts->ways[i]);
        distribution_add(&result, &totals, scale, 0);
        distribution_free(&totals);
    }
    mpz_clear(scale);
    distribution_out_of_both(&result, &result, counts);
    return result;
}

Forecast pool_forecast_for_counts(const Pool *pool, Forecast counts) {
    Outline die = die_outline(pool);
    Outline largest = pool_outline(pool);
    Extent extent = pool_extent(pool);
    Outline outline = outline_tightened((Outline){.low = extent.low,
                                                  .high = extent.high,
                                                  .step = common_step(die.step, die.low),
                                                  .count = counts.outline.count * largest.count,
                                                  .bits = counts.outline.bits + largest.bits});
    // On average a pool is less than half the work of the largest.
    Cost cost = pool_cost(pool);
    cost.seconds = counts.cost.seconds +
                   (counts.outline.count + 1) / 2 * (cost.seconds + seconds_to_merge(outline));
    cost.bytes += counts.cost.bytes + 2 * outline_cost(outline).bytes;
    return (Forecast){outline, cost};
}
