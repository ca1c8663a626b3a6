// Cells of a CSV file.
#pragma once

#include "base/text.h"

// Quotes where it must. Text that a spreadsheet would run as a formula gains a leading apostrophe.
void csv_add_cell(Text *out, const char *cell);
