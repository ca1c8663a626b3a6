// The quick-reference sheet: the rule values in force, with rulings and house rules marked.
#pragma once

#include "game/game.h"

// Adds one <section> of HTML.
void reference_write(const Game *game, Text *out);
