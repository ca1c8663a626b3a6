// The tables that new scenarios are drawn from. docs/generating.md describes their file.
#pragma once

#include "base/node.h"
#include "game/rule_set.h"

// What the file gives for every game, or one of its missions or twists. Any node may be NULL.
typedef struct Passage {
    const char *name, *summary;
    const Node *words, *dials;
    const Node *scenario; // with blanks in it
    LIST(int) twists;     // those that suit a mission
} Passage;
typedef LIST(Passage) Passages;

typedef struct Tables {
    const RuleSet *set;
    bool is_users;
    int fair_score;           // the first side's share of the points, in percent
    Strings roster_drops;     // the columns of a roster that belong to another table
    const Node *roster_dials; // laid over the dials when the player brings a roster; or NULL
    Passage common;
    Passages missions, twists;
} Tables;

// The text of a rule set's own tables; NULL after a fault.
const char *tables_shipped(const RuleSet *set, Faults *faults);

// From a user's file, or with no path the rule set's own. NULL after a fault.
const Tables *tables_read(const RuleSet *set, const char *path, Arena *arena, Faults *faults);

// The index of the one with this name, or NONE after a fault. `noun` is "mission" or "twist".
int passage_find(Passages passages, const char *name, const char *noun, Origin origin,
                 Faults *faults);

// Whether the node is a map with no other keys than these, which end with a NULL.
bool check_keys(const Node *node, const char *const *keys, Faults *faults);
#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
