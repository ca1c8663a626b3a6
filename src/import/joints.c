// Walls that were drawn by hand miss each other by a hair, and sight would pass through the gap.
// They are joined after rounding, so that rounding cannot part them again.
#include "import/tracing.h"

#include <stdlib.h>
#include <string.h>

// Pairs of an end and a stretch of wall. Far more than any real map needs.
enum { MOST_LOOKS = 2000 * MOST_TERRAIN_EDGES };

typedef struct End {
    Point at;
    Traced *line;
    bool is_last;

    // The nearest line that it stops short of, and the point that reaches it.
    int64_t gap_squared;
    Point bridge;
} End;
typedef LIST(End) Ends;

static int compare_ends(const void *one, const void *other) {
    const End *a = one;
    const End *b = other;
    return a->at.x != b->at.x   ? a->at.x - b->at.x
           : a->at.y != b->at.y ? a->at.y - b->at.y
           : a->line != b->line ? (int)(a->line - b->line)
                                : a->is_last - b->is_last;
}

static Point *point_from_end(const End *end, int index) {
    Points points = end->line->points;
    return &points.at[end->is_last ? points.count - 1 - index : index];
}

// From west to east.
static Ends ends_of(Tracing *tracing) {
    Ends ends = {0, ARENA_NEW(&tracing->arena, End, 2 * tracing->traced.count)};
    EACH (line, tracing->traced) {
        for (int is_last = false; is_last <= true && line->points.count > 0; is_last++) {
            Point at = line->points.at[is_last ? line->points.count - 1 : 0];
            ends.at[ends.count++] = (End){at, line, is_last, INT64_MAX};
        }
    }
    qsort(ends.at, (size_t)ends.count, sizeof(End), compare_ends);
    return ends;
}

static void drop_repeated_points(Points *points) {
    int kept = 0;
    EACH (point, *points) {
        if (kept == 0 || !point_equal(points->at[kept - 1], *point)) {
            points->at[kept++] = *point;
        }
    }
    points->count = kept > 1 ? kept : 0;
}

// Each end moves to an earlier one within reach that has not itself moved.
static void gather_ends(Tracing *tracing, Length reach) {
    Ends ends = ends_of(tracing);
    Points stayed = {0};
    EACH (end, ends) {
        int i = stayed.count - 1;
        while (i >= 0 && stayed.at[i].x >= end->at.x - reach &&
               !points_within(stayed.at[i], end->at, reach)) {
            i--;
        }
        if (i >= 0 && points_within(stayed.at[i], end->at, reach)) {
            *point_from_end(end, 0) = stayed.at[i];
        } else {
            LIST_ADD(&tracing->arena, stayed, end->at);
        }
    }
    EACH (line, tracing->traced) {
        drop_repeated_points(&line->points);
    }
}

// The nearest point of a slanting line may be rounded to this side of it; a neighbour then is not.
static void consider(End *end, Point a, Point b, Length reach) {
    Point nearest = segment_nearest_point(a, b, end->at);
    int64_t gap_squared = distance_squared(nearest, end->at);
    if (!points_within(nearest, end->at, reach) || gap_squared >= end->gap_squared ||
        segments_meet(end->at, *point_from_end(end, 1), a, b)) {
        return;
    }
    static const Point steps[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < COUNT_OF(steps) && end->gap_squared != gap_squared; i++) {
        Point bridge = {nearest.x + steps[i].x, nearest.y + steps[i].y};
        if (segments_meet(end->at, bridge, a, b)) {
            end->bridge = bridge;
            end->gap_squared = gap_squared;
        }
    }
}

static int first_from(Ends ends, Length x) {
    int low = 0;
    for (int high = ends.count; low < high;) {
        int middle = (low + high) / 2;
        if (ends.at[middle].at.x < x) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// Shows one line to each end that is near it. Its own first and last stretches are no gap to close.
static void find_gaps(const Traced *line, Ends ends, Length reach, int *looks) {
    const Point *points = line->points.at;
    int64_t left = 0;
    for (int i = 1; i < line->points.count; i++) {
        left += distance_between(points[i - 1], points[i]);
    }
    int64_t behind = 0;
    for (int i = 1; i < line->points.count && *looks <= MOST_LOOKS; i++) {
        Length length = distance_between(points[i - 1], points[i]);
        Box near = box_grown(box_of(points[i - 1], points[i]), reach);
        left -= length;
        bool is_loop = point_equal(points[0], points[line->points.count - 1]);
        for (End *end = ends.at + first_from(ends, near.low.x);
             end < ends.at + ends.count && end->at.x <= near.high.x; end++) {
            ++*looks;
            bool is_own =
                end->line == line && (is_loop || (end->is_last ? left : behind) <= 2 * reach);
            if (!is_own && box_holds(near, end->at)) {
                consider(end, points[i - 1], points[i], reach);
            }
        }
        behind += length;
    }
}

// A wall gains a point. A door has only two, so its end moves.
static void extend(Tracing *tracing, const End *end) {
    Points *points = &end->line->points;
    if (end->line->shape.kind->form == FORM_WALL) {
        Point *longer = ARENA_NEW(&tracing->arena, Point, points->count + 1);
        memcpy(longer + !end->is_last, points->at, (size_t)points->count * sizeof(Point));
        *points = (Points){points->count + 1, longer};
        tracing->edges++;
    }
    *point_from_end(end, 0) = end->bridge;
}

bool tracing_join_lines(Tracing *tracing, Length reach) {
    gather_ends(tracing, reach);
    Ends ends = ends_of(tracing);
    int looks = 0;
    EACH (line, tracing->traced) {
        find_gaps(line, ends, reach, &looks);
    }
    if (looks > MOST_LOOKS) {
        return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                        "too many long walls are heaped on one another to be joined");
    }
    EACH (end, ends) {
        if (end->gap_squared != INT64_MAX) {
            extend(tracing, end);
        }
    }
    EACH (line, tracing->traced) {
        drop_repeated_points(&line->points);
    }
    return true;
}
