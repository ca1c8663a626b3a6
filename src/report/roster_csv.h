// A roster for a spreadsheet, which roster_import reads back.
#pragma once

#include "import/roster.h"

// `entries` are the items of that list in a draft. Only the columns that they use are written.
void roster_write_csv(const json_t *entries, const Field *list, Text *out);
