// The commands that a player may go back to before, in words that he would know them by.
#pragma once

#include "umpire/umpire.h"

typedef struct Milestone {
    int commands; // for `rewind`
    int step;     // the position before it
    int turn;
    int side; // whose deed it was, or NONE
    const char *text;
} Milestone;
typedef LIST(Milestone) Milestones;

// Those that the viewers know of, the latest first. Each `step` is as `shown` count steps.
Milestones umpire_milestones(const Umpire *umpire, Audience viewers, Audience shown, Arena *arena);
