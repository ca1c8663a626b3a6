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

Extent pool_extent(const Pool *pool, int dice) {
    Extent one = pool_counts(pool) ? (Extent){0, 1} : standing_faces(pool);
    if (pool->explodes) {
        int64_t top = pool_score(pool, die_top(pool->die));
        one.low += top < 0 ? MOST_EXPLOSIONS * top : 0;
        one.high += top > 0 ? MOST_EXPLOSIONS * top : 0;
    }
    return (Extent){one.low * dice, one.high * dice};
}
