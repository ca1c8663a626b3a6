// The exact odds of a procedure, found by running the code that the game runs.
#pragma once

#include "game/procedure.h"

#include <gmp.h>

typedef struct Outcome {
    const void *result; // a result struct in which only this field is set
    mpq_t chance;
} Outcome;

// One result field's possible values, lowest first, with NONE before all.
typedef struct FieldOdds {
    const Field *field;
    LIST(Outcome) outcomes;
} FieldOdds;

typedef struct Odds {
    Arena arena;
    LIST(FieldOdds) fields;
} Odds;

// Returns false, with nothing to free, if it is too much work.
bool odds_of_procedure(Odds *odds, const Procedure *procedure, const void *values,
                       const void *input);
// The same, for one of so many queries that share the limit on work.
bool odds_of_one_among(Odds *odds, int queries, const Procedure *procedure, const void *values,
                       const void *input);
const FieldOdds *odds_of_field(const Odds *odds, const char *name);
void odds_free(Odds *odds);

// For scripted players, which work these out at load and keep GMP out of play.
enum { CERTAIN = 10000 };

// The chance, out of CERTAIN, that a numeric result lies from `low` to `high`.
int odds_chance(const Procedure *procedure, const void *values, const void *input,
                const char *field, int low, int high);

// The mean of a numeric result, times CERTAIN. NONE counts as 0.
int64_t odds_mean(const Procedure *procedure, const void *values, const void *input,
                  const char *field);
