#include "report/odds/write.h"

#include "report/columns.h"
#include "report/odds/figures.h"
#include "report/odds/reference.h"
#include "report/odds/rows.h"

#include <math.h>
#include <string.h>

enum { MOST_ROWS = 100, WIDEST_BAR = 40, NARROWEST_BAR = 6 };

// "7", "3.5", "0.167": enough for a player, with no trailing zeros.
static const char *spell_amount(Arena *arena, double amount) {
    char *text = arena_format(arena, "%.*f", fabs(amount) < 1 ? 3 : 2, amount);
    char *end = text + strlen(text);
    while (end[-1] == '0') {
        end--;
    }
    end[-(end[-1] == '.')] = '\0';
    return text;
}

static void add_summary(const OddsSheet *sheet, const OddsResult *result, int of_case, bool exact,
                        Text *out) {
    Arena arena = {0};
    mpq_t mean;
    mpq_init(mean);
    OddsSummary summary = odds_summary(result, of_case, mean);
    if (summary.exists) {
        text_add(out, "%smean " BOLD "%s" PLAIN, summary.always_applies ? "" : "when it applies: ",
                 spell_amount(&arena, summary.mean));
        if (exact && mpz_cmp_ui(mpq_denref(mean), 1) != 0) {
            text_add(out, " (");
            odds_spell_fraction(mean, out);
            text_add(out, ")");
        }
        text_add(out, ", spread %s, median ", spell_amount(&arena, summary.deviation));
        odds_spell_value(sheet, result, summary.median, out);
    }
    mpq_clear(mean);
    arena_free(&arena);
}

typedef struct Layout {
    bool at_least, at_most, exact;
    int bar;
    double tallest;
} Layout;

static Layout choose_layout(const OddsResult *result, OddsRows rows, OddsStyle style) {
    int cases = result->by_case.count;
    Layout layout = {.at_least = odds_is_amount(result),
                     .at_most = odds_is_amount(result) && cases == 1,
                     .exact = style.exact,
                     .tallest = odds_tallest(result, rows)};
    int taken = 9 + 10 * (layout.at_least + layout.at_most + layout.exact);
    layout.bar = min_int((style.width - 16) / cases - taken - 2, WIDEST_BAR);
    layout.bar = layout.bar < NARROWEST_BAR ? 0 : layout.bar;
    return layout;
}

// Adds the headings of one case, and their alignment.
static void add_headings(Columns *columns, Layout layout, const char *first, Text *align) {
    const char *headings[] = {first, layout.bar ? "" : NULL, layout.at_least ? "at least" : NULL,
                              layout.at_most ? "at most" : NULL, layout.exact ? "exactly" : NULL};
    for (int i = 0; i < COUNT_OF(headings); i++) {
        if (headings[i]) {
            columns_cell(columns, DIM "%s" PLAIN, headings[i]);
            text_add(align, "%c", "rlrrl"[i]);
        }
    }
}

static void add_chances(Columns *columns, Layout layout, OddsCursor *cursor, OddsRow row,
                        const char *colour) {
    RowChances chances = odds_cursor_take(cursor, row);
    bool blank = chances.chance == 0;
    bool unranked = blank || odds_is_absent(cursor->result, row.low);
    Text text = {0};
    columns_cell(columns, "%s", blank ? "" : odds_spell_percent(chances.chance, 2).text);
    if (layout.bar) {
        add_bar(&text, chances.chance / layout.tallest, layout.bar);
        int length = unranked ? 0 : (int)strcspn(text_string(&text), " ");
        columns_cell(columns, length > 0 ? "%s%.*s" PLAIN : "", colour, length, text_string(&text));
    }
    if (layout.at_least) {
        columns_cell(columns, "%s", unranked ? "" : odds_spell_percent(chances.at_least, 2).text);
    }
    if (layout.at_most) {
        columns_cell(columns, "%s", unranked ? "" : odds_spell_percent(chances.at_most, 2).text);
    }
    if (layout.exact) {
        text_clear(&text);
        odds_spell_ways(cursor->distribution, cursor->ways, &text);
        columns_cell(columns, "%s", blank ? "" : text_string(&text));
    }
    text_free(&text);
}

// Returns whether any row stands for several values.
static bool write_table(const OddsSheet *sheet, const OddsResult *result, OddsStyle style,
                        Text *out) {
    static const char *const colours[] = {CYAN, YELLOW, GREEN, MAGENTA};
    Arena arena = {0};
    OddsRows rows = odds_rows(result, style.every_row ? 0 : MOST_ROWS, &arena);
    Layout layout = choose_layout(result, rows, style);
    int cases = sheet->cases.count;
    OddsCursor *cursors = ARENA_NEW(&arena, OddsCursor, cases);
    Columns columns = {0};
    Text text = {0};
    text_add(&text, "r");
    columns_row(&columns, BOLD "%s" PLAIN, result->name);
    for (int i = 0; i < cases; i++) {
        add_headings(&columns, layout, cases > 1 ? sheet->cases.at[i].label : "chance", &text);
        odds_cursor_open(&cursors[i], result, i);
    }
    columns.align = text_finish(&text, &arena);
    bool grouped = false;
    EACH (row, rows) {
        Text label = {0};
        odds_spell_row(sheet, result, *row, &label);
        columns_row(&columns, "%s", text_finish(&label, &arena));
        for (int i = 0; i < cases; i++) {
            add_chances(&columns, layout, &cursors[i], *row, colours[i % COUNT_OF(colours)]);
        }
        grouped |= row->low != row->high;
    }
    columns_write(&columns, out);
    for (int i = 0; i < cases; i++) {
        odds_cursor_close(&cursors[i]);
    }
    arena_free(&arena);
    return grouped;
}

static void write_summaries(const OddsSheet *sheet, const OddsResult *result, bool exact,
                            Text *out) {
    Columns columns = {0};
    for (int i = 0; i < sheet->cases.count; i++) {
        Text summary = {0};
        add_summary(sheet, result, i, exact, &summary);
        if (sheet->cases.count > 1) {
            columns_row(&columns, "%s", sheet->cases.at[i].label);
            columns_cell(&columns, "%s", text_string(&summary));
        } else if (summary.length > 0) {
            columns_row(&columns, "%s", text_string(&summary));
        }
        text_free(&summary);
    }
    columns_write(&columns, out);
}

// What was asked, and for a procedure the results that no dice affect.
static void write_heading(const OddsSheet *sheet, int width, Text *out) {
    Text lines = {0};
    if (!sheet->procedure) {
        EACH (each, sheet->cases) {
            text_add(&lines, BOLD "%s" PLAIN ": %s\n", each->label, each->reading);
        }
    } else {
        text_add(&lines, BOLD "%s", sheet->procedure->name);
        odds_spell_fixed_inputs(sheet, &lines);
        text_add(&lines, PLAIN ": %s\n", sheet->procedure->help);
    }
    EACH (result, sheet->results) {
        if (sheet->procedure && odds_is_constant(result)) {
            text_add(&lines, "%s is " BOLD, result->name);
            odds_spell_value(sheet, result, result->by_case.at[0].values[0], &lines);
            text_add(&lines, PLAIN "\n");
        }
    }
    add_wrapped(out, text_string(&lines), 0, 2, width);
    text_free(&lines);
}

void odds_write_text(const OddsSheet *sheet, OddsStyle style, Text *out) {
    write_heading(sheet, style.width, out);
    if (sheet->varied) {
        odds_write_reference(sheet, style, out);
        return;
    }
    bool grouped = false;
    EACH (result, sheet->results) {
        if (!sheet->procedure || !odds_is_constant(result)) {
            text_add(out, "\n");
            grouped |= write_table(sheet, result, style, out);
            write_summaries(sheet, result, style.exact, out);
        }
    }
    if (grouped) {
        text_add(out, DIM "Some rows hold several values; --all gives each its own." PLAIN "\n");
    }
}
