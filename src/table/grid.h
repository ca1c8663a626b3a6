// The index of the terrain: square cells, each with the segments that pass through it and the
// outlines that hold its top left corner. Private to this folder.
#pragma once

#include "table/segments.h"

// A segment's ends are repeated here, since most segments are looked at only to be passed over.
typedef struct Entry {
    Point a, b;
    int segment;
} Entry;

// An outline that holds a point, and how many times it winds round it.
typedef struct Layer {
    int feature, winding;
} Layer;

// Each of a cell's lists ends where the next cell's begins.
typedef struct Cell {
    Entry *entries; // those of outlines come first
    Entry *lines;   // the rest
    Layer *layers;  // the lowest first
} Cell;

typedef struct Grid {
    Segments segments;
    int shift; // a cell's side is 1 << shift
    int columns, rows;
    Cell *cells;

    // Where edges are heaped together, every query is slow. So that loading still ends soon, only
    // one segment in this many gets cover spots and waypoints. It is 1 on any table that could be
    // played on.
    int thinning;
} Grid;

const Grid *grid_build(const Table *table, Segments segments, Arena *arena);

// The columns (x) and rows (y) of the cells that a box meets, or is nearest to.
Box grid_cells_of(const Grid *grid, Box box);

// The east and south edges belong to the table, though a hair beyond them would not.
static inline Point grid_clamp(const Table *table, Point point) {
    return (Point){clamp_int(point.x, 0, table->width - 1),
                   clamp_int(point.y, 0, table->depth - 1)};
}
