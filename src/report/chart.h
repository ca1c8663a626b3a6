// Bar and line charts, as SVG.
#pragma once

#include "base/words.h"

typedef struct ChartSeries {
    const char *name; // for the key; may be empty
    double *heights;  // one for each place; NAN for none
} ChartSeries;

typedef struct Chart {
    const char *title;
    Strings places; // evenly spaced along the bottom
    LIST(ChartSeries) series;
    bool bars;    // and otherwise lines
    bool percent; // the heights are chances
} Chart;
typedef LIST(Chart) Charts;

// Adds a whole SVG document, with the charts one above another.
void charts_draw(const char *title, const char *note, Charts charts, Text *out);
