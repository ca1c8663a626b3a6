#include "game/spread.h"

#include "base/hash.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void spread_init(Spread *spread) {
    *spread = (Spread){0};
    mpz_inits(spread->out_of, spread->last_out_of, spread->last_scale, NULL);
}

void spread_reset(Spread *spread, size_t size) {
    spread->size = size;
    spread->count = 0;
    if (spread->buckets) {
        memset(spread->buckets, 0, 2 * (size_t)spread->capacity * sizeof(int));
    }
    mpz_set_ui(spread->out_of, 1);
    mpz_set_ui(spread->last_out_of, 1);
    mpz_set_ui(spread->last_scale, 1);
}

static int *find_bucket(const Spread *spread, const void *value) {
    uint64_t hash = 0;
    for (size_t at = 0; at < spread->size; at += sizeof hash) {
        uint64_t chunk = 0;
        size_t left = spread->size - at;
        memcpy(&chunk, (const char *)value + at, left < sizeof chunk ? left : sizeof chunk);
        hash = hash_number(hash, chunk);
    }
    size_t mask = 2 * (size_t)spread->capacity - 1;
    for (size_t at = (hash >> 16) & mask;; at = (at + 1) & mask) {
        int held = spread->buckets[at];
        if (held == 0 || memcmp(spread_value(spread, held - 1), value, spread->size) == 0) {
            return &spread->buckets[at];
        }
    }
}

static void make_room(Spread *spread) {
    if (spread->count == spread->capacity) {
        spread->capacity = max_int(16, spread->capacity * 2);
        spread->ways = memory_resize(spread->ways, (size_t)spread->capacity * sizeof(mpz_t));
        free(spread->buckets);
        spread->buckets = memory_zeroed(2 * (size_t)spread->capacity, sizeof(int));
        for (int i = spread->count; i < spread->capacity; i++) {
            mpz_init(spread->ways[i]);
        }
        for (int i = 0; i < spread->count; i++) {
            *find_bucket(spread, spread_value(spread, i)) = i + 1;
        }
    }
    size_t room = (size_t)spread->capacity * spread->size;
    if (!spread->values || spread->values_room < room) {
        spread->values = memory_resize(spread->values, room);
        spread->values_room = room;
    }
}

// Makes the common denominator a multiple of this one, and remembers the factor between them.
static void take_denominator(Spread *spread, const mpz_t out_of) {
    if (!mpz_divisible_p(spread->out_of, out_of)) {
        mpz_ptr growth = spread->last_scale;
        mpz_gcd(growth, spread->out_of, out_of);
        mpz_divexact(growth, out_of, growth);
        mpz_mul(spread->out_of, spread->out_of, growth);
        for (int i = 0; i < spread->count; i++) {
            mpz_mul(spread->ways[i], spread->ways[i], growth);
        }
    }
    mpz_set(spread->last_out_of, out_of);
    mpz_divexact(spread->last_scale, spread->out_of, out_of);
}

void spread_add(Spread *spread, const void *value, const mpz_t ways, const mpz_t out_of) {
    if (mpz_cmp(out_of, spread->last_out_of) != 0) {
        take_denominator(spread, out_of);
    }
    make_room(spread);
    int *bucket = find_bucket(spread, value);
    if (*bucket == 0) {
        memcpy(spread->values + (size_t)spread->count * spread->size, value, spread->size);
        mpz_set_ui(spread->ways[spread->count], 0);
        *bucket = ++spread->count;
    }
    mpz_addmul(spread->ways[*bucket - 1], ways, spread->last_scale);
}

size_t spread_memory(const Spread *spread) {
    size_t each = spread->size + 2 * sizeof(mpz_t) + mpz_size(spread->out_of) * sizeof(mp_limb_t);
    return (size_t)spread->capacity * each;
}

void spread_free(Spread *spread) {
    for (int i = 0; i < spread->capacity; i++) {
        mpz_clear(spread->ways[i]);
    }
    mpz_clears(spread->out_of, spread->last_out_of, spread->last_scale, NULL);
    free(spread->values);
    free(spread->ways);
    free(spread->buckets);
}
