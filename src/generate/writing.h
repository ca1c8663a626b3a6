// A composed scenario as YAML, and loaded again from that, so that what is playtested is what is
// printed.
#pragma once

#include "game/game.h"
#include "generate/tables.h"

// As a person would lay it out: in paragraphs, and with the briefings wrapped.
void scenario_write(const Node *scenario, Text *out);

// For game_free; or NULL after faults, each at the place in the tables that it came from.
Game *scenario_load_composed(const Node *scenario, Faults *faults);

// Whether each mission and each twist gives a scenario that loads. Generating would only pass over
// one that does not, so a user's own tables go through this first.
bool tables_check(const Tables *tables, Faults *faults);

void copy_faults(Faults *to, const Faults *from);
