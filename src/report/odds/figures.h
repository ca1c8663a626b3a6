// With an input varied, each result is boiled down to a few figures for each case.
#pragma once

#include "report/odds/rows.h"

typedef enum ColumnKind {
    COLUMN_VALUE, // no dice affect the result, so it is given outright
    COLUMN_CHANCE,
    COLUMN_MEAN,
} ColumnKind;

typedef struct OddsColumn {
    ColumnKind kind;
    const char *heading; // under the result's name; may be empty
    double *figures;     // for each case. A mean or a value that does not exist is NAN
    OddsRow values;      // that a chance is of
} OddsColumn;
typedef LIST(OddsColumn) OddsColumns;

// With `every_value`, amounts get a chance for each value however many they have.
OddsColumns odds_columns(const OddsSheet *sheet, const OddsResult *result, bool every_value,
                         Arena *arena);

// Adds a chance, or a mean that exists, as a fraction.
void odds_spell_figure_exactly(const OddsResult *result, const OddsColumn *column, int of_case,
                               Text *out);

// Whether the result has one value, which is the same in every case.
bool odds_is_constant(const OddsResult *result);
