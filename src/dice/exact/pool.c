#include "dice/exact/pool.h"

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

static Outline die_outline(const Pool *pool) {
    Die die = pool->die;
    Extent extent = pool_extent(pool, 1);
    int again = die_sides_passing(die, pool->again);
    int throws = pool->explodes ? 1 + MOST_EXPLOSIONS : 1;
    Outline outline = {.low = extent.low,
                       .high = extent.high,
                       .step = !die.marks || pool_counts(pool),
                       .count = (double)die.sides * throws,
                       .bits = pool->only_once ? 2 * log2(die.sides) : log2(die.sides - again)};
    outline.bits *= throws;
    for (int side = 0; die.marks && side < die.sides; side++) {
        outline.step = common_step(outline.step, die.marks[side] - (throws > 1 ? 0 : die.marks[0]));
    }
    outline = outline_tightened(outline);
    if (!die.marks && !pool_counts(pool)) {
        bool even =
            again == 0 || (!pool->only_once && extent.high - extent.low + 1 + again == die.sides);
        outline.edges = fmin(outline.edges, throws * (even ? 2 : 1 + MOST_RUNS));
    }
    return outline;
}

// What one die scores, with all that it explodes into.
static Distribution die_score(const Pool *pool, const Distribution *faces) {
    int last = faces->count - 1;
    bool explodes = pool->explodes && faces->values[last] == die_top(pool->die);
    int explosions = explodes ? MOST_EXPLOSIONS : 0;
    int64_t top = pool_score(pool, faces->values[last]);
    Outline outline = die_outline(pool);
    Strip scores = strip_new(outline.low, outline.high, outline.step);
    mpz_t reached, unthrown;
    mpz_inits(reached, unthrown, NULL);
    for (int extra = 0; extra <= explosions; extra++) {
        mpz_pow_ui(reached, faces->ways[last], (unsigned long)extra);
        mpz_pow_ui(unthrown, faces->out_of, (unsigned long)(explosions - extra));
        mpz_mul(reached, reached, unthrown);
        for (int i = 0; i < (extra < explosions ? last : faces->count); i++) {
            int64_t score = extra * top + pool_score(pool, faces->values[i]);
            mpz_addmul(strip_at(&scores, score), faces->ways[i], reached);
        }
    }
    mpz_clears(reached, unthrown, NULL);
    Distribution score = strip_finish(&scores);
    distribution_close(&score);
    return score;
}

// Dice are kept by their faces, but score by the test. Faces in a run are as good as one.
static Distribution keep_and_count(const Pool *pool, const Distribution *faces) {
    int64_t scores[MOST_RUNS];
    int count = 0;
    Distribution runs = distribution_empty();
    for (int i = 0; i < faces->count; i++) {
        int face = pool->keeps_low ? faces->count - 1 - i : i;
        int64_t score = pool_score(pool, faces->values[face]);
        if (count == 0 || scores[count - 1] != score) {
            scores[count++] = score;
        }
        distribution_append(&runs, count, faces->ways[face]);
    }
    distribution_close(&runs);
    Distribution result = distribution_keep(&runs, (Keeping){pool->count, pool->kept, scores});
    distribution_free(&runs);
    return result;
}

// The lowest dice are the highest of their negatives.
static Distribution keep_and_add(const Pool *pool, Distribution *die) {
    if (pool->keeps_low) {
        distribution_negate(die);
    }
    Distribution result = distribution_keep(die, (Keeping){pool->count, pool->kept, NULL});
    if (pool->keeps_low) {
        distribution_negate(&result);
    }
    return result;
}

static bool drops_some(const Pool *pool) {
    return pool->kept < pool->count;
}

Distribution pool_analyse(const Pool *pool) {
    Distribution die = standing_face(pool);
    if (pool->explodes || (pool_counts(pool) && !drops_some(pool))) {
        Distribution score = die_score(pool, &die);
        distribution_free(&die);
        die = score;
    }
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
    return keep_outline(die_outline(pool), (Keeping){pool->count, pool->kept, NULL});
}

Cost pool_cost(const Pool *pool) {
    static const int64_t any_scores[MOST_RUNS];
    Outline die = die_outline(pool);
    Keeping keeping = {pool->count, pool->kept, pool_counts(pool) ? any_scores : NULL};
    Operator test = pool->passes.comparison;
    int runs = test == OP_EQUAL || test == OP_UNEQUAL ? MOST_RUNS : 2;
    Cost cost = pool->count == 1   ? (Cost){0}
                : drops_some(pool) ? keep_cost(die, pool_counts(pool) ? runs : die.count, keeping)
                                   : sum_cost(die, pool->count);
    Cost faces = outline_cost((Outline){.count = pool->die.sides});
    Cost score = pool->explodes ? outline_cost_as_strip(die) : (Cost){0};
    cost.seconds += 2 * (faces.seconds + score.seconds);
    cost.bytes += faces.bytes + score.bytes;
    return cost;
}
