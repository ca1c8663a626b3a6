// Users' rule sets, which are Lua files.
#pragma once

#include "script/script.h"

bool is_rule_file(const char *name);

// Each of these returns NULL after a fault. Otherwise the caller lets go with script_release.

// A file, or a shipped rule set by its id. Only a name that the user gave may come here, and not
// one from the network.
const RuleSet *rule_set_open(const char *name, Origin origin, Faults *faults);

// The rules that a scenario names or holds. `path` is the scenario's file; without one, no file is
// read. The text of any Lua is put into the scenario, which then stands alone.
const RuleSet *rule_set_of_scenario(Node *scenario, const char *path, Arena *arena, Faults *faults);

// If the scenario names a rule file, this puts its text in. Returns false after a fault.
bool take_in_rule_file(Node *scenario, const char *path, Arena *arena, Faults *faults);

bool rule_set_is_shipped(const RuleSet *set);

// "popup.fire"; or for a file, "mine.lua:shot". `set` is for script_release in any case.
const Procedure *procedure_open(const char *name, const RuleSet **set, Faults *faults);
