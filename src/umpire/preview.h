// Where a move would end. The rule itself is run, on guesses at the secrets and on dice that are
// not the game's, so a preview tells the mover nothing that he does not know.
#pragma once

#include "game/appraisal.h"
#include "umpire/parsed_command.h"

typedef struct Preview {
    Verdict verdict;
    const char *text; // the refusal, or the move as the log would tell it
    Point from, to;   // x is NONE if nobody would move
    bool needs_dice;  // and this is the furthest of a few tries
    Danger danger;
} Preview;

// For a command of the side to act. Only a move is tried out.
Preview preview_command(const Play *play, const char *command, Arena *arena);

typedef LIST(Preview) Previews;

// The same order given in every direction from its point, clockwise. Those refused are left out.
Previews preview_all_round(const Play *play, const char *command, Arena *arena);

// The verbs by which the side to act may now send a piece toward a point, or aim it at one.
Strings verbs_to_a_point(const Play *play, int piece, Point near, Arena *arena);

// A copy of the game in which all that the side to act does not know is guessed, and whose dice
// come from this seed.
Play preview_guess(const Play *play, uint64_t seed, Arena *arena);
