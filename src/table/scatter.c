#include "table/scatter.h"

enum { INDEX_BITS = 24, POINTS_IN_CELL = 2, FINEST_SHIFT = 6 };

typedef struct Dot {
    Point at;
    int index;
} Dot;

// A key is a squared distance and then an index.
typedef struct Search {
    Point to;
    Sieve sieve;
    int64_t past; // keys from here on are of no interest
    int64_t keys[MOST_NEAREST];
    int count, most;
} Search;

static int cell_of(const Scatter *scatter, Point point) {
    return (point.y >> scatter->shift) * scatter->columns + (point.x >> scatter->shift);
}

Scatter scatter_build(const Table *table, Points points, Arena *arena) {
    Scatter scatter = {.shift = FINEST_SHIFT - 1};
    do {
        scatter.shift++;
        scatter.columns = (table->width >> scatter.shift) + 1;
        scatter.rows = (table->depth >> scatter.shift) + 1;
    } while (scatter.columns * scatter.rows > points.count / POINTS_IN_CELL * 2 + 1);
    int cells = scatter.columns * scatter.rows;
    scatter.starts = ARENA_NEW(arena, int, cells + 1);
    scatter.dots = ARENA_NEW(arena, Dot, points.count);
    EACH (point, points) {
        scatter.starts[cell_of(&scatter, *point)]++;
    }
    for (int i = 1; i <= cells; i++) {
        scatter.starts[i] += scatter.starts[i - 1];
    }
    for (int i = points.count - 1; i >= 0; i--) {
        scatter.dots[--scatter.starts[cell_of(&scatter, points.at[i])]] = (Dot){points.at[i], i};
    }
    return scatter;
}

static void search_row(Search *search, const Scatter *scatter, int row, int first, int last) {
    first = max_int(first, 0);
    last = min_int(last, scatter->columns - 1);
    if (row < 0 || row >= scatter->rows || first > last) {
        return;
    }
    const int *starts = &scatter->starts[row * scatter->columns];
    const Dot *past = &scatter->dots[starts[last + 1]];
    for (const Dot *dot = &scatter->dots[starts[first]]; dot < past; dot++) {
        int64_t key = distance_squared(search->to, dot->at) << INDEX_BITS | dot->index;
        if (key >= search->past ||
            (search->sieve.passes && !search->sieve.passes(search->sieve.context, dot->index))) {
            continue;
        }
        int place = search->count < search->most ? search->count++ : search->most - 1;
        for (; place > 0 && search->keys[place - 1] > key; place--) {
            search->keys[place] = search->keys[place - 1];
        }
        search->keys[place] = key;
        if (search->count == search->most) {
            search->past = search->keys[search->most - 1];
        }
    }
}

// Searches square rings of cells, until the next ring is further off than anything of interest.
int scatter_sift(const Scatter *scatter, Point to, Length reach, Sieve sieve, int *found,
                 int most) {
    assert(most <= MOST_NEAREST);
    if (most <= 0 || reach < 0) {
        return 0;
    }
    int64_t furthest = min_int(reach, 4 * LONGEST_TABLE_SIDE);
    Search search;
    search.to = to;
    search.sieve = sieve;
    search.past = (furthest * furthest + 1) << INDEX_BITS;
    search.count = 0;
    search.most = most;
    int side = 1 << scatter->shift;
    int column = clamp_int(to.x / side, 0, scatter->columns - 1);
    int row = clamp_int(to.y / side, 0, scatter->rows - 1);
    Point into = {to.x - column * side, to.y - row * side};
    int64_t clear =
        max_int(0, min_int(min_int(into.x, side - into.x), min_int(into.y, side - into.y)));
    search_row(&search, scatter, row, column, column);
    int rings = max_int(scatter->columns, scatter->rows);
    for (int ring = 1; ring < rings && clear * clear << INDEX_BITS < search.past; ring++) {
        for (int near = row - ring + 1; near < row + ring; near++) {
            search_row(&search, scatter, near, column - ring, column - ring);
            search_row(&search, scatter, near, column + ring, column + ring);
        }
        search_row(&search, scatter, row - ring, column - ring, column + ring);
        search_row(&search, scatter, row + ring, column - ring, column + ring);
        clear += side;
    }
    for (int i = 0; i < search.count; i++) {
        found[i] = (int)(search.keys[i] & ((1 << INDEX_BITS) - 1));
    }
    return search.count;
}

int scatter_nearest(const Scatter *scatter, Point to, Length reach, int *found, int most) {
    return scatter_sift(scatter, to, reach, (Sieve){0}, found, most);
}
