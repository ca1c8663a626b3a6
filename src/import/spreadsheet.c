#include "import/spreadsheet.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 1000 };

typedef struct Cell {
    Arena *arena;
    const char *text; // NULL until it is whole
} Cell;

static size_t space_at(const char *text, size_t left) {
    return left > 0 && strchr(" \t\n", *text)             ? 1
           : left > 1 && memcmp(text, "\xC2\xA0", 2) == 0 ? 2
                                                          : 0;
}

static void take_cell(void *bytes, size_t size, void *context) {
    Cell *cell = context;
    const char *text = bytes ? bytes : "";
    size = bytes ? size : 0;
    for (size_t space; (space = space_at(text, size)) > 0; size -= space) {
        text += space;
    }
    while (size > 0 &&
           (space_at(text + size - 1, 1) || (size > 1 && space_at(text + size - 2, 2) == 2))) {
        size -= space_at(text + size - 1, 1) ? 1 : 2;
    }
    // The apostrophe that keeps a spreadsheet from running a name as a formula.
    size_t guard = size > 1 && *text == '\'' && strchr("=+-@", text[1]);
    cell->text = size > 0 ? arena_substring(cell->arena, text + guard, size - guard) : "";
}

static int is_blank(unsigned char c) {
    return c == ' ';
}

// The length of a cell in quotes, with the mark that ends it; or 0 if its quotes are unsound.
static size_t read_quoted(const char *text, char separator, Cell *cell) {
    struct csv_parser parser;
    if (csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI) != 0) {
        abort();
    }
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_blank);
    size_t length = 0;
    while (!cell->text && text[length] &&
           csv_parse(&parser, text + length, 1, take_cell, NULL, cell) == 1) {
        length++;
    }
    if (!cell->text && !text[length]) {
        csv_fini(&parser, take_cell, NULL, cell);
    }
    csv_free(&parser);
    return cell->text ? length : 0;
}

// Quotes count only round a whole cell. Any others are part of it: 6" away, or "Red" Ott.
// Returns whether the row goes on.
static bool read_cell(Spreadsheet *sheet, SheetRow *row, Arena *arena) {
    const char *text = sheet->unread;
    Cell cell = {arena};
    size_t length = text[strspn(text, " ")] == '"' ? read_quoted(text, sheet->separator, &cell) : 0;
    if (!cell.text) {
        length = strcspn(text, (const char[]){sheet->separator, '\n', '\0'});
        take_cell((void *)text, length, &cell);
        length += text[length] != '\0';
        row->has_open_quote |= *cell.text == '"' && !strchr(cell.text + 1, '"');
    }
    if (row->cells.count < MOST_CELLS) {
        LIST_ADD(arena, row->cells, cell.text);
    }
    sheet->unread += length;
    return *sheet->unread && text[length - 1] == sheet->separator;
}

bool spreadsheet_next(Spreadsheet *sheet, SheetRow *row, Arena *arena) {
    *row = (SheetRow){0};
    while (row->cells.count == 0 && *sheet->unread) {
        row->number = ++sheet->rows_read;
        Arena scratch = {0};
        SheetRow read = {0};
        while (read_cell(sheet, &read, &scratch)) {
        }
        while (read.cells.count > 0 && !*read.cells.at[read.cells.count - 1]) {
            read.cells.count--;
        }
        EACH (cell, read.cells) {
            LIST_ADD(arena, row->cells, arena_string(arena, *cell));
        }
        row->has_open_quote = read.has_open_quote;
        arena_free(&scratch);
    }
    return row->cells.count > 0;
}
