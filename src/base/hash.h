// A 64-bit digest that is the same on every machine. It shows change; it resists no attacker.
#pragma once

#include <stdint.h>
#include <string.h>

// `hash` is 0 or an earlier hash. A plain number will not do, as 1 then 0 would equal 0 then 1.
static inline uint64_t hash_number(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * 0x9E3779B97F4A7C15U + 0x632BE59BD9B4E019U;
    return hash ^ (hash >> 29);
}

static inline uint64_t hash_pair(uint64_t hash, int one, int other) {
    return hash_number(hash, (uint64_t)(uint32_t)one << 32 | (uint32_t)other);
}

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash = hash_number(hash, (unsigned char)bytes[i]);
    }
    return hash_number(hash, 0);
}

static inline uint64_t hash_string(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text));
}
