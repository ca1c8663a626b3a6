// Keeping a hidden piece secret: who hears of it, blanking it, and guessing where it is.
#pragma once

#include "skirmish/lists.h"
#include "skirmish/pieces.h"
#include "table/route.h"

// Those who know where it is.
static inline Audience piece_audience(const Play *play, int piece) {
    return piece_is_hidden(play, piece) ? side_audience(piece_side(play->game, piece)) : EVERYONE;
}

// The throws that follow are the piece's own, and only its audience sees them.
static inline Dice *piece_dice(Play *play, int piece) {
    dice_hand_in_secret(&play->dice, piece, piece_audience(play, piece));
    return &play->dice;
}

// The same, where the modifiers may come from its hidden friends, so that the enemy is not shown
// them.
static inline Dice *piece_dice_with_secret_working(Play *play, int piece) {
    Dice *dice = piece_dice(play, piece);
    if (play->game->keeps_secrets) {
        dice->kept_from_working = side_audience(other_side(piece_side(play->game, piece)));
    }
    return dice;
}

// Tells the piece's audience. The format is a literal, and its first %s is the piece's name.
#define TELL_OF(play, kind, piece, ...) TELL_OF_(play, kind, piece, __VA_ARGS__, "")
#define TELL_OF_(play, kind, piece, format, ...)                           \
    TELL_ONLY(play, piece_audience(play, piece), kind, piece, format "%s", \
              piece_name((play)->game, piece), __VA_ARGS__)

// For RuleSet.redact. It blanks the piece's place and all its records, so that a new field is
// secret until the rule set puts it back.
void redact_piece(Play *play, int piece);

enum { MOST_CLUES = 4 };

typedef struct Guess {
    int side;                          // that is guessing
    const Mover *mover;                // they must be able to stand there
    Length spacing;                    // between the pieces of a group
    bool upstairs;                     // they may be above the ground
    SHORT_LIST(int, MOST_CLUES) clues; // features where there has been a sign of the enemy
    // Optional. Whether a piece could be there without the side knowing.
    bool (*would_hide)(const Play *play, int side, Point at, int storey);
    LIST(const int) own_sites; // of any objectives that the rule set keeps for itself
    bool is_at_clue;           // at the first of them, and not just perhaps near any
    bool seeks_height;
} Guess;

// For RuleSet.guess. It puts a hidden piece, or a group, somewhere likely: in cover near a clue,
// near an objective, or in its own half of the table. The scenario's places are part of the secret,
// so it does not use them.
void guess_places(Play *play, const Guess *guess, Pieces pieces, Random *random);
