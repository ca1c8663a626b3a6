// Fitting a scenario to those who are left to play it.
#pragma once

#include "skirmish/linked_games.h"

// A copy of the document, whose forces are as the story's roll has left them, and which no longer
// speaks of anyone who is absent. NULL after a fault.
Node *with_survivors(const char *name, const Node *document, const StorySoFar *story, Arena *arena,
                     Faults *faults);
