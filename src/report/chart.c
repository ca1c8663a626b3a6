#include "report/chart.h"

#include <math.h>
#include <string.h>

enum {
    MARGIN = 20,
    LEFT = 68,
    LINE = 20,
    LETTER = 7, // a generous guess at a letter's width
    MOST_DOTS = 40,
};

// Okabe and Ito's colours, which stay apart for colour-blind readers. Later lines are dashed.
static const char *const COLOURS[] = {"#0072b2", "#e69f00", "#009e73", "#d55e00",
                                      "#cc79a7", "#56b4e9", "#333333"};

typedef struct Layout {
    Arena arena;
    int width;
    int bottom; // of what has been placed so far
} Layout;

// Where one chart's figures are drawn.
typedef struct Plot {
    const Chart *chart;
    Arena *arena;
    int top, height;
    double low, high, step; // of the scale at the side
    double slot;            // the width of a place
} Plot;

static json_t *label_at(double x, double y, const char *text) {
    return JSON_OBJECT({"x", json_real(x)}, {"y", json_real(y)}, {"text", json_text(text)});
}

// SVG does not wrap text, so this breaks it at spaces.
static json_t *place_paragraph(Layout *layout, int letter, const char *words) {
    json_t *lines = json_array();
    Text line = {0};
    while (*words) {
        size_t length = 1 + strcspn(words + 1, " ");
        text_add_bytes(&line, words, length);
        words += length;
        int next = *words ? 1 + (int)strcspn(words + 1, " ") : 0;
        if (!*words || (word_width(line.bytes) + next) * letter > layout->width - 2 * MARGIN) {
            json_array_append_new(lines, label_at(MARGIN, layout->bottom += LINE, line.bytes));
            text_clear(&line);
        }
    }
    text_free(&line);
    return lines;
}

// A label for each series, in as many rows as it takes; or none, if they have no names.
static json_t *place_key(Layout *layout, const Chart *chart) {
    json_t *labels = json_array();
    int x = layout->width;
    for (int i = 0; i < chart->series.count && *chart->series.at[i].name; i++) {
        int width = 40 + word_width(chart->series.at[i].name) * LETTER;
        if (x + width > layout->width) {
            x = LEFT;
            layout->bottom += LINE;
        }
        json_array_append_new(labels, label_at(x, layout->bottom, chart->series.at[i].name));
        x += width;
    }
    return labels;
}

static Plot place_plot(Layout *layout, const Chart *chart) {
    Plot plot = {chart, &layout->arena, layout->bottom + LINE, 40 + layout->width / 5,
                 .slot = (double)(layout->width - LEFT - MARGIN) / chart->places.count};
    layout->bottom = plot.top + plot.height + 30;
    EACH (series, chart->series) {
        for (int place = 0; place < chart->places.count; place++) {
            plot.low = fmin(plot.low, series->heights[place]);
            plot.high = fmax(plot.high, series->heights[place]);
        }
    }
    plot.high = plot.high > plot.low ? plot.high : 1;
    double rough = (plot.high - plot.low) / 5;
    double power = pow(10, floor(log10(rough)));
    plot.step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    plot.low = floor(plot.low / plot.step) * plot.step;
    plot.high = ceil(plot.high / plot.step - 1e-9) * plot.step;
    return plot;
}

static double y_of(const Plot *plot, double height) {
    return plot->top + plot->height * (plot->high - height) / (plot->high - plot->low);
}

static double x_of(const Plot *plot, int place) {
    return LEFT + (place + 0.5) * plot->slot;
}

static const char *spell_height(const Plot *plot, double height, int digits) {
    bool percent = plot->chart->percent;
    return arena_format(plot->arena, "%.*g%s", digits, height * (percent ? 100 : 1),
                        percent ? "%" : "");
}

static json_t *tick_data(const Plot *plot, int index) {
    double height = (round(plot->low / plot->step) + index) * plot->step;
    return JSON_OBJECT({"...", label_at(LEFT, y_of(plot, height), spell_height(plot, height, 6))},
                       {"is_zero", json_boolean(height == 0)});
}

// As many of the places' names as there is room for.
static json_t *places_data(const Plot *plot, int width) {
    Strings names = plot->chart->places;
    int widest = 0;
    EACH (name, names) {
        widest = max_int(widest, word_width(*name));
    }
    int every = (int)ceil((widest + 1) * LETTER / plot->slot);
    bool staggered = every == 2 && widest > 4; // names cannot be guessed from their neighbours
    every = staggered ? 1 : every > 2 ? (every + 4) / 5 * 5 : every;
    json_t *labels = json_array();
    // Places that count from 1 are named at round numbers: 5, 10, 15.
    int first = every > 2 && strcmp(names.at[0], "0") != 0 ? every - 1 : 0;
    for (int place = first; place < names.count; place += every) {
        if (x_of(plot, place) + word_width(names.at[place]) * LETTER / 2.0 < width) {
            int y = plot->top + plot->height + (staggered && place % 2 ? 30 : 16);
            json_array_append_new(labels, label_at(x_of(plot, place), y, names.at[place]));
        }
    }
    return labels;
}

// What a browser shows on pointing at a bar or a dot.
static const char *hint_of(const Plot *plot, const ChartSeries *series, int place) {
    return arena_format(plot->arena, "%s%s%s: %s", series->name, *series->name ? ", " : "",
                        plot->chart->places.at[place],
                        spell_height(plot, series->heights[place], 4));
}

static json_t *bar_data(const Plot *plot, int index, int place) {
    const ChartSeries *series = &plot->chart->series.at[index];
    double height = series->heights[place];
    if (isnan(height) || height == 0) {
        return NULL;
    }
    double group = plot->slot * (plot->slot < 5 ? 1 : 0.84);
    double width = group / plot->chart->series.count;
    double x = x_of(plot, place) - group / 2 + index * width;
    double top = y_of(plot, fmax(height, 0));
    const char *share =
        arena_format(plot->arena, "%s%.1f%%", height < 0.0005 ? "<" : "", fmax(100 * height, 0.1));
    bool has_label = plot->chart->percent && width > 4.5 * LETTER;
    return JSON_OBJECT({"...", label_at(x, top, hint_of(plot, series, place))},
                       {"width", json_real(width)},
                       {"height", json_real(y_of(plot, fmin(height, 0)) - top)},
                       {"label", has_label ? label_at(x + width / 2, top - 4, share) : NULL});
}

static json_t *line_data(const Plot *plot, const ChartSeries *series) {
    json_t *dots = json_array();
    Text path = {0};
    for (int place = 0; place < plot->chart->places.count; place++) {
        if (!isnan(series->heights[place])) {
            double x = x_of(plot, place);
            double y = y_of(plot, series->heights[place]);
            bool is_first =
                path.length == 0 || (!plot->chart->bridges && isnan(series->heights[place - 1]));
            text_add(&path, "%c%.1f %.1f", is_first ? 'M' : 'L', x, y);
            if (!series->is_guide &&
                (plot->chart->bridges || plot->chart->places.count <= MOST_DOTS)) {
                json_array_append_new(dots, label_at(x, y, hint_of(plot, series, place)));
            }
        }
    }
    return JSON_OBJECT({"line", json_text(text_finish(&path, plot->arena))}, {"dots", dots});
}

static json_t *series_data(const Plot *plot, int index, json_t *key) {
    const Chart *chart = plot->chart;
    bool is_guide = chart->series.at[index].is_guide;
    return JSON_OBJECT(
        {"colour", json_text(is_guide ? "#888888" : COLOURS[index % COUNT_OF(COLOURS)])},
        {"dashed", json_boolean(is_guide || index >= COUNT_OF(COLOURS))},
        {"key", json_incref(json_array_get(key, (size_t)index))},
        {"bars", JSON_ARRAY(i, chart->bars ? chart->places.count : 0, bar_data(plot, index, i))},
        {"...", chart->bars ? NULL : line_data(plot, &chart->series.at[index])});
}

static json_t *place_chart(Layout *layout, const Chart *chart) {
    json_t *heading = label_at(MARGIN, layout->bottom += LINE + 12, chart->title);
    json_t *key = place_key(layout, chart);
    Plot plot = place_plot(layout, chart);
    int ticks = 1 + (int)lround((plot.high - plot.low) / plot.step);
    json_t *series = JSON_ARRAY(i, chart->series.count, series_data(&plot, i, key));
    json_decref(key);
    return JSON_OBJECT({"heading", heading}, {"ticks", JSON_ARRAY(i, ticks, tick_data(&plot, i))},
                       {"places", places_data(&plot, layout->width)}, {"series", series});
}

json_t *charts_data(const char *title, const char *note, Charts charts, int width) {
    Layout layout = {.width = width, .bottom = MARGIN / 2};
    json_t *title_lines = place_paragraph(&layout, 11, title);
    json_t *note_lines = place_paragraph(&layout, LETTER, note);
    json_t *placed = JSON_LIST(chart, charts, place_chart(&layout, chart));
    arena_free(&layout.arena);
    return JSON_OBJECT({"title", json_text(title)}, {"note", json_text(note)},
                       {"title_lines", title_lines}, {"note_lines", note_lines}, {"charts", placed},
                       {"width", json_integer(width)}, {"left", json_integer(LEFT)},
                       {"right", json_integer(width - MARGIN)},
                       {"height", json_integer(layout.bottom + MARGIN / 2)});
}

json_t *chart_as_svg(json_t *data) {
    Text svg = {0};
    if (data) {
        template_fill("chart.svg", data, &svg);
    }
    json_t *string = string_to_json(svg.bytes);
    text_free(&svg);
    return string;
}
