#include "report/columns.h"

#include "report/units_shown.h"

#include <string.h>

enum { GUTTER = 2, NARROWEST_WRAP = 24 };

static void add_cell(Columns *columns, const char *cell) {
    cell = words_shown(&columns->arena, cell);
    LIST_ADD(&columns->arena, columns->rows.at[columns->rows.count - 1], cell);
}

void columns_row(Columns *columns, const char *format, ...) {
    LIST_ADD(&columns->arena, columns->rows, (Strings){0});
    va_list arguments;
    va_start(arguments, format);
    add_cell(columns, arena_vformat(&columns->arena, format, arguments));
    va_end(arguments);
}

void columns_cell(Columns *columns, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_cell(columns, arena_vformat(&columns->arena, format, arguments));
    va_end(arguments);
}

void columns_headings(Columns *columns, const char *headings) {
    do {
        int length = (int)strcspn(headings, "|");
        columns_cell(columns, DIM "%.*s" PLAIN, length, headings);
        headings += length;
    } while (*headings++);
}

static bool is_set_right(const Columns *columns, int column) {
    return columns->align && column < (int)strlen(columns->align) && columns->align[column] == 'r';
}

static void write_row(const Columns *columns, Strings row, const int *widths, Text *out) {
    while (row.count > 0 && word_width(row.at[row.count - 1]) == 0) {
        row.count--;
    }
    assert(widths || row.count == 0);
    int written = 0;
    for (int i = 0, start = columns->indent; i < row.count; start += widths[i++] + GUTTER) {
        int size = word_width(row.at[i]);
        int gap = start - written + (is_set_right(columns, i) ? widths[i] - size : 0);
        if (i == row.count - 1 && columns->width - start >= NARROWEST_WRAP &&
            start + size > columns->width) {
            Text wrapped = {0};
            add_wrapped(&wrapped, row.at[i], start, start, columns->width);
            text_add(out, "%s", text_string(&wrapped) + written);
            text_free(&wrapped);
            return;
        }
        text_add(out, "%*s%s", gap, "", row.at[i]);
        written += gap + size;
    }
    text_add(out, "\n");
}

void columns_write(Columns *columns, Text *out) {
    LIST(int) widths = {0};
    EACH (row, columns->rows) {
        for (int i = 0; i < row->count; i++) {
            if (i == widths.count) {
                LIST_ADD(&columns->arena, widths, 0);
            }
            widths.at[i] = max_int(widths.at[i], word_width(row->at[i]));
        }
    }
    EACH (row, columns->rows) {
        write_row(columns, *row, widths.at, out);
    }
    arena_free(&columns->arena);
    *columns =
        (Columns){.align = columns->align, .indent = columns->indent, .width = columns->width};
}
