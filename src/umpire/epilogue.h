// The story of a game that is over: why it ended so, where it turned, and each man's fate.
#pragma once

#include "umpire/umpire.h"

typedef struct TurningPoint {
    int step, turn;
    int side; // that it favoured, or NONE
    int weight;
    const char *text;
} TurningPoint;

typedef struct RollEntry {
    int piece;
    const char *unit; // or NULL
    Lot lot;
    const char *fate;
    int turn; // in which he came to it, or NONE if he is fit
} RollEntry;

typedef struct Epilogue {
    const Game *game;
    int winner;
    const char *result, *why;
    Strings temperaments;              // a sentence for each that was drawn in secret
    LIST(TurningPoint) turning_points; // in order
    LIST(RollEntry) roll;
} Epilogue;

// A sentence for each temperament that was drawn in secret; none until the game is over.
Strings umpire_reveal_temperaments(const Umpire *umpire, Arena *arena);

// It draws on every secret, so it returns false for a game that is not over.
bool umpire_epilogue(const Umpire *umpire, Epilogue *epilogue, Arena *arena);
