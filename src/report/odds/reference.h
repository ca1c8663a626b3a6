// A quick-reference table: a row for each value of the varied input.
#pragma once

#include "report/odds/write.h"

// Leaves out the results that never change.
void odds_write_reference(const OddsSheet *sheet, OddsStyle style, Text *out);
