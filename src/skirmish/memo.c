#include "skirmish/memo.h"

enum { FEWEST_SLOTS = 2048, MOST_SLOTS = 16384 };

void memo_make_room(Game *game, int answers) {
    game->memo_slots = max_int(game->memo_slots, FEWEST_SLOTS);
    while (game->memo_slots < min_int(answers, MOST_SLOTS)) {
        game->memo_slots *= 2;
    }
    game->memo_size =
        sizeof(Memo) +
        (size_t)game->memo_slots * (sizeof(MemoEntry) + FLAGS_FOR_EACH_SLOT * sizeof(uint64_t));
}

uint64_t hash_places(uint64_t hash, const Play *play, Pieces pieces) {
    const Place *places = place_of(play, 0);
    EACH (piece, pieces) {
        hash = hash_pair(hash_pair(hash, *piece, pieces.count), places[*piece].at.x,
                         places[*piece].at.y);
    }
    return hash;
}

const Route *memo_route(const Play *play, const Mover *mover, Point from, Point to) {
    struct MemoRoute *kept =
        &memo_of_map(play)->routes[memo_hash(memo_key(0, from, to, 0)) % ROUTES_IN_MEMO];
    if (kept->mover != mover || !point_equal(kept->from, from) || !point_equal(kept->to, to)) {
        *kept = (struct MemoRoute){mover, from, to, route_find(mover, from, to)};
    }
    return &kept->route;
}
