// A dice source that runs a function once for every way that its dice can fall.
#pragma once

#include "dice/dice.h"

#include <gmp.h>

typedef struct Enumeration {
    void (*run)(Dice *dice, void *context);
    // Called after each run, with that run's chance.
    void (*tally)(void *context, const mpz_t ways, const mpz_t out_of);
    void *context;
} Enumeration;

// Work is counted in forks passed and runs made, some twenty million a second.
#define ENUMERATOR_WORK_A_MINUTE 1e9

// Returns false, soon, if it would take over about a gigabyte, or so many minutes.
bool enumerate(Enumeration enumeration, double minutes);
