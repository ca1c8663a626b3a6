// The quick-reference sheet: the rule values in force, with rulings and house rules marked.
#pragma once

#include "game/game.h"
#include "report/template.h"

// For reference.html. `book` is play_book.
json_t *reference_data(const Game *game, const Rulebook *book);
