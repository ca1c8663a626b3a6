// The parts of the reader of Tiled maps. Their units are pixels.
#pragma once

#include "import/tracing.h"

// Where a step east and a step south land.
typedef struct Axes {
    Vertex east, south;
} Axes;

// How the map's grid is laid out. An isometric or oblique one is a slanted view of a flat table.
typedef struct Layout {
    Axes to_screen; // from an object's coordinates
    Axes to_table;  // from the screen, into squares
    Vertex size;    // in squares
    Vertex tile;
    bool is_isometric;
} Layout;

// tiled_layout.c. Returns false after a fault.
bool tiled_layout(Tracing *tracing, const json_t *map, Layout *layout);

// An object's outline or line, in squares; it has no vertices if it is only a point. `offset` is
// its layers'.
Shape tiled_shape(const Layout *layout, const json_t *object, Vertex offset, Arena *arena);

// tiled_objects.c: a copy of the object, with what it inherits from its template and its tile. A
// tile gives a `type`, a size, its set's `objectalignment`, and a `tileoffset` at the object's
// size. `files` keeps those that have been read, by name.
json_t *tiled_object(Tracing *tracing, const json_t *map, json_t *own, json_t *files);
