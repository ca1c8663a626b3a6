// Files of weights for the searching player's evaluation. docs/opponent.md has the format.
#pragma once

#include "base/node.h"
#include "players/evaluation.h"

// From the document of a user's file. Returns NULL after a fault.
Evaluation *weights_bind(const Game *game, const Node *document, Faults *faults);

// With a user's weights, which may be NULL, or else those that are shipped for the game's rules.
// It is not fitted if neither suit the rules as they are. NULL if the game cannot be learned.
Evaluation *weights_for(const Game *game, const Node *users);

// `command` is the one that made them.
void weights_write(const Evaluation *evaluation, const Game *game, const char *command, Text *out);
