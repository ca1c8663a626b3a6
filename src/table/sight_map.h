// All the ground that can be seen from one place, for a map to shade.
#pragma once

#include "table/sight.h"

typedef enum Visibility { OUT_OF_SIGHT, SEEN_IN_COVER, SEEN_PLAINLY } Visibility;

// Squares, row by row from the north-west. The last of each row and column may overhang the table.
typedef struct SightMap {
    Length square;
    int columns, rows;
    uint8_t *visibility; // of a man who stands on the ground at the middle of each
} SightMap;

SightMap sight_map_from(const Table *table, Eye looker, Arena *arena);
