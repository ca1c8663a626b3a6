#include "skirmish/pieces.h"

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
