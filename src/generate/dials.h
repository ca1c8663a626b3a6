// The numbers in a mission that may be changed to make it fair, and the search for their settings.
#pragma once

#include "base/node.h"

enum { MOST_DIALS = 8 };

// `worst` and `best` are for the first side. Its settings are notches, counted from the worst.
typedef struct Dial {
    const char *name;
    int worst, best, step, start;
    int notch;
} Dial;

// One dial is turned at a time, in their order, so the coarsest should come first. It goes in
// growing strides until the target is passed, and then by halves.
typedef struct Dials {
    SHORT_LIST(Dial, MOST_DIALS) all;
    int turning;
    int too_low, too_high; // notches, or NONE
    int stride;
    int nearest, nearest_miss;
} Dials;

// Reads a map with no blanks left in it, and sets each dial to its start.
bool dials_read(Dials *dials, const Node *map, Arena *arena, Faults *faults);

int dial_value(const Dial *dial);

// Told by how much the first side did too well as they stand, it moves to the next setting to try.
// Returns false if none is left.
bool dials_turn(Dials *dials, int miss);
