// What is built into the program: every folder of src/rules, and every file under data.
#pragma once

#include "game/rule_set.h"

typedef struct ShippedFile {
    const char *name, *text;
} ShippedFile;

// Each list ends with a NULL. The build writes them.
extern const RuleSet *const compiled_rule_sets[];
extern const ShippedFile shipped_rules[], shipped_scripts[], shipped_scenarios[],
    shipped_missions[], shipped_weights[];

// Those that are compiled, then those in Lua, and then NULL.
const RuleSet *const *rule_sets(void);

// NULL if there is none.
const ShippedFile *shipped_file(const ShippedFile *files, const char *name);

// Each returns NULL after a fault that suggests the nearest name.
const ShippedFile *find_scenario(const char *name, Faults *faults);
const RuleSet *find_rule_set(const char *id, Origin origin, Faults *faults);
const Procedure *find_procedure(const char *name, const RuleSet **set, Faults *faults);
