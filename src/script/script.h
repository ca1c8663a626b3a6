// A Lua file as a rule set. docs/writing-rules.md is for those who write one.
#pragma once

#include "game/rule_set.h"

#define SCRIPT_SUFFIX ".lua"

// The scenario's key that holds the text of its rules, so that it and its saves stand alone.
#define SCRIPT_TEXT_KEY "rules_text"

enum { LARGEST_SCRIPT = 1024 * 1024 };

// NULL after a fault. Otherwise the caller holds it once, and lets go with script_release.
const RuleSet *script_load(const char *name, const char *text, Faults *faults);

// Both accept any rule set, and NULL.
const RuleSet *script_hold(const RuleSet *set);
void script_release(const RuleSet *set);

// Its values, as a document of the kind that data/rules holds for the other rule sets.
Node *script_values(const RuleSet *set, Arena *arena);

// Its first verbs are the actions that the file declares.
int script_action_count(const RuleSet *set);

// Where one of those is declared. For any other verb, or NONE, it is just the file.
Origin script_origin(const RuleSet *set, int verb);

// The YAML of a scenario that gives each of its actions a chance, but for the key `rules`.
const char *script_proving_ground(const RuleSet *set, Arena *arena);
