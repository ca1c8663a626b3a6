// Following a straight line over the terrain: each segment that it crosses, in order, and what is
// underfoot between them. Sight and movement both rest on this. Private to this folder.
//
// The line is taken to lie a hair to the east of where it is, and far less than that to the south.
// So it never touches a corner or runs along an edge, and it never slips between two segments that
// share an end.
#pragma once

#include "table/grid.h"

// How far along the line something is, from 0 to WHOLE_LINE.
typedef int64_t Fraction;
enum { FRACTION_BITS = 24, WHOLE_LINE = 1 << FRACTION_BITS };

// The test of which side of a line a point is on, with the tie broken, comes down to the sign of
// run.x * y - run.y * x - offset.
static inline int64_t line_offset(Point from, Point run) {
    bool ties_go_right = run.y > 0 || (run.y == 0 && run.x < 0);
    return (int64_t)run.x * from.y - (int64_t)run.y * from.x + !ties_go_right;
}

// Whether two points lie either side of the line, were it endless.
static inline bool line_parts(Point a, Point b, int64_t east, int64_t south, int64_t offset) {
    return ((east * a.y - south * a.x - offset) ^ (east * b.y - south * b.x - offset)) < 0;
}

// Whether the line's ends lie either side of a segment, were it endless; and if so, where it is.
static inline bool segment_parts(const Segment *segment, Point from, Point to, Fraction *fraction) {
    int64_t before = side_of(segment->a, segment->b, from);
    int64_t after = side_of(segment->a, segment->b, to);
    bool parts = before != 0 && after != 0
                     ? (before ^ after) < 0
                     : segment_has_on_right(segment, from) != segment_has_on_right(segment, to);
    if (parts) {
        *fraction = before * WHOLE_LINE / (before - after);
    }
    return parts;
}

// Whether a trace would cross one segment, and where.
static inline bool line_crosses(Point from, Point to, const Segment *segment, Fraction *fraction) {
    Point run = {to.x - from.x, to.y - from.y};
    return line_parts(segment->a, segment->b, run.x, run.y, line_offset(from, run)) &&
           segment_parts(segment, from, to, fraction);
}

enum { MOST_LAYERS = 32, MOST_WAITING = 16 };

// The outlines that hold a point. Should there be more than fit, the lowest are left out.
typedef SHORT_LIST(Layer, MOST_LAYERS) Layers;

// `point` has been through grid_clamp.
void layers_at(const Grid *grid, Point point, Layers *layers);
Footing layers_footing(const Table *table, const Layers *layers);

// Stepping from cell to cell along one axis.
typedef struct Stepper {
    Fraction next,
        each;  // in fine Fractions; `next` counts from the end, so it is negative until past that
    int cells; // from one cell to the next
} Stepper;

typedef struct Trace {
    const Segment *segment; // the last that was crossed
    Fraction fraction;      // where that was
    Footing footing;        // just past it

    const Table *table;
    Point from, to;
    Point run;
    int64_t offset;
    const Cell *cell; // the next to search, or NULL
    Stepper across, down;
    int64_t least; // of the keys still to come; a key is a Fraction and then a segment
    int64_t waiting[MOST_WAITING]; // keys, the first last
    int waiting_count;
    Layers layers;
} Trace;

// Both points have been through grid_clamp.
void trace_begin(Trace *trace, const Table *table, Point from, Point to);

// Crosses the next segment, or returns false if there are no more.
bool trace_next(Trace *trace);

// The value that is `fraction` of the way from one to the other.
static inline int interpolate(int from, int to, Fraction fraction) {
    return from + (int)(((to - from) * fraction + WHOLE_LINE / 2) >> FRACTION_BITS);
}
