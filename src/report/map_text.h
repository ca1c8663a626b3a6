// The table, drawn in characters.
#pragma once

#include "game/view.h"

typedef struct MapFrame {
    Box window; // the part of the table to draw
    int most_columns, most_rows;
} MapFrame;

MapFrame map_frame_of_table(const Table *table, int most_columns, int most_rows);

// Adds the map, with inches marked along two sides, and a key.
void map_write(const View *view, MapFrame frame, Text *out);
