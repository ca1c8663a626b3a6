// A value to be varied, and what it is to be set to.
#pragma once

#include "playtest/simulate.h"

enum { MOST_KNOB_VALUES = 10001 };

typedef struct Knob {
    const char *path; // as --set takes it
    Strings values;
} Knob;

// Reads PATH=A,B,C or PATH=LOW..HIGH, where a range may end with :STEP.
bool knob_read(Knob *knob, const char *text, Arena *arena, Faults *faults);

// "PATH=VALUE", for one of its values.
const char *knob_setting(const Knob *knob, int index, Arena *arena);

// The game under these settings, for game_free; NULL after a fault. Warnings are dropped.
Game *knobs_turn(const Game *game, Strings settings, Faults *faults);

// Simulates that game in place of the simulation's own. After a fault, no games are played.
Tally simulate_turned(Simulation simulation, Strings settings, Faults *faults);
