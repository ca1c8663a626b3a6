// Games that are ready to play: a scenario as files/load.h reads it, and for a campaign, the means
// to fight its battles under the other rule sets.
#pragma once

#include "files/load.h"

// These return NULL after a fault, and otherwise something for game_free. `changes` may be NULL.

// A file, or failing that a shipped scenario.
Game *load_scenario(const char *name, const Changes *changes, Faults *faults);
Game *load_scenario_text(const char *name, const char *text, const Changes *changes,
                         Faults *faults);

// The same game again, as a save would give it back; or with changes laid over it.
Game *load_copy(const Game *game);
Game *load_changed(const Game *game, const Changes *changes, Faults *faults);

// A scenario or house rules, whichever the file is.
bool load_to_check(const char *name, const Changes *changes, Checked *checked, Faults *faults);

// For a game that was read from a save.
bool load_battles(Game *game, Faults *faults);
