// What is true of a piece under any rules. Its name and side are in game.h, and its place in
// play.h.
#pragma once

#include "skirmish/lists.h"
#include "skirmish/rules.h"
#include "skirmish/setting.h"

static inline Pieces side_troops(const Game *game, int side) {
    return PIECES(game->skirmish->troops[side]);
}

typedef enum TrapStatus { TRAP_HIDDEN, TRAP_FOUND, TRAP_SPENT } TrapStatus;

static inline bool piece_is_trap(const Game *game, int piece) {
    return span_holds(game->skirmish->traps, piece);
}

static inline TrapStatus *trap_status(const Play *play, int trap) {
    const SkirmishSetting *setting = play->game->skirmish;
    return (TrapStatus *)state_part(play->state, setting->traps_at) + (trap - setting->traps.first);
}

static inline Fate piece_fate(const Play *play, int piece) {
    if (piece_is_trap(play->game, piece)) {
        return *trap_status(play, piece) == TRAP_SPENT ? FATE_GONE : FATE_IN_PLAY;
    }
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

// Those whom a name in SPACE_TROOPS stands for: one piece, or the troops of a unit.
static inline Pieces named_pieces(const Game *game, int troops) {
    return game->skirmish->named[troops];
}
// Whether it is a casualty, which both sides know.
bool piece_is_lost(const Play *play, int piece);
int count_lost(const Play *play, Pieces pieces);
int piece_men(const Play *play, int piece);
