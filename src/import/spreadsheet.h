// The cells of a CSV or TSV file, as spreadsheets really save them.
#pragma once

#include "base/faults.h"
#include "base/words.h"

typedef struct SheetRow {
    int number;    // as the spreadsheet shows it
    Strings cells; // trimmed, and without the empty ones at the end
    bool has_open_quote;
} SheetRow;
typedef LIST(SheetRow) SheetRows;

// From UTF-8, UTF-16 or Windows-1252, to UTF-8 with plain line ends. NULL after a fault.
const char *spreadsheet_decode(const char *name, const char *bytes, size_t size, Arena *arena,
                               Faults *faults);

// The first `most` rows that are not empty.
SheetRows spreadsheet_split(const char *text, char separator, int most, Arena *arena);
