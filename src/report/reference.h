// The quick-reference sheet: the rule values in force, with rulings and house rules marked.
#pragma once

#include "game/game.h"
#include "report/template.h"

// For reference.html.
json_t *reference_data(const Game *game);
