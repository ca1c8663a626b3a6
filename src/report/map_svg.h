// The table as SVG, in hatching that needs no colour. Its units are hundredths of an inch.
#pragma once

#include "game/view.h"

// A map is begun, drawn on, and ended.
void map_svg_begin(const Table *table, const char *title, Text *out);
void map_svg_end(Text *out);

// The first side's are round and white, and the second's square and black.
void map_svg_add_counters(const View *view, Text *out);

// Shades the cells of a grid laid over the table, row by row, darker for a higher count.
void map_svg_add_heat(const Table *table, const int *counts, int cells_a_side, Text *out);
