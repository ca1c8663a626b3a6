#include "table/point_index.h"

enum { INDEX_BITS = 24, POINTS_IN_CELL = 2, FINEST_SHIFT = 6 };

typedef struct IndexedPoint {
    Point at;
    int index;
} IndexedPoint;

// A key is a squared distance and then an index.
typedef struct Search {
    Point to;
    PointFilter filter;
    int64_t past; // keys from here on are of no interest
    int64_t keys[MOST_NEAREST];
    int count, most;
} Search;

static int cell_of(const PointIndex *point_index, Point point) {
    return (point.y >> point_index->shift) * point_index->columns + (point.x >> point_index->shift);
}

PointIndex point_index_build(const Table *table, Points points, Arena *arena) {
    PointIndex point_index = {.shift = FINEST_SHIFT - 1};
    do {
        point_index.shift++;
        point_index.columns = (table->width >> point_index.shift) + 1;
        point_index.rows = (table->depth >> point_index.shift) + 1;
    } while (point_index.columns * point_index.rows > points.count / POINTS_IN_CELL * 2 + 1);
    int cells = point_index.columns * point_index.rows;
    point_index.starts = ARENA_NEW(arena, int, cells + 1);
    point_index.points = ARENA_NEW(arena, IndexedPoint, points.count);
    EACH (point, points) {
        point_index.starts[cell_of(&point_index, *point)]++;
    }
    for (int i = 1; i <= cells; i++) {
        point_index.starts[i] += point_index.starts[i - 1];
    }
    for (int i = points.count - 1; i >= 0; i--) {
        point_index.points[--point_index.starts[cell_of(&point_index, points.at[i])]] =
            (IndexedPoint){points.at[i], i};
    }
    return point_index;
}

static void search_row(Search *search, const PointIndex *point_index, int row, int first,
                       int last) {
    first = max_int(first, 0);
    last = min_int(last, point_index->columns - 1);
    if (row < 0 || row >= point_index->rows || first > last) {
        return;
    }
    const int *starts = &point_index->starts[row * point_index->columns];
    const IndexedPoint *past = &point_index->points[starts[last + 1]];
    for (const IndexedPoint *point = &point_index->points[starts[first]]; point < past; point++) {
        int64_t key = distance_squared(search->to, point->at) << INDEX_BITS | point->index;
        if (key >= search->past || (search->filter.passes &&
                                    !search->filter.passes(search->filter.context, point->index))) {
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
int point_index_nearest_of(const PointIndex *point_index, Point to, Length reach,
                           PointFilter filter, int *found, int most) {
    assert(most <= MOST_NEAREST);
    if (most <= 0 || reach < 0) {
        return 0;
    }
    int64_t furthest = min_int(reach, 4 * LONGEST_TABLE_SIDE);
    Search search;
    search.to = to;
    search.filter = filter;
    search.past = (furthest * furthest + 1) << INDEX_BITS;
    search.count = 0;
    search.most = most;
    int side = 1 << point_index->shift;
    int column = clamp_int(to.x / side, 0, point_index->columns - 1);
    int row = clamp_int(to.y / side, 0, point_index->rows - 1);
    Point into = {to.x - column * side, to.y - row * side};
    int64_t clear =
        max_int(0, min_int(min_int(into.x, side - into.x), min_int(into.y, side - into.y)));
    search_row(&search, point_index, row, column, column);
    int rings = max_int(point_index->columns, point_index->rows);
    for (int ring = 1; ring < rings && clear * clear << INDEX_BITS < search.past; ring++) {
        for (int near = row - ring + 1; near < row + ring; near++) {
            search_row(&search, point_index, near, column - ring, column - ring);
            search_row(&search, point_index, near, column + ring, column + ring);
        }
        search_row(&search, point_index, row - ring, column - ring, column + ring);
        search_row(&search, point_index, row + ring, column - ring, column + ring);
        clear += side;
    }
    for (int i = 0; i < search.count; i++) {
        found[i] = (int)(search.keys[i] & ((1 << INDEX_BITS) - 1));
    }
    return search.count;
}

int point_index_nearest(const PointIndex *point_index, Point to, Length reach, int *found,
                        int most) {
    return point_index_nearest_of(point_index, to, reach, (PointFilter){0}, found, most);
}
