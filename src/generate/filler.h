// Filling the blanks in a piece of YAML: $words, 2..5, small|medium|large, and the lists that
// `any`, `all`, `muster` and `roster` make. docs/generating.md has the whole notation.
//
// Each draw is keyed by its word or by its place, so a change to one number changes little else.
#pragma once

#include "base/node.h"

typedef enum GameSize { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZES } GameSize;
extern const char *const size_words[];

typedef struct Dealt {
    const Node *list;
    int count;
} Dealt;

typedef struct Filler {
    Arena *arena;
    Faults *faults;
    uint64_t seed;
    GameSize size;
    LIST(const Node *) words; // maps; a later one hides an earlier
    const Node *roster;       // the player's own entries, or NULL
    const Node *whereabouts;  // of each feature by its name, once the ground is laid

    LIST(Dealt) dealt; // how many each list has given to $+
    int depth, work;
    bool has_failed;
} Filler;

// A copy with nothing left blank, whose nodes keep their origins. It is empty after a fault.
Node *fill_in(Filler *filler, const Node *node, uint64_t key);

// The `nth` of `count` things after a shuffle, from 0; it goes round again after the last.
int shuffled_index(uint64_t seed, uint64_t key, int count, int nth);
