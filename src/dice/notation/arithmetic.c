#include "dice/notation/expression.h"

#include <stdlib.h>

static int64_t divide_down(int64_t a, int64_t b) {
    return a / b - (a % b != 0 && (a < 0) != (b < 0));
}

static int64_t multiply(int64_t a, int64_t b) {
    int64_t product;
    if (__builtin_mul_overflow(a, b, &product)) {
        return (a < 0) == (b < 0) ? INT64_MAX : -INT64_MAX;
    }
    return product;
}

int64_t operator_apply(Operator operation, int64_t a, int64_t b) {
    switch (operation) {
    case OP_ADD:
        return a + b;
    case OP_MULTIPLY:
        return multiply(a, b);
    case OP_DIVIDE_DOWN:
        return divide_down(a, b);
    case OP_DIVIDE_UP:
        return -divide_down(-a, b);
    case OP_MIN:
        return a < b ? a : b;
    case OP_MAX:
        return a > b ? a : b;
    case OP_BELOW:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_ABOVE:
        return a > b;
    case OP_NONE:
        break;
    }
    return 0;
}

// Every operator but a comparison has its extremes at the corners.
Extent operator_extent(Operator operation, Extent a, Extent b) {
    if (operator_compares(operation)) {
        return (Extent){0, 1};
    }
    Extent extent = {INT64_MAX, INT64_MIN};
    for (int corner = 0; corner < 4; corner++) {
        int64_t value =
            operator_apply(operation, corner & 1 ? a.high : a.low, corner & 2 ? b.high : b.low);
        extent.low = operator_apply(OP_MIN, extent.low, value);
        extent.high = operator_apply(OP_MAX, extent.high, value);
    }
    return extent;
}

const char *comparison_sign(Operator comparison) {
    static const char *const signs[] = {"<", "<=", "=", "<>", ">=", ">"};
    return signs[comparison - OP_BELOW];
}

typedef struct Standing {
    int64_t rank; // the lowest are dropped
    int place;
} Standing;

static int compare_standings(const void *first, const void *second) {
    const Standing *a = first;
    const Standing *b = second;
    return a->rank != b->rank ? (a->rank > b->rank) - (a->rank < b->rank) : b->place - a->place;
}

int64_t keep_sum(Keep keep, const int64_t *values, int count, bool *dropped) {
    Standing *standings = memory_zeroed((size_t)count + 1, sizeof(Standing));
    for (int i = 0; i < count; i++) {
        standings[i] = (Standing){keep.low ? -values[i] : values[i], i};
    }
    qsort(standings, (size_t)count, sizeof(Standing), compare_standings);
    int64_t sum = 0;
    for (int i = 0; i < count; i++) {
        int place = standings[i].place;
        dropped[place] = i < count - keep.kept;
        sum += dropped[place] ? 0 : values[place];
    }
    free(standings);
    return sum;
}

Extent keep_extent(Keep keep, const Extent *totals, int count) {
    int64_t lows[MOST_IN_GROUP_OF_TOTALS] = {0};
    int64_t highs[MOST_IN_GROUP_OF_TOTALS] = {0};
    bool dropped[MOST_IN_GROUP_OF_TOTALS];
    for (int i = 0; i < count; i++) {
        lows[i] = totals[i].low;
        highs[i] = totals[i].high;
    }
    return (Extent){keep_sum(keep, lows, count, dropped), keep_sum(keep, highs, count, dropped)};
}

static int compare_faces(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

Die die_marked(int *marks, int sides) {
    qsort(marks, (size_t)sides, sizeof(int), compare_faces);
    return (Die){DIE_MARKED, sides, marks};
}

int die_sides_passing(Die die, FaceTest test) {
    if (die.marks) {
        int passing = 0;
        for (int side = 0; side < die.sides; side++) {
            passing += face_passes(test, die.marks[side]);
        }
        return passing;
    }
    int below = clamp_int(test.against - 1, 0, die.sides);
    int above = clamp_int(die.sides - test.against, 0, die.sides);
    return below * face_passes(test, test.against - 1) +
           (die.sides - below - above) * face_passes(test, test.against) +
           above * face_passes(test, test.against + 1);
}

// The lowest and highest faces that can stand.
static Extent standing_faces(const Pool *pool) {
    Die die = pool->die;
    int first = 0;
    int last = die.sides - 1;
    if (!pool->only_once && pool->again.comparison == OP_UNEQUAL) {
        return (Extent){pool->again.against, pool->again.against};
    }
    // Otherwise the faces thrown again are one run, which matters only if it is at an end.
    int gone = pool->only_once ? 0 : die_sides_passing(die, pool->again);
    first += face_passes(pool->again, die_face(die, 0)) ? gone : 0;
    last -= face_passes(pool->again, die_top(die)) ? gone : 0;
    return (Extent){die_face(die, first), die_face(die, last)};
}

bool pool_explodes_on(const Pool *pool, int64_t face) {
    for (int i = 0; i < pool->exploding.sides; i++) {
        if (die_face(pool->exploding, i) == face) {
            return true;
        }
    }
    return false;
}

Pool pool_of_size(const Pool *pool, int count) {
    Pool sized = *pool;
    int kept = pool->keep.kept - (pool->keep.drops ? pool->count - count : 0);
    sized.count = count;
    sized.how_many = NULL;
    sized.keep.kept = clamp_int(kept, 0, count);
    return sized;
}

Pool pool_within_chain(const Pool *pool) {
    Pool within = *pool;
    if (pool->compounds) {
        within.compounds = false;
        within.least = within.most = within.passes = (FaceTest){OP_NONE};
    }
    return within;
}

static Extent scores_of(const Pool *pool, Extent faces) {
    return pool_counts(pool) ? (Extent){0, 1}
                             : (Extent){pool_limit(pool, faces.low), pool_limit(pool, faces.high)};
}

Extent pool_die_extent(const Pool *pool) {
    if (pool->compounds) {
        Pool within = pool_within_chain(pool);
        return scores_of(pool, pool_die_extent(&within));
    }
    Extent last = scores_of(pool, standing_faces(pool));
    Extent earlier = {0, 0};
    for (int i = 0; i < pool->exploding.sides; i++) {
        int64_t all = pool->explosions * pool_score(pool, die_face(pool->exploding, i));
        earlier.low = operator_apply(OP_MIN, earlier.low, all);
        earlier.high = operator_apply(OP_MAX, earlier.high, all);
    }
    return operator_extent(OP_ADD, earlier, last);
}

Extent pool_extent(const Pool *pool) {
    Pool smallest = pool->how_many ? pool_of_size(pool, (int)pool->how_many->extent.low) : *pool;
    Extent kept = {smallest.keep.kept, pool->keep.kept};
    return operator_extent(OP_MULTIPLY, kept, pool_die_extent(pool));
}
