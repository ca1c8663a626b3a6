// What never changes in a game, as JSON: its table, its briefings, its verbs and its rule values.
#pragma once

#include "base/field_json.h"
#include "game/game.h"

json_t *table_to_json(const Game *game);

// All that anyone may know of a scenario before it is played.
json_t *scenario_to_json(const Game *game);

// The same, with the viewers' own briefings, and the orders that can be given.
json_t *setting_to_json(const Game *game, Audience viewers);

// Each value whose path begins so.
json_t *rule_values_to_json(const Rulebook *book, const char *prefix);

// The same for a game, whose scenario may have its own in place of some. `book` is play_book.
json_t *values_in_force_to_json(const Game *game, const Rulebook *book);

json_t *faults_to_json(const Faults *faults, bool warnings);
