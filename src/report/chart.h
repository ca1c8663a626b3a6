// The one drawer of bar and line charts, for pages, SVG files and the browser.
#pragma once

#include "report/template.h"

enum { PAGE_CHART_WIDTH = 800, PANEL_CHART_WIDTH = 400 }; // in pixels

typedef struct ChartSeries {
    const char *name; // for the key; may be empty
    double *heights;  // one for each place; NAN for none
    bool is_guide;    // a grey line to judge the others by
} ChartSeries;

typedef struct Chart {
    const char *title;
    Strings places; // evenly spaced along the bottom
    LIST(ChartSeries) series;
    bool bars;    // and otherwise lines
    bool bridges; // a line goes on across the places where it has no height
    bool percent; // the heights are chances
} Chart;
typedef LIST(Chart) Charts;

// For chart.svg: the charts laid out one above another.
json_t *charts_data(const char *title, const char *note, Charts charts, int width);

// That data, which it releases, drawn as a string of SVG for the browser. NULL gives null.
json_t *chart_as_svg(json_t *data);
