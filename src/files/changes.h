// House rules: what a scenario, a file or a setting changes in the scenario and the rule values.
#pragma once

#include "game/rule_set.h"

// As given by --house and --set. Files apply first, and a later change wins.
typedef struct Changes {
    Strings files;
    Strings settings;   // "PATH=VALUE"
    const char *origin; // of the settings, for messages; NULL for "--set"
    Units units;        // of the settings. A file is always in inches
} Changes;

// The documents that changes are laid over.
typedef struct Drafts {
    Arena *arena;
    const RuleSet *set;
    Node *rules;
    Node *scenario; // NULL where rules are used alone
} Drafts;

// Applies the scenario's own `house_rules`, which it takes out, and then `changes`, if any.
void changes_apply(const Drafts *drafts, const Changes *changes, Faults *faults);

// Applies one document of house rules.
void changes_apply_document(const Drafts *drafts, const Node *document, Faults *faults);

// The node that says which rule set a scenario or house rules are for, or NULL.
const Node *rule_set_named_in(const Node *document);

// The field that a setting's path leads to, or NULL.
const Field *field_at_path(const RuleSet *set, const char *path);
