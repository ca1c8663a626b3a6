// Text in aligned columns. A zeroed Columns is empty and ready for use.
#pragma once

#include "report/style.h"

typedef struct Columns {
    Arena arena;
    LIST(Strings) rows;
    const char *align; // an `r` for each column that is set to the right; may be short or NULL
    int indent;
    int width; // if not 0, the last cell of a row is wrapped to fit
} Columns;

// Starts a row, with its first cell.
void columns_row(Columns *columns, const char *format, ...) PRINTF_LIKE(2);
void columns_cell(Columns *columns, const char *format, ...) PRINTF_LIKE(2);

// Adds a dim cell for each heading. They are separated by '|'.
void columns_headings(Columns *columns, const char *headings);

// Adds the lines, and empties the columns.
void columns_write(Columns *columns, Text *out);
