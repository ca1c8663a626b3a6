// Seeded random numbers. Each is a pure function of its key, so one seed gives one game on every
// machine, whatever else was drawn before.
#pragma once

#include "base/basics.h"

// Who draws. Numbers for one purpose never disturb another's.
typedef enum Purpose {
    FOR_DICE,
    FOR_SET_UP,
    FOR_PLAYER,
    FOR_GUESS,
    FOR_SEED,
    FOR_TEMPERAMENT
} Purpose;

// From 0 to bound - 1, without bias.
uint32_t random_at(uint64_t seed, Purpose purpose, uint32_t stream, uint32_t count, uint32_t bound);

// The seed of the nth game, battle or play-out under a parent seed.
uint64_t random_seed_for(uint64_t seed, uint64_t nth);

// One stream, drawn in order, for choices that are not dice: set-up, guesses, the random player.
typedef struct Random {
    uint64_t seed;
    Purpose purpose;
    uint32_t stream, count;
} Random;

static inline int random_below(Random *random, int bound) {
    return (int)random_at(random->seed, random->purpose, random->stream, random->count++,
                          (uint32_t)bound);
}

static inline int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}
