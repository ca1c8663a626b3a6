// Roads and trails as lines, for those who follow one.
#pragma once

#include "table/terrain.h"

// The middle line of a road, and how far along it each point lies.
typedef struct Track {
    int feature;
    Points points;
    const Length *along;
} Track;
typedef LIST(Track) Tracks;

// One for each road that is written as a line with a width.
Tracks tracks_list(const Table *table, const TablePlan *plan, Arena *arena);

// There must be at least one.
const Track *tracks_nearest(Tracks tracks, Point to);

// How far along it a track passes nearest to a point.
Length track_along(const Track *track, Point near);
Point track_point(const Track *track, Length along);
