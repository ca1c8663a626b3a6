#include "report/findings_chart.h"

#include "base/field_text.h"
#include "game/state.h"
#include "report/chart.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PLACES = 1000 };

typedef struct Drawing {
    Arena arena;
    const json_t *reports[2];
    int count;
    Strings places;
} Drawing;

static const json_t *item(const json_t *object, const char *key, int index) {
    return json_array_get(json_object_get(object, key), (size_t)index);
}

static int count_of(const json_t *object, const char *key) {
    return min_int((int)json_array_size(json_object_get(object, key)), MOST_PLACES);
}

static const char *words_in(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static const char *path_varied(const json_t *report) {
    return words_in(json_object_get(item(report, "varied", 0), "path"));
}

static int place_of(Strings places, const char *name) {
    for (int i = 0; i < places.count; i++) {
        if (strcmp(places.at[i], name) == 0) {
            return i;
        }
    }
    return NONE;
}

static int by_number(const void *one, const void *other) {
    double a = strtod(*(const char *const *)one, NULL);
    double b = strtod(*(const char *const *)other, NULL);
    return (a > b) - (a < b);
}

// Every value in either report's range. Returns whether they are all numbers.
static bool gather_places(Drawing *drawing) {
    bool are_numbers = true;
    for (int i = 0; i < drawing->count; i++) {
        const json_t *varied = item(drawing->reports[i], "varied", 0);
        for (int value = 0; value < count_of(varied, "values"); value++) {
            const char *name = words_in(item(varied, "values", value));
            Length number;
            are_numbers &= parse_decimal(name, &number) || parse_length(name, &number);
            if (place_of(drawing->places, name) == NONE) {
                LIST_ADD(&drawing->arena, drawing->places, name);
            }
        }
    }
    if (are_numbers && drawing->places.count > 1) {
        qsort((void *)drawing->places.at, (size_t)drawing->places.count, sizeof(char *), by_number);
    }
    return are_numbers;
}

static double *level(Drawing *drawing, double height) {
    double *heights = ARENA_NEW(&drawing->arena, double, drawing->places.count);
    for (int i = 0; i < drawing->places.count; i++) {
        heights[i] = height;
    }
    return heights;
}

// A rate, or a mean number of men.
static double figure_of(const json_t *variant, const char *key, int side) {
    const json_t *value = item(variant, key, side);
    double figure =
        json_number_value(json_is_object(value) ? json_object_get(value, "rate") : value);
    return round(1000 * fmin(fmax(figure, 0), 1e6)) / 1000;
}

static const char *letter_of(const Drawing *drawing, int report) {
    return drawing->count == 1 ? "" : report == 0 ? "A: " : "B: ";
}

// A series for each report, and for each value of any second thing that it varied.
static void add_series(Drawing *drawing, Chart *chart, const char *key, int side) {
    Arena *arena = &drawing->arena;
    for (int i = 0; i < drawing->count; i++) {
        const json_t *report = drawing->reports[i];
        const json_t *second = item(report, "varied", 1);
        for (int row = 0; row < max_int(1, count_of(second, "values")); row++) {
            const char *value = words_in(item(second, "values", row));
            ChartSeries series = {arena_format(arena, "%s%s%s%s", letter_of(drawing, i),
                                               words_in(item(report, "sides", side)),
                                               second ? ", at " : "", value),
                                  level(drawing, NAN)};
            for (int each = 0; each < count_of(report, "variants"); each++) {
                const json_t *variant = item(report, "variants", each);
                int place = place_of(drawing->places, words_in(item(variant, "values", 0)));
                if (place != NONE && strcmp(words_in(item(variant, "values", 1)), value) == 0) {
                    series.heights[place] = figure_of(variant, key, side);
                }
            }
            LIST_ADD(arena, chart->series, series);
        }
    }
}

static void chart_values(Drawing *drawing, Charts *charts) {
    const json_t *report = drawing->reports[0];
    bool bars = !gather_places(drawing);
    Chart score = {"Score", drawing->places, .bars = bars, .bridges = true, .percent = true};
    Chart losses = {"Casualties, on average", drawing->places, .bars = bars, .bridges = true};
    add_series(drawing, &score, "scores", json_integer_value(json_object_get(report, "side")) == 1);
    if (!bars) {
        double target = fmin(fmax(json_number_value(json_object_get(report, "target")), 0), 1);
        LIST_ADD(&drawing->arena, score.series,
                 (ChartSeries){target == 0.5 ? "An even game" : "The aim", level(drawing, target),
                               .is_guide = true});
    }
    for (int side = 0; side < SIDES; side++) {
        add_series(drawing, &losses, "casualties", side);
    }
    if (drawing->places.count > 0) {
        LIST_ADD(&drawing->arena, *charts, score);
    }
    if (drawing->places.count > 0 && losses.series.count <= 2 * SIDES) {
        LIST_ADD(&drawing->arena, *charts, losses);
    }
}

static void chart_winners(Drawing *drawing, Charts *charts) {
    Arena *arena = &drawing->arena;
    for (int side = 0; side < SIDES; side++) {
        LIST_ADD(arena, drawing->places, words_in(item(drawing->reports[0], "sides", side)));
    }
    LIST_ADD(arena, drawing->places, "Neither");
    Chart chart = {"Who won", drawing->places, .bars = true, .percent = true};
    for (int i = 0; i < drawing->count; i++) {
        ChartSeries series = {drawing->count == 1 ? "" : i == 0 ? "A" : "B", level(drawing, 0)};
        for (int side = 0; side < SIDES; side++) {
            series.heights[side] =
                figure_of(item(drawing->reports[i], "variants", 0), "wins", side);
        }
        series.heights[SIDES] =
            fmax(0, round(1000 * (1 - series.heights[0] - series.heights[1])) / 1000);
        LIST_ADD(arena, chart.series, series);
    }
    LIST_ADD(arena, *charts, chart);
}

json_t *findings_chart(const json_t *one, const json_t *other, int width) {
    Drawing drawing = {.reports = {one, other}, .count = other ? 2 : 1};
    Charts charts = {0};
    if (!other || strcmp(path_varied(one), path_varied(other)) == 0) {
        (*path_varied(one) ? chart_values : chart_winners)(&drawing, &charts);
    }
    const char *title = *path_varied(one) ? "Value by value" : "The results";
    json_t *svg = chart_as_svg(charts.count > 0 ? charts_data(title, "", charts, width) : NULL);
    arena_free(&drawing.arena);
    return svg;
}
