// What crosses between the public functions and the rest of the program.
#pragma once

#include "base/field_json.h"
#include "sandtable/sandtable.h"
#include "umpire/umpire.h"

// Each gives a string for sandtable_free.
char *hand_over_text(Text *text);
char *hand_over_json(json_t *value);

// Sets *message to the errors, or to NULL if there are none, and frees the faults.
void hand_over_faults(Faults *faults, char **message);

// Loads the scenario, and reads the players over those in `seating`. NULL after a fault.
Game *options_load(const SandtableOptions *options, Seating *seating, Faults *faults);
