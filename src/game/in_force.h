// A rule value as it stands in one game. Some keys of a scenario take the place of a rule value,
// and say which in Field.overrides.
#pragma once

#include "game/game.h"

typedef struct InForce {
    Bound value;            // under the rule value's path; the scenario's own is a house rule
    const char *exceptions; // where only some have their own: "Porters 60, Scouts 45". Or NULL
} InForce;

// `rule` is one of the places in the game's book.
InForce value_in_force(const Game *game, const Bound *rule, Arena *arena);
