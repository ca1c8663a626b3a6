// A playtest's report, as one HTML page.
#pragma once

#include "playtest/study.h"

// `command` is the `simulate` command line that gives these games again, or NULL to name none.
void study_write(const Study *study, const char *command, Text *out);

// Whether the game is even, in a sentence.
const char *verdict_on_tally(const Game *game, const Tally *tally, Arena *arena);
