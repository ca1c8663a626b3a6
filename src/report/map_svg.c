#include "report/map_svg.h"

#include "report/markup.h"

#include <math.h>

// Each is a path within a tile ten units square; NULL for a plain fill.
static const char *const hatchings[LOOK_OPENING + 1] = {
    [LOOK_TREES] = "M3 5a2 2 0 1 1 4 0a2 2 0 1 1-4 0",
    [LOOK_SCRUB] = "M4 4l1 2l1-2",
    [LOOK_CROPS] = "M2.5 0v10M7.5 0v10",
    [LOOK_WATER] = "M0 5q2.5-3 5 0t5 0",
    [LOOK_MARSH] = "M2 7h6M5 7v-3M3.5 7l-1-2M6.5 7l1-2",
    [LOOK_ROCKS] = "M3 7l2-3l2 3z",
    [LOOK_HOLLOW] = "M0 0l10 10",
    [LOOK_RISE] = "M2 6q3-4 6 0",
};

// Lines and letters keep their size on the page, whatever the size of the table.
static int pen_of(const Table *table) {
    return max_int(1, max_int(table->width, table->depth) / 600);
}

static void add_label(Point at, int size, const char *style, const char *words, Text *out) {
    text_add(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" %s>", at.x, at.y + size / 3, size,
             style);
    markup_escape(out, words);
    text_add(out, "</text>\n");
}

static void add_grid(const Table *table, int pen, Text *out) {
    Length step = (1 + max_int(table->width, table->depth) / (100 * INCH)) * 6 * INCH;
    text_add(out, "<g stroke=\"#ccc\" stroke-width=\"%d\">", (pen + 1) / 2);
    for (Length x = 0; x <= table->width; x += step) {
        text_add(out, "<path d=\"M%d 0V%d\"/>", x, table->depth);
        add_label((Point){x, -9 * pen}, 9 * pen, "stroke=\"none\"", spell_decimal(x).text, out);
    }
    for (Length y = step; y <= table->depth; y += step) {
        text_add(out, "<path d=\"M0 %dH%d\"/>", y, table->width);
        add_label((Point){-11 * pen, y}, 9 * pen, "stroke=\"none\"", spell_decimal(y).text, out);
    }
    text_add(out, "</g>\n");
}

static void add_feature(const Feature *feature, int pen, Text *out) {
    text_add(out, "<%s points=\"", feature->closed ? "polygon" : "polyline");
    EACH (point, feature->points) {
        text_add(out, "%d,%d ", point->x, point->y);
    }
    bool is_built = feature->form == FORM_WALL || feature->form == FORM_BUILDING;
    text_add(out, "\" stroke=\"%s\" stroke-width=\"%d\" ", is_built ? "#111" : "#777",
             is_built ? 2 * pen : pen);
    if (feature->look == LOOK_FENCE) {
        text_add(out, "stroke-dasharray=\"%d %d\" ", 2 * pen, 2 * pen);
    }
    if (form_is_line(feature->form)) {
        text_add(out, "fill=\"none\"/>\n");
    } else if (hatchings[feature->look]) {
        text_add(out, "fill=\"url(#look%d)\"/>\n", feature->look);
    } else {
        text_add(out, "fill=\"%s\"/>\n", feature->look == LOOK_HOUSE ? "#ccc" : "#f0f0f0");
    }
}

void map_svg_begin(const Table *table, const char *title, Text *out) {
    int pen = pen_of(table);
    text_add(out,
             "<svg viewBox=\"%d %d %d %d\" role=\"img\" text-anchor=\"middle\" "
             "stroke-linejoin=\"round\">",
             -22 * pen, -18 * pen, table->width + 32 * pen, table->depth + 26 * pen);
    markup_element(out, "title", "%s", title);
    for (int look = 0; look < COUNT_OF(hatchings); look++) {
        if (hatchings[look]) {
            text_add(
                out,
                "<pattern id=\"look%d\" width=\"%d\" height=\"%d\" viewBox=\"0 0 10 10\" "
                "patternUnits=\"userSpaceOnUse\"><path d=\"M0 0h10v10h-10\" fill=\"#fff\"/>"
                "<path d=\"%s\" fill=\"none\" stroke=\"#999\" stroke-width=\".6\"/></pattern>\n",
                look, 11 * pen, 11 * pen, hatchings[look]);
        }
    }
    text_add(out, "<svg width=\"%d\" height=\"%d\" style=\"all:revert\">", table->width,
             table->depth);
    EACH (feature, table->features) {
        add_feature(feature, pen, out);
    }
    EACH (opening, table->openings) {
        text_add(out, "<path d=\"M%d %dL%d %d\" stroke=\"#fff\" stroke-width=\"%d\"/>\n",
                 opening->a.x, opening->a.y, opening->b.x, opening->b.y,
                 opening->form == FORM_DOOR ? 3 * pen : pen);
    }
    text_add(out, "</svg>");
    add_grid(table, pen, out);
    text_add(out, "<path d=\"M0 0H%dV%dH0z\" fill=\"none\" stroke=\"#111\" stroke-width=\"%d\"/>\n",
             table->width, table->depth, pen);
    text_add(out, "<g stroke=\"#fff\" stroke-width=\"%d\" paint-order=\"stroke\">", 3 * pen);
    EACH (feature, table->features) {
        if (!form_is_line(feature->form)) {
            add_label(feature->centre, 8 * pen, "font-style=\"italic\"", feature->name, out);
        }
    }
    text_add(out, "</g>\n");
}

void map_svg_end(Text *out) {
    text_add(out, "</svg>\n");
}

void map_svg_add_counters(const View *view, Text *out) {
    int pen = pen_of(&view->game->table);
    EACH (counter, view->counters) {
        if (counter->at.x == NONE || counter->out) {
            continue;
        }
        int half = (counter->map_only ? 4 : 7) * pen;
        bool is_dark = counter->side == 1;
        text_add(out,
                 "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\" fill=\"%s\" "
                 "stroke=\"#111\" stroke-width=\"%d\"/>",
                 counter->at.x - half, counter->at.y - half, 2 * half, 2 * half,
                 counter->side == 0 ? half : 0, is_dark ? "#111" : "#fff", pen);
        add_label(counter->at, half + pen, is_dark ? "fill=\"#fff\"" : "", counter->badge, out);
    }
}

void map_svg_add_heat(const Table *table, const int *counts, int cells_a_side, Text *out) {
    int most = 1;
    for (int cell = 0; cell < cells_a_side * cells_a_side; cell++) {
        most = max_int(most, counts[cell]);
    }
    double width = (double)table->width / cells_a_side;
    double depth = (double)table->depth / cells_a_side;
    for (int row = 0; row < cells_a_side; row++) {
        for (int column = 0; column < cells_a_side; column++) {
            int count = counts[row * cells_a_side + column];
            if (count > 0) {
                text_add(out,
                         "<rect x=\"%.0f\" y=\"%.0f\" width=\"%.0f\" height=\"%.0f\" "
                         "fill=\"#c22\" opacity=\"%.2f\"><title>%d</title></rect>\n",
                         column * width, row * depth, width, depth,
                         0.1 + 0.8 * sqrt((double)count / most), count);
            }
        }
    }
}
