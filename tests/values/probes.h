// A probe is one small thing that the rules do: a procedure on one input, or one step of a game.
// It notes the terms of every throw as well as the result, so a change in the odds shows without
// waiting for the dice to fall in the gap.
#pragma once

#include "game/engagement.h"
#include "game/play.h"

typedef struct Probe {
    int scenario; // whose game it runs on
    uint64_t seed;
    uint64_t throws; // a digest of those made under the shipped values

    // For a procedure.
    const Procedure *procedure;
    const void *input;
    uint64_t result;

    // For a step. `before` is NULL for a game's opening.
    const State *before, *after;
    Action action;

    uint64_t sort; // those of one sort make the same throws for the same reasons
    int rank;      // how many of its sort came before it
} Probe;
typedef LIST(Probe) Probes;

// Runs each procedure on so many random inputs.
void probes_add_procedures(Probes *probes, const Game *game, int scenario, int inputs,
                           Arena *arena);

// Adds each step of one game: each command in turn as soon as it is allowed, and otherwise the
// choices of scripted players if the seed is odd, or else of random ones.
void probes_add_game(Probes *probes, const Game *game, int scenario, uint64_t seed,
                     Strings commands, Arena *arena);

// A copy with one of every sort first, then a second of each, and so on.
Probes probes_by_novelty(Probes probes, Arena *arena);

// Where the probes of one game are run. Its memo must be cleared whenever a value changes.
typedef struct Bench {
    const Game *game;
    State *state;
    void *memo;
} Bench;

bool probe_comes_out_otherwise(const Probe *probe, const Bench *bench);

// A digest of the status line and the models, for values that are there only to be seen.
uint64_t probe_opening_view(const Bench *bench);

// For Game.fight. It notes the battle's scenario, and reports a little of everything.
void probe_battle(const Engagement *engagement, Report *report);
