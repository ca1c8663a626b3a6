// Playing a user's rules for a moment, to find what is wrong with them.
#pragma once

#include "game/game.h"

typedef struct Proof {
    bool is_sound;
    int games, actions;
} Proof;

// For a game under a Lua file. It reports errors, dead ends and games that never end, and warns of
// actions that were never allowed.
Proof prove_rules(const Game *game, Faults *faults);
