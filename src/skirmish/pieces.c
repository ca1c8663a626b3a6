#include "skirmish/pieces.h"

#include "skirmish/departures.h"

bool piece_is_hidden(const Play *play, int piece) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    if (piece_is_trap(play->game, piece)) {
        return *trap_status(play, piece) == TRAP_HIDDEN;
    }
    return rules->is_hidden && rules->is_hidden(play, piece);
}

bool piece_is_known_to(const Play *play, int piece, int side) {
    return piece_side(play->game, piece) == side || !piece_is_hidden(play, piece);
}

bool piece_is_seen_by(const Play *play, int piece, int side) {
    Fate fate = piece_fate(play, piece);
    return (fate == FATE_IN_PLAY || fate == FATE_DOWN) && piece_is_known_to(play, piece, side);
}

int piece_unit(const Game *game, int piece) {
    const SkirmishRules *rules = skirmish_rules(game);
    return rules->unit_piece && !piece_is_trap(game, piece) ? rules->unit_piece(game, piece)
                                                            : piece;
}

bool piece_is_lost(const Play *play, int piece) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    bool asks_rules = rules->is_lost && !piece_is_trap(play->game, piece);
    return !piece_has_left(play, piece) &&
           (asks_rules ? rules->is_lost(play, piece) : piece_fate(play, piece) >= FATE_DOWN);
}

int count_lost(const Play *play, Pieces pieces) {
    int lost = 0;
    EACH (piece, pieces) {
        lost += piece_is_lost(play, *piece);
    }
    return lost;
}

int piece_men(const Play *play, int piece) {
    const SkirmishRules *rules = skirmish_rules(play->game);
    return rules->men ? rules->men(play, piece) : 1;
}
