// What Play.memo holds. The ground never changes and commands keep to a few routes, so the same
// moves are planned and measured again and again.
#pragma once

#include "base/hash.h"
#include "rules/popup/ground.h"

#include <string.h>

enum { MOVES_REMEMBERED = 4096 };

// All that planning or measuring a move depends on.
typedef struct MoveKey {
    Point from, to;
    int inside, feature, option, amount;
} MoveKey;

typedef struct Memo {
    struct PlannedMove {
        MoveKey key;
        Point to;
        int feature, option;
    } planned[MOVES_REMEMBERED];
    struct MeasuredMove {
        MoveKey key;
        Foresight seen;
    } measured[MOVES_REMEMBERED];
} Memo;

// A real key has a NONE in it, so it never equals a blank one.
static inline MoveKey move_key(const Raid *raid, const Action *move) {
    return (MoveKey){place_of(raid->play, move->actor)->at,
                     move->to,
                     raid->squads[move->actor].inside,
                     move->feature,
                     move->option,
                     move->amount};
}

static inline int move_key_index(const MoveKey *key) {
    uint64_t hash =
        hash_number((uint32_t)key->feature, (uint64_t)key->from.x << 32 | (uint32_t)key->from.y);
    hash =
        hash_number(hash + (uint32_t)key->option, (uint64_t)key->to.x << 32 | (uint32_t)key->to.y);
    return (int)(hash % MOVES_REMEMBERED);
}

// Returns whether the entry is already for this key. If not, it now is, and the caller fills it.
static inline bool move_key_claim(MoveKey *entry, const MoveKey *key) {
    bool known = memcmp(entry, key, sizeof *key) == 0;
    *entry = *key;
    return known;
}
