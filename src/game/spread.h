// Exact weights over values of one size. Adding a value that is already there merges the two.
#pragma once

#include "base/basics.h"

#include <gmp.h>

typedef struct Spread {
    size_t size;
    int count;
    unsigned char *values;
    mpz_t *ways; // each value's chance is ways / out_of
    mpz_t out_of;

    int capacity;
    size_t values_room;
    int *buckets; // twice the capacity; each is an index plus one, or 0
    mpz_t last_out_of, last_scale;
} Spread;

void spread_init(Spread *spread);

// Empties the spread, keeping its memory.
void spread_reset(Spread *spread, size_t size);

void spread_add(Spread *spread, const void *value, const mpz_t ways, const mpz_t out_of);

static inline const void *spread_value(const Spread *spread, int index) {
    return spread->values + (size_t)index * spread->size;
}

// Roughly, in bytes.
size_t spread_memory(const Spread *spread);

void spread_free(Spread *spread);
