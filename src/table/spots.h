// The cover spots of a table. Private to this folder.
#pragma once

#include "table/cover.h"
#include "table/point_index.h"

typedef struct CoverSpots {
    LIST(Spot) list;
    PointIndex point_index;
} CoverSpots;

// The rest of the table is already built.
const CoverSpots *spots_build(const Table *table, Arena *arena);
