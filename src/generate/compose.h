// One scenario from the tables, before anyone knows whether it is fair.
#pragma once

#include "generate/dials.h"
#include "generate/filler.h"
#include "generate/tables.h"

// All that decides it. The same recipe always gives the same scenario.
typedef struct Recipe {
    const Tables *tables;
    const Passage *mission;
    GameSize size;
    const Node *roster; // the player's own entries, or NULL
    uint64_t seed;
    Dials dials;
} Recipe;

// For both of these, `faults` must begin with no error in it.

// Gives the recipe its mission's dials, each at its start.
bool recipe_set_dials(Recipe *recipe, Arena *arena, Faults *faults);

// Each node has the origin of what it was made from. NULL after a fault in the tables.
Node *compose_scenario(const Recipe *recipe, Arena *arena, Faults *faults);
