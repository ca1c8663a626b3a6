// An index of points, for finding those nearest to a place. Private to this folder.
#pragma once

#include "table/terrain.h"

typedef struct Scatter {
    int shift; // a cell's side is 1 << shift
    int columns, rows;
    int *starts; // by cell, and one more: where its dots begin
    struct Dot *dots;
} Scatter;

enum { MOST_NEAREST = 64 };

// Every point is on the table.
Scatter scatter_build(const Table *table, Points points, Arena *arena);

// Fills `found` with the indices of the nearest points within reach, nearest first, and returns how
// many. `most` is at most MOST_NEAREST.
int scatter_nearest(const Scatter *scatter, Point to, Length reach, int *found, int most);

// The same, among the points that pass a test.
typedef struct Sieve {
    bool (*passes)(const void *context, int index);
    const void *context;
} Sieve;
int scatter_sift(const Scatter *scatter, Point to, Length reach, Sieve sieve, int *found, int most);
