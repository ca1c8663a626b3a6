// A signature takes in commands, dice and results, and nothing of the state's layout or the wording
// of events. So reshaping or tuning the code must leave it alone, and a change to a rule, a script
// or a scenario shows what it touched.
#pragma once

#include "game/game.h"

#include <stdio.h>

// Adds a scenario's line of signatures.txt. All that is hashed goes to `traces`, unless it is NULL.
void signature_add(const Game *game, const char *name, Text *lines, FILE *traces);

// The whole of that file.
Text signatures_of_all(void);
