// Imagining how a game goes on, with the script on both sides.
#pragma once

#include "game/play.h"

enum { CERTAIN = 1000 };

// A play-out stops at the start of this turn or at this step, whichever comes first.
typedef struct Horizon {
    int turn, step;
} Horizon;

// Plays on once, to find how far play-outs from here can afford to go: to the end of a short game,
// or else of a turn.
Horizon play_out_scout(Play *play);

// Plays on, and returns how it stands for the side: from 0, for a rout, to CERTAIN.
int play_out(Play *play, Horizon horizon, int side);

// The first side's chance of winning from here, a draw counting half, from play-outs of about so
// many actions in all. It uses everything in the state, secrets too.
double play_out_chance(const Play *play, int actions);
