// Play-outs: playing on from a copy of the state, with the scripted player on both sides.
#pragma once

#include "game/play.h"

enum { CERTAIN = 1000 };

// A play-out stops at the start of this turn or at this step, whichever comes first.
typedef struct Horizon {
    int turn, step;
    int actions; // that one is likely to take
} Horizon;

// The scripted actions that one core plays in about this time. It goes by the size of the game and
// reads no clock, so that whatever it limits is the same on every machine.
int play_out_actions_in(const Game *game, int milliseconds);

// Plays on once, to find how far play-outs from here can afford to go: to the end of a short game,
// or else of a turn.
Horizon play_out_horizon(Play *play);

// Plays on, and returns how it stands for the side: from 0, for a rout, to CERTAIN.
int play_out(Play *play, Horizon horizon, int side);

// These two use everything in the state, secrets too.

// The actions that one play-out takes to end the game, or NONE if that is over `most`.
int play_out_length(const Play *play, int most);

// The first side's chance of winning from here, a draw counting half.
double play_out_chance(const Play *play, int play_outs);
