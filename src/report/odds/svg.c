#include "report/odds/write.h"

#include "dice/exact/forecast.h"
#include "report/chart.h"
#include "report/odds/figures.h"
#include "report/odds/rows.h"

enum { MOST_POINTS = 240, MOST_GROUPED_BARS = 100, MOST_LINES = 12 };

// A remote tail has no height, and its one row would put the axis out of scale.
static OddsRows without_tails(OddsRows rows) {
    bool is_grouped = rows.count < 3 || rows.at[rows.count / 2].low != rows.at[rows.count / 2].high;
    int first = !is_grouped && rows.at[0].low != rows.at[0].high;
    int last = !is_grouped && rows.at[rows.count - 1].low != rows.at[rows.count - 1].high;
    return (OddsRows){rows.count - first - last, rows.at + first};
}

// Adds rows for the values that cannot come up, so that an axis of amounts is true to scale.
static OddsRows with_gaps_filled(OddsRows rows, Arena *arena) {
    int64_t step = 0;
    for (int i = 0; i < rows.count; i++) {
        if (rows.at[i].low != rows.at[i].high) {
            return rows;
        }
        step = common_step(step, rows.at[i].low - rows.at[0].low);
    }
    int64_t last = rows.at[rows.count - 1].low;
    if (step == 0 || (last - rows.at[0].low) / step > MOST_POINTS) {
        return rows;
    }
    OddsRows filled = {0};
    for (int64_t value = rows.at[0].low; value <= last; value += step) {
        LIST_ADD(arena, filled, (OddsRow){value, value});
    }
    return filled;
}

static Chart chart_of_distribution(const OddsSheet *sheet, const OddsResult *result, bool every_row,
                                   Arena *arena) {
    OddsRows rows = odds_rows(result, every_row ? 0 : MOST_POINTS, arena);
    int absent = odds_is_absent(result, rows.at[0].low); // it would dwarf the rest
    rows = (OddsRows){rows.count - absent, rows.at + absent};
    rows = odds_is_amount(result) ? with_gaps_filled(without_tails(rows), arena) : rows;
    int cases = sheet->cases.count;
    Chart chart = {.title = result->name,
                   .percent = true,
                   .bars = cases == 1 || rows.count * cases <= MOST_GROUPED_BARS};
    OddsSummary summary = odds_summary(result, 0, NULL);
    if (cases == 1 && summary.exists) {
        chart.title = arena_format(arena, "%s: mean %.2f, spread %.2f", result->name, summary.mean,
                                   summary.deviation);
    }
    EACH (row, rows) {
        Text label = {0};
        odds_spell_row(sheet, result, *row, &label);
        LIST_ADD(arena, chart.places, text_finish(&label, arena));
    }
    for (int i = 0; i < cases; i++) {
        ChartSeries series = {cases > 1 ? sheet->cases.at[i].label : "",
                              ARENA_NEW(arena, double, rows.count)};
        OddsCursor cursor;
        odds_cursor_open(&cursor, result, i);
        odds_cursor_take(&cursor, (OddsRow){INT64_MIN, rows.at[0].low - 1});
        for (int row = 0; row < rows.count; row++) {
            series.heights[row] = odds_cursor_take(&cursor, rows.at[row]).chance;
        }
        odds_cursor_close(&cursor);
        LIST_ADD(arena, chart.series, series);
    }
    return chart;
}

// An amount is drawn as its mean, and anything else as a line for each of its values.
static Chart chart_over_input(const OddsSheet *sheet, const OddsResult *result, Arena *arena) {
    OddsColumns columns = odds_columns(sheet, result, false, arena);
    Chart chart = {.percent = !odds_is_amount(result)};
    EACH (column, columns) {
        bool wanted = chart.percent ? column->kind == COLUMN_CHANCE
                                    : column->kind == COLUMN_MEAN || column->kind == COLUMN_VALUE;
        if (wanted && !odds_is_absent(result, column->values.low) &&
            chart.series.count < MOST_LINES) {
            LIST_ADD(arena, chart.series, (ChartSeries){column->heading, column->figures});
        }
    }
    chart.title = arena_format(arena, "%s, by %s", result->name, sheet->varied->name);
    EACH (each, sheet->cases) {
        LIST_ADD(arena, chart.places, each->label);
    }
    return chart;
}

void odds_write_svg(const OddsSheet *sheet, OddsStyle style, Text *out) {
    Arena arena = {0};
    Text title = {0};
    Text note = {0};
    if (sheet->procedure) {
        text_add(&title, "%s", sheet->procedure->name);
        odds_spell_fixed_inputs(sheet, &title);
    }
    for (int i = 0; !sheet->procedure && i < sheet->cases.count; i++) {
        text_list_joint(&title, i, sheet->cases.count, "and");
        text_add(&title, "%s", sheet->cases.at[i].label);
        text_add(&note, "%s", sheet->cases.count == 1 ? sheet->cases.at[i].reading : "");
    }
    Charts charts = {0};
    EACH (result, sheet->results) {
        if (sheet->procedure && odds_is_constant(result)) {
            text_separate(&note, "; ");
            text_add(&note, "%s: ", result->name);
            odds_spell_value(sheet, result, result->by_case.at[0].values[0], &note);
            continue;
        }
        Chart chart = sheet->varied ? chart_over_input(sheet, result, &arena)
                                    : chart_of_distribution(sheet, result, style.every_row, &arena);
        if (chart.series.count > 0) {
            LIST_ADD(&arena, charts, chart);
        }
    }
    template_fill("chart.svg",
                  charts_data(text_finish(&title, &arena), text_finish(&note, &arena), charts,
                              PAGE_CHART_WIDTH),
                  out);
    arena_free(&arena);
}
