// The units in which a reader is shown lengths. A game, its words and its save are always in
// inches, and are converted only as they are laid out: by add_wrapped, by columns and by templates.
#pragma once

#include "base/json.h"
#include "game/game.h"

// For all that this thread writes from now on.
void show_lengths_in(Units units);
Units units_shown(void);

// These return what they are given, if the units are inches.

// Converts 6", 6 inches, 2d10" and `at 12,30`, but nothing between backticks or quotation marks.
// To do so twice changes nothing more.
const char *words_shown(Arena *arena, const char *words);

// The value of a counter's stat, which for `at` is a bare point.
const char *stat_shown(Arena *arena, const char *name, const char *value);

// A command as it would be typed in those units; and the same for each one between backticks.
const char *command_shown(Arena *arena, const Game *game, const char *command);
const char *commands_shown(Arena *arena, const Game *game, const char *words);

// Converts the sentences in an answer, and leaves its numbers, names, commands and drafts alone.
json_t *json_shown(json_t *value);

// A length as a bare number of those units, to a tenth.
Decimal number_shown(Length length);
