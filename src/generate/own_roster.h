// The player's own force, in place of the one that the tables would draw.
#pragma once

#include "generate/tables.h"
#include "import/roster.h"

// Its entries, without the places that they had on some other table. NULL after a fault.
const Node *roster_for_tables(const Tables *tables, RosterFile file, Arena *arena, Faults *faults);

// Renames, all through the scenario, whatever under `node` has a name that the roster has.
void make_way_for_roster(Node *scenario, const Node *node, const Node *roster, Arena *arena);
