// Play-outs: playing on from a copy of the state, with the scripted player on both sides.
#pragma once

#include "players/judge.h"

// A play-out lasts for so many goes, and then for up to so many more, to finish that turn.
typedef struct Horizon {
    int goes, more;
    int actions; // that one is likely to cost, with its judging
} Horizon;

// The scripted actions that one core plays in about this time. It goes by the size of the game and
// reads no clock, so that whatever it limits is the same on every machine.
int play_out_actions_in(const Game *game, int milliseconds);

// Plays on once, to find how far play-outs from here should go. `evaluation` may be NULL.
Horizon play_out_horizon(Play *play, const Evaluation *evaluation);

// Plays on, and returns how it stands for the judge's side.
int play_out(Play *play, Horizon horizon, const Judge *judge);

// These two use everything in the state, secrets too.

// The actions that one play-out takes to end the game, or NONE if that is over `most`.
int play_out_length(const Play *play, int most);

// The first side's chance of winning from here, a draw counting half.
double play_out_chance(const Play *play, int play_outs);
