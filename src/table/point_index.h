// An index of points, for finding those nearest to a place. Private to this folder.
#pragma once

#include "table/terrain.h"

typedef struct PointIndex {
    int shift; // a cell's side is 1 << shift
    int columns, rows;
    int *starts; // by cell, and one more: where its points begin
    struct IndexedPoint *points;
} PointIndex;

enum { MOST_NEAREST = 64 };

// Every point is on the table.
PointIndex point_index_build(const Table *table, Points points, Arena *arena);

// Fills `found` with the indices of the nearest points within reach, nearest first, and returns how
// many. `most` is at most MOST_NEAREST.
int point_index_nearest(const PointIndex *point_index, Point to, Length reach, int *found,
                        int most);

// The same, among the points that pass a test.
typedef struct PointFilter {
    bool (*passes)(const void *context, int index);
    const void *context;
} PointFilter;
int point_index_nearest_of(const PointIndex *point_index, Point to, Length reach,
                           PointFilter filter, int *found, int most);
