// What is true of a piece under any rules. Its name and side are in game.h, and its place in
// play.h.
#pragma once

#include "skirmish/lists.h"
#include "skirmish/rules.h"
#include "skirmish/setting.h"

static inline Pieces side_troops(const Game *game, int side) {
    return PIECES(game->skirmish->troops[side]);
}

static inline Fate piece_fate(const Play *play, int piece) {
    return skirmish_rules(play->game)->fate(play, piece);
}
static inline bool piece_is_in_play(const Play *play, int piece) {
    return piece_fate(play, piece) == FATE_IN_PLAY;
}
bool piece_is_hidden(const Play *play, int piece);
bool piece_is_known_to(const Play *play, int piece, int side);
// It is on the table, in play or down, and the side knows it. So a command may point to it.
bool piece_is_seen_by(const Play *play, int piece, int side);
// The piece whose name stands for the whole of its unit, which may be itself.
int piece_unit(const Game *game, int piece);
