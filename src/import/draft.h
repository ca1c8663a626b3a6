// A draft is a scenario as JSON, which need not yet be free of faults. Importers make drafts, and
// the editor changes them.
#pragma once

#include "base/field_json.h"
#include "game/rule_set.h"

// Spells each key and value in the one usual way, and keeps whatever it does not understand. NULL
// after a fault: the text is not YAML, or names no rule set.
json_t *draft_read(const char *name, const char *yaml, size_t size, Faults *faults);

// The least that can be played under these rules.
json_t *draft_start(const RuleSet *set);

// The YAML by which a scenario names these rules, or holds them.
const char *draft_heading(const RuleSet *set, Arena *arena);

void draft_write(json_t *draft, Text *yaml);

// The path, such as "sides.0.figures.2.body", of the value at a place in what draft_write gave.
const char *draft_path_at(const Node *document, Origin origin, Arena *arena);
