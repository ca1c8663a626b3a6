// The games that may follow a scenario. Copies of them all go into its own document, under one key,
// so that a save or a printed scenario can go on wherever it is taken.
#pragma once

#include "game/game.h"

#define SEQUELS_KEY "sequels"

// Where the files that a scenario names are looked for. With neither, it can name only shipped
// scenarios, and the sequels that it already holds.
typedef struct SequelSearch {
    const char *file;   // the scenario's own
    const char *folder; // if given, the only files that may be named are those in it
} SequelSearch;

// Reads and checks every game that can follow. A circle, or a game that is missing, is a fault at
// the place that names it.
bool sequels_gather(Game *game, SequelSearch search, Faults *faults);

// The same for a game that scenario_read loaded by this name.
bool sequels_gather_beside(Game *game, const char *name, Faults *faults);

// The name of the game that one of its branches leads to, or NULL if that ends the story.
const char *sequel_name(const Game *game, int branch);

// A copy of that game's document, without its own sequels. NULL after a fault.
Node *sequel_copy(const Game *game, const char *name, Arena *arena, Faults *faults);

// Gives such a copy those of the game's sequels that it can still lead to.
void sequels_pass_on(const Game *game, Node *document, Arena *arena);
