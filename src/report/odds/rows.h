// The rows in which a result is shown, and the chances that go in them.
#pragma once

#include "report/odds/sheet.h"

// A run of values.
typedef struct OddsRow {
    int64_t low, high;
} OddsRow;
typedef LIST(OddsRow) OddsRows;

// A row for every value that any case has. But given `most`, a long run of amounts has its remote
// tails gathered into a row each, and if it is still longer than that, is grouped evenly.
OddsRows odds_rows(const OddsResult *result, int most, Arena *arena);

// "7", or "10 to 19".
void odds_spell_row(const OddsSheet *sheet, const OddsResult *result, OddsRow row, Text *out);

// Goes up through one case's distribution, a row at a time.
typedef struct OddsCursor {
    const OddsResult *result;
    const Distribution *distribution;
    int next;
    mpz_t ways; // of the last row
    mpz_t at_least, at_most;
} OddsCursor;

// Each is 0 or 1 only if it is exactly so.
typedef struct RowChances {
    double chance, at_least, at_most;
} RowChances;

void odds_cursor_open(OddsCursor *cursor, const OddsResult *result, int of_case);
RowChances odds_cursor_take(OddsCursor *cursor, OddsRow row);
void odds_cursor_close(OddsCursor *cursor);

// The greatest chance of any row that applies, in any case.
double odds_tallest(const OddsResult *result, OddsRows rows);

// Each adds "n/d", even where d is 1.
void odds_spell_fraction(const mpq_t fraction, Text *out);
void odds_spell_ways(const Distribution *distribution, const mpz_t ways, Text *out);

// To so many decimal places, and never 0% or 100% unless it is exactly that.
Spelling odds_spell_percent(double chance, int places);
