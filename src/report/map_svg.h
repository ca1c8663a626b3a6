// The table on a printed page. Each gives the data for map.svg.
#pragma once

#include "game/view.h"
#include "report/template.h"

// The first side's counters are round and white, and the second's square and black.
json_t *map_with_counters(const View *view, const char *caption);

// Shades the cells of a grid laid over the table, row by row, darker for a higher count. NULL if
// every count is 0.
json_t *map_with_heat(const Game *game, const int *counts, int cells_a_side, const char *caption);
