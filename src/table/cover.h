// Good places to stand, worked out at load, for rules that send a figure to cover and for scripted
// players.
#pragma once

#include "table/route.h"
#include "table/sight.h"

typedef enum SpotType { SPOT_WALL, SPOT_AREA, SPOT_WINDOW, SPOT_ROOF } SpotType;

// Spots lie about 2" apart along both sides of each wall, just inside the edge of each area and
// across its middle, at the windows of each storey, and round each roof. Only kinds with a rank
// have them.
typedef struct Spot {
    Point at;
    int level;
    SpotType type;
    Cover cover;
    Bearing facing; // over the wall, or out of the area or building; NONE in the middle of an area
} Spot;

// A spot's index is the same in every game on this table, so a state may hold one.
int spot_count(const Table *table);
const Spot *spot_at(const Table *table, int index);

enum { MOST_SPOTS_FOUND = 64 };

// Fills `found` with the indices of the nearest spots within `reach` in a straight line, nearest
// first, and returns how many. `most` is at most MOST_SPOTS_FOUND; asking for few is quicker.
int spots_near(const Table *table, Point at, Length reach, int *found, int most);

// Whether a spot is any use against a threat: behind a wall, only if the threat is beyond that
// wall. This is a quick guess, and sight_between has the last word.
bool spot_shields(const Spot *spot, Point threat);

// Whether a spot looks out toward a point. It is a quick guess too.
bool spot_faces(const Spot *spot, Point point);

typedef struct CoverSearch {
    Point from;
    Length reach;    // the longest route to it
    Length at_least; // pass over spots nearer than this in a straight line
    bool threatened; // the spot must shield from `threat`
    bool retiring;   // and must be further from `threat` than `from` is
    Point threat;
    const Point *taken; // where others stand; spots within half an inch of them are passed over
    int taken_count;
} CoverSearch;

// The index of the nearest spot, to within an inch, at level 0 that suits and that the mover can
// reach, or NONE. The way there is put in `route`, unless that is NULL.
int cover_nearest(const Mover *mover, const CoverSearch *search, Route *route);
