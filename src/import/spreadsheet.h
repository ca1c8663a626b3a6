// The cells of a CSV or TSV file, as spreadsheets really save them.
#pragma once

#include "base/words.h"

typedef struct Spreadsheet {
    const char *unread; // with \n for every line end
    char separator;
    int rows_read;
} Spreadsheet;

typedef struct SheetRow {
    int number;    // as the spreadsheet shows it
    Strings cells; // trimmed, and without the empty ones at the end
    bool has_open_quote;
} SheetRow;

// Reads the next row that is not empty, or returns false.
bool spreadsheet_next(Spreadsheet *sheet, SheetRow *row, Arena *arena);
