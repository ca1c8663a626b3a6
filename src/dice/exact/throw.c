#include "dice/exact/throw.h"

#include "dice/exact/pool.h"

#include <stdlib.h>
#include <string.h>

bool throw_analyse(const Throw *asked, Distribution *totals) {
    Handful handful = asked->handful;
    if (handful.count == 0) {
        *totals = distribution_certain(0);
        return true;
    }
    Pool pool = {.count = handful.count,
                 .die = {DIE_PLAIN, handful.sides, NULL},
                 .keep.kept =
                     asked->keep > 0 ? min_int(asked->keep, handful.count) : handful.count};
    int *marks = NULL;
    if (asked->marks || handful.average) {
        marks = memory_zeroed((size_t)handful.sides, sizeof(int));
        for (int side = 0; side < handful.sides; side++) {
            marks[side] = throw_mark(asked, side);
        }
        pool.die = die_marked(marks, handful.sides);
    }
    bool bearable = cost_is_bearable(pool_cost(&pool));
    if (bearable) {
        *totals = pool_analyse(&pool);
    }
    free(marks);
    return bearable;
}

bool throws_are_alike(const Throw *a, const Throw *b) {
    if (a->handful.count != b->handful.count || a->handful.sides != b->handful.sides ||
        a->handful.average != b->handful.average || a->keep != b->keep) {
        return false;
    }
    return a->marks && b->marks
               ? memcmp(a->marks, b->marks, (size_t)a->handful.sides * sizeof(int)) == 0
               : a->marks == b->marks;
}
