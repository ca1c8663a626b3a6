// Costly answers from the map, kept in Play.memo. The ground never changes, so an answer holds for
// as long as its key says all that it depends on. A newer answer may push an older one out.
//
//     Line line;
//     if (!MEMO_RECALL(play, key, &line)) {
//         line = ...;
//         MEMO_KEEP(play, key, &line);
//     }
#pragma once

#include "base/hash.h"
#include "game/play.h"
#include "skirmish/formation.h"
#include "table/route.h"
#include "table/sight.h"

#include <string.h>

// A rule set numbers its own kinds of answer from MEMO_OWN.
enum { MEMO_EYE = 1, MEMO_LINE, MEMO_EXPOSED, MEMO_MOVE, MEMO_SIGHT_LIMIT, MEMO_OWN };

typedef struct MemoKey {
    uint64_t from, to, rest;
} MemoKey;

// `detail` has up to 60 bits.
static inline MemoKey memo_key(int kind, Point from, Point to, uint64_t detail) {
    return (MemoKey){(uint64_t)(uint32_t)from.y << 32 | (uint32_t)from.x,
                     (uint64_t)(uint32_t)to.y << 32 | (uint32_t)to.x, detail << 4 | (uint64_t)kind};
}

// Adds a number, which may be NONE, to a key's detail.
static inline uint64_t memo_detail(uint64_t detail, int number, int bits) {
    return detail << bits | (uint64_t)(max_int(number, -1) + 1);
}

// For a detail that is too long for a key: which pieces these are, and where, seen from above.
uint64_t hash_places(uint64_t hash, const Play *play, Pieces pieces);

enum {
    LARGEST_MEMO_ANSWER = 40,
    ROUTES_IN_MEMO = 64,
    BAND_MOVES_IN_MEMO = 64,
    FLAGS_FOR_EACH_SLOT = 2
};

typedef struct MemoEntry {
    MemoKey key;
    char answer[LARGEST_MEMO_ANSWER];
} MemoEntry;

typedef struct Memo {
    struct MemoRoute {
        const Mover *mover;
        Point from, to;
        Route route;
    } routes[ROUTES_IN_MEMO];
    struct MemoBandMove {
        uint64_t digest;
        const Mover *mover;
        const Track *track;
        bool can_move;
        BandMoved moved;
    } band_moves[BAND_MOVES_IN_MEMO];
    Screens covering, blocking;
    MemoEntry entries[]; // Game.memo_slots of them, and then FLAGS_FOR_EACH_SLOT as many flags
} Memo;

// At load, makes room for at least this many answers. There is room for the lines between troops.
void memo_make_room(Game *game, int answers);

static inline Memo *memo_of_map(const Play *play) {
    return play->memo;
}

static inline uint32_t memo_hash(MemoKey key) {
    return (uint32_t)(((key.from * 0x9E3779B97F4A7C15U + key.to + (key.rest << 17)) *
                       0xD6E8FEB86659FD93U) >>
                      48);
}

static inline MemoEntry *memo_entry(const Play *play, MemoKey key) {
    return &memo_of_map(play)->entries[memo_hash(key) & (uint32_t)(play->game->memo_slots - 1)];
}

// An answer may depend on a rule value that an event has set. No point needs these bits.
static inline MemoKey memo_key_now(const Play *play, MemoKey key) {
    key.from ^= (uint64_t)play_edition(play) << 52;
    return key;
}

static inline bool memo_recall(const Play *play, MemoKey key, void *answer, size_t size) {
    key = memo_key_now(play, key);
    const MemoEntry *entry = memo_entry(play, key);
    if (entry->key.from != key.from || entry->key.to != key.to || entry->key.rest != key.rest) {
        return false;
    }
    memcpy(answer, entry->answer, size);
    return true;
}

static inline void memo_keep(const Play *play, MemoKey key, const void *answer, size_t size) {
    assert(size <= LARGEST_MEMO_ANSWER);
    key = memo_key_now(play, key);
    MemoEntry *entry = memo_entry(play, key);
    entry->key = key;
    memcpy(entry->answer, answer, size);
}

#define MEMO_RECALL(play, key, answer) memo_recall(play, key, answer, sizeof *(answer))
#define MEMO_KEEP(play, key, answer) memo_keep(play, key, answer, sizeof *(answer))

// A yes or no is kept as the last bit of its key's digest, so that many fit, and push nothing else
// out.
typedef struct MemoFlag {
    uint64_t *kept, digest;
} MemoFlag;

static inline MemoFlag memo_flag(const Play *play, MemoKey key) {
    key = memo_key_now(play, key);
    uint64_t digest = hash_number(hash_number(hash_number(0, key.from), key.to), key.rest) | 3;
    size_t slots = (size_t)play->game->memo_slots;
    uint64_t *flags = (uint64_t *)&memo_of_map(play)->entries[slots];
    return (MemoFlag){&flags[digest >> 2 & (slots * FLAGS_FOR_EACH_SLOT - 1)], digest};
}

static inline bool memo_flag_is_known(MemoFlag flag) {
    return (*flag.kept | 1) == flag.digest;
}

static inline void memo_flag_keep(MemoFlag flag, bool answer) {
    *flag.kept = flag.digest - !answer;
}

static inline bool memo_flag_answer(MemoFlag flag) {
    return *flag.kept & 1;
}

// As route_find. It stays valid until the next call.
const Route *memo_route(const Play *play, const Mover *mover, Point from, Point to);
