// The totals that one throw can show, and in how many ways.
#pragma once

#include "dice/dice.h"

#include <gmp.h>

typedef struct Totals {
    int lowest, count;
    mpz_t *ways; // for lowest, lowest + 1, ...
    mpz_t out_of;
} Totals;

// Counts the dice alone, with nothing added. Returns false, with nothing to free, if the throw
// keeps the best of too many dice.
bool totals_count(Totals *totals, const Throw *asked);
void totals_free(Totals *totals);
