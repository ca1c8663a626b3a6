#include "table/sight_map.h"

enum { MOST_SQUARES_ALONG = 144 };

SightMap sight_map_from(const Table *table, Eye looker, Arena *arena) {
    Length square = 1 + (max_int(table->width, table->depth) - 1) / MOST_SQUARES_ALONG;
    SightMap map = {square, 1 + (table->width - 1) / square, 1 + (table->depth - 1) / square};
    map.visibility = ARENA_NEW(arena, uint8_t, map.columns * map.rows);
    for (int i = 0; i < map.columns * map.rows; i++) {
        Point at = {i % map.columns * square + square / 2, i / map.columns * square + square / 2};
        Eye target = eye_at(table, table_clamp(table, at), 0, EYE_STANDING);
        Sight sight = sight_between(table, looker, target);
        map.visibility[i] = !sight.clear           ? OUT_OF_SIGHT
                            : sight.cover.rank > 0 ? SEEN_IN_COVER
                                                   : SEEN_PLAINLY;
    }
    return map;
}
