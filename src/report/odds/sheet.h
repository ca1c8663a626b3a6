// The answer to an odds query: a distribution for each result, in each of one or more cases. The
// cases are expressions to compare, or a procedure's inputs as one of them varies.
#pragma once

#include "dice/exact/distribution.h"
#include "dice/notation/expression.h"
#include "game/variation.h"

#include <jansson.h>

typedef struct OddsCase {
    const char *label;   // the expression, or the value of the varied input
    const char *reading; // of an expression
    const void *input;   // of a procedure
} OddsCase;

typedef struct OddsResult {
    const char *name;
    const Field *field; // NULL for an expression's total
    bool is_metric;     // a length, to be shown in centimetres
    LIST(Distribution) by_case;
    // Where a value is not one number, as a list is not, it stands for its index here.
    LIST(const void *) listed;
} OddsResult;

// Zero it, and for a procedure set the first two.
typedef struct OddsSheet {
    const Procedure *procedure;
    const Rulebook *book;
    const Field *varied; // NULL if no input is
    Arena arena;
    LIST(OddsCase) cases;
    LIST(OddsResult) results;
} OddsSheet;

// The expression's forecast cost must be bearable.
void odds_add_expression(OddsSheet *sheet, const char *text, const Expression *expression);

// Fills a procedure's sheet, which the variation must outlive. Returns false if it is too much
// work.
bool odds_add_variants(OddsSheet *sheet, const Variation *variation);

// Drops every result but those named.
bool odds_keep_results(OddsSheet *sheet, Strings names, Faults *faults);

void odds_sheet_free(OddsSheet *sheet);

// Whether the values are amounts, so that "at least" and a mean make sense.
bool odds_is_amount(const OddsResult *result);

// Whether a value says that the result does not apply.
static inline bool odds_is_absent(const OddsResult *result, int64_t value) {
    return result->field && value == NONE;
}

// How many of the distribution's units make one of the player's: lengths are in hundredths.
int odds_scale(const OddsResult *result);

void odds_spell_value(const OddsSheet *sheet, const OddsResult *result, int64_t value, Text *out);
json_t *odds_value_to_json(const OddsSheet *sheet, const OddsResult *result, int64_t value);

// Adds the inputs that differ from their defaults, as they would be typed, without the varied one.
void odds_spell_fixed_inputs(const OddsSheet *sheet, Text *out);

// Of an amount, when it applies, and in the player's units.
typedef struct OddsSummary {
    bool exists, always_applies;
    double mean, deviation;
    int64_t median;
} OddsSummary;

// `exact_mean` may be NULL.
OddsSummary odds_summary(const OddsResult *result, int of_case, mpq_t exact_mean);
