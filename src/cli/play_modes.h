// The two ways to play in a terminal. Each returns when it is over, or the input has ended.
#pragma once

#include "umpire/umpire.h"

// console.c: for people. Returns whether they want to go on to the next game of a story.
bool play_at_console(Umpire *umpire, Faults *faults);

// protocol.c: one line of JSON out, one command in.
void play_by_protocol(Umpire *umpire, Faults *faults);
