#include "report/odds/reference.h"

#include "report/columns.h"
#include "report/odds/figures.h"
#include "report/odds/rows.h"

#include <math.h>
#include <string.h>

enum { GUTTER = 2 };

typedef struct SpelledColumn {
    const char *result, *heading;
    const char **cells; // for each case
    int width;
} SpelledColumn;

static const char *spell_cell(const OddsSheet *sheet, const OddsResult *result,
                              const OddsColumn *column, int of_case, bool exact, Arena *arena) {
    double figure = column->figures[of_case];
    Text cell = {0};
    if (column->kind == COLUMN_VALUE) {
        odds_spell_value(sheet, result, result->by_case.at[of_case].values[0], &cell);
    } else if (isnan(figure) || (figure == 0 && column->kind == COLUMN_CHANCE)) {
        text_add(&cell, "-");
    } else if (exact) {
        odds_spell_figure_exactly(result, column, of_case, &cell);
    } else if (column->kind == COLUMN_MEAN) {
        text_add(&cell, "%.2f", figure);
    } else {
        text_add(&cell, "%s", odds_spell_percent(figure, 1).text);
    }
    return text_finish(&cell, arena);
}

static bool rows_match(const SpelledColumn *columns, int count, int a, int b) {
    for (int i = 0; i < count; i++) {
        if (strcmp(columns[i].cells[a], columns[i].cells[b]) != 0) {
            return false;
        }
    }
    return true;
}

// Whether a row for "3 to 8" would be true of every value between.
static bool may_merge_rows(const OddsSheet *sheet) {
    for (int i = 1; i < sheet->cases.count; i++) {
        Decimal before = 0;
        Decimal value = 0;
        if (!parse_decimal(sheet->cases.at[i - 1].label, &before) ||
            !parse_decimal(sheet->cases.at[i].label, &value) || value <= before ||
            value - before > WHOLE) {
            return false;
        }
    }
    return true;
}

static void write_columns(const OddsSheet *sheet, const SpelledColumn *spelled, int count,
                          bool merge, Text *out) {
    Columns columns = {0};
    char *align = arena_zeroed(&columns.arena, (size_t)count + 2, 1);
    columns.align = memset(align, 'r', (size_t)count + 1);
    columns_row(&columns, "");
    for (int i = 0; i < count; i++) {
        bool is_new = i == 0 || spelled[i].result != spelled[i - 1].result;
        columns_cell(&columns, BOLD "%s" PLAIN, is_new ? spelled[i].result : "");
    }
    columns_row(&columns, BOLD "%s" PLAIN, sheet->varied->name);
    for (int i = 0; i < count; i++) {
        columns_cell(&columns, DIM "%s" PLAIN, spelled[i].heading);
    }
    for (int first = 0, last = 0; first < sheet->cases.count; first = ++last) {
        while (merge && last + 1 < sheet->cases.count &&
               rows_match(spelled, count, first, last + 1)) {
            last++;
        }
        columns_row(&columns, "%s%s%s", sheet->cases.at[first].label, last > first ? " to " : "",
                    last > first ? sheet->cases.at[last].label : "");
        for (int i = 0; i < count; i++) {
            columns_cell(&columns, "%s", spelled[i].cells[first]);
        }
    }
    text_add(out, "\n");
    columns_write(&columns, out);
}

typedef LIST(SpelledColumn) SpelledColumns;

// Returns their width.
static int spell_columns(SpelledColumns *all, const OddsSheet *sheet, const OddsResult *result,
                         OddsStyle style, Arena *arena) {
    OddsColumns columns = odds_columns(sheet, result, style.every_row, arena);
    int width = 0;
    EACH (column, columns) {
        SpelledColumn spelled = {result->name, column->heading,
                                 ARENA_NEW(arena, const char *, sheet->cases.count),
                                 max_int(word_width(column->heading),
                                         column == columns.at ? word_width(result->name) : 0)};
        for (int i = 0; i < sheet->cases.count; i++) {
            spelled.cells[i] = spell_cell(sheet, result, column, i, style.exact, arena);
            spelled.width = max_int(spelled.width, word_width(spelled.cells[i]));
        }
        LIST_ADD(arena, *all, spelled);
        width += GUTTER + spelled.width;
    }
    return width;
}

// What is too wide for the screen goes into further tables, with each result's columns together.
void odds_write_reference(const OddsSheet *sheet, OddsStyle style, Text *out) {
    Arena arena = {0};
    bool merge = !style.every_row && may_merge_rows(sheet);
    int margin = word_width(sheet->varied->name);
    EACH (each, sheet->cases) {
        int width = word_width(each->label);
        margin = max_int(margin, merge ? 2 * width + (int)strlen(" to ") : width);
    }
    SpelledColumns all = {0};
    int written = 0;
    int width = margin;
    EACH (result, sheet->results) {
        int before = all.count;
        int added =
            odds_is_constant(result) ? 0 : spell_columns(&all, sheet, result, style, &arena);
        if (added > 0 && before > written && width + added > style.width) {
            write_columns(sheet, all.at + written, before - written, merge, out);
            written = before;
            width = margin;
        }
        width += added;
    }
    if (all.count > written) {
        write_columns(sheet, all.at + written, all.count - written, merge, out);
    }
    arena_free(&arena);
}
