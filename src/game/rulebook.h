// A rule set with the values that are in force: its data file, under any house rules.
#pragma once

#include "base/bind.h"
#include "game/rule_set.h"

typedef struct Rulebook {
    Arena arena;
    Catalog catalog;
    const RuleSet *set;
    const void *values;
    const Node *document; // what the values were bound from
    LIST(Bound) places;   // each value's path and source
} Rulebook;

// Starts an empty book, which must not move afterwards.
void rulebook_init(Rulebook *book, const RuleSet *set);

// Binds and checks the values. The document must live in the book's arena.
bool rulebook_bind(Rulebook *book, const Node *document, Faults *faults);

// The rule value at this address, or NULL.
const Bound *rulebook_place(const Rulebook *book, const void *value);

void rulebook_free(Rulebook *book);

// For check_values: reports a table whose rows' tops do not rise.
void check_rows_rise(const Binder *binder, Bands rows);
