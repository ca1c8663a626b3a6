// An odds sheet in each of its forms. JSON and CSV go straight to a stream, since exact odds can
// run to hundreds of megabytes.
#pragma once

#include "report/odds/sheet.h"

#include <stdio.h>

typedef struct OddsStyle {
    bool exact;     // with fractions
    bool every_row; // for people: gather no tails, and group no values
    int width;
} OddsStyle;

void odds_write_text(const OddsSheet *sheet, OddsStyle style, Text *out);
void odds_write_json(const OddsSheet *sheet, OddsStyle style, FILE *out);
void odds_write_csv(const OddsSheet *sheet, OddsStyle style, FILE *out);
void odds_write_svg(const OddsSheet *sheet, OddsStyle style, Text *out);

// The same JSON, for an answer that is small enough to hold.
void odds_add_json(const OddsSheet *sheet, OddsStyle style, Text *out);
