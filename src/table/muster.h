// Setting out a number of figures about a point.
#pragma once

#include "table/route.h"

typedef struct Muster {
    Point centre;
    Length spacing;     // between neighbours
    Bearing facing;     // ranks run across this
    const Point *taken; // where others stand; nobody is put within 3/4 of `spacing` of them
    int taken_count;
} Muster;

// Fills `places` with `count` points where the mover can stand, in a honeycomb that grows outward
// from the centre, which is the first if it is free. Places with no wall between them and the
// centre come first, so a squad stays on one side of a wall or in one house while there is room.
// Returns how many it found; any more are put on the centre.
int muster_places(const Mover *mover, const Muster *muster, Point *places, int count);
