// A value to be varied, and what it is to be set to.
#pragma once

#include "playtest/simulate.h"

enum { MOST_PARAMETER_VALUES = 10001 };

typedef struct Parameter {
    const char *path; // as --set takes it
    Strings values;
} Parameter;

// Reads PATH=A,B,C or PATH=LOW..HIGH, where a range may end with :STEP.
bool parameter_read(Parameter *parameter, const char *text, Arena *arena, Faults *faults);

// "PATH=VALUE", for one of its values.
const char *parameter_setting(const Parameter *parameter, int index, Arena *arena);

// The game under these settings, for game_free; NULL after a fault. Warnings are dropped.
Game *load_variant(const Game *game, Strings settings, Faults *faults);

// A simulation of that game in place of the simulation's own. It is zeroed between runs.
typedef struct VariantRun {
    Game *game;
    SimulationRun *run;
} VariantRun;

// Begins it, or goes on with it. Returns whether it is finished, and if so adds its games to the
// tally. After a fault it is finished, with no games.
bool variant_advance(VariantRun *variant, Simulation simulation, Strings settings, Slice slice,
                     Tally *tally, Faults *faults);

// After a fault, a failure of the rules or a cancellation, no further variant is begun.
bool variants_must_stop(const Simulation *simulation, const Faults *faults);

// If it is a length, its bare numbers are in these units.
void parameter_take_units(Parameter *parameter, const Game *game, Units units, Arena *arena);
