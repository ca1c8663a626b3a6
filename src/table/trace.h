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
