#include "report/odds/figures.h"

#include <math.h>

enum { MOST_AMOUNTS_SPELLED_OUT = 6 };

static bool is_always_certain(const OddsResult *result) {
    EACH (odds, result->by_case) {
        if (odds->count > 1) {
            return false;
        }
    }
    return true;
}

bool odds_is_constant(const OddsResult *result) {
    EACH (odds, result->by_case) {
        if (odds->count > 1 || odds->values[0] != result->by_case.at[0].values[0]) {
            return false;
        }
    }
    return true;
}

static OddsColumn new_column(ColumnKind kind, const char *heading, const OddsResult *result,
                             Arena *arena) {
    return (OddsColumn){kind, heading, ARENA_NEW(arena, double, result->by_case.count)};
}

static OddsColumn means(ColumnKind kind, const OddsResult *result, Arena *arena) {
    OddsColumn column = new_column(kind, kind == COLUMN_MEAN ? "mean" : "", result, arena);
    for (int i = 0; i < result->by_case.count; i++) {
        OddsSummary summary = odds_summary(result, i, NULL);
        column.figures[i] = summary.exists ? summary.mean : NAN;
    }
    return column;
}

// Leaves the cursor open on the row.
static double chance_of(OddsCursor *cursor, const OddsResult *result, int of_case, OddsRow row) {
    odds_cursor_open(cursor, result, of_case);
    odds_cursor_take(cursor, (OddsRow){INT64_MIN, row.low - 1});
    return odds_cursor_take(cursor, row).chance;
}

static OddsColumn chances(const char *heading, const OddsResult *result, OddsRow values,
                          Arena *arena) {
    OddsColumn column = new_column(COLUMN_CHANCE, heading, result, arena);
    column.values = values;
    for (int i = 0; i < result->by_case.count; i++) {
        OddsCursor cursor;
        column.figures[i] = chance_of(&cursor, result, i, values);
        odds_cursor_close(&cursor);
    }
    return column;
}

OddsColumns odds_columns(const OddsSheet *sheet, const OddsResult *result, bool every_value,
                         Arena *arena) {
    OddsColumns columns = {0};
    if (is_always_certain(result)) {
        LIST_ADD(arena, columns, means(COLUMN_VALUE, result, arena));
        return columns;
    }
    OddsRows values = odds_rows(result, 0, arena);
    bool is_amount = odds_is_amount(result);
    bool spelled_out = !is_amount || every_value || values.count <= MOST_AMOUNTS_SPELLED_OUT;
    bool yes_or_no = result->field->kind == FIELD_BOOL && result->field->shape == SHAPE_ONE;
    EACH (value, values) {
        bool goes_without_saying = yes_or_no && value == values.at && value->low == false;
        if ((spelled_out || odds_is_absent(result, value->low)) && !goes_without_saying) {
            Text heading = {0};
            odds_spell_value(sheet, result, value->low, &heading);
            LIST_ADD(arena, columns, chances(text_finish(&heading, arena), result, *value, arena));
        }
    }
    if (!spelled_out && values.at[0].low == 0) {
        LIST_ADD(arena, columns, chances("any", result, (OddsRow){1, INT64_MAX}, arena));
    }
    if (is_amount) {
        LIST_ADD(arena, columns, means(COLUMN_MEAN, result, arena));
    }
    return columns;
}

void odds_spell_figure_exactly(const OddsResult *result, const OddsColumn *column, int of_case,
                               Text *out) {
    if (column->kind == COLUMN_CHANCE) {
        OddsCursor cursor;
        chance_of(&cursor, result, of_case, column->values);
        odds_spell_ways(cursor.distribution, cursor.ways, out);
        odds_cursor_close(&cursor);
        return;
    }
    mpq_t mean;
    mpq_init(mean);
    odds_summary(result, of_case, mean);
    odds_spell_fraction(mean, out);
    mpq_clear(mean);
}
