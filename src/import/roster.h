// Rosters in spreadsheets. A row is an item of one of a side's lists, and a column is one of its
// keys.
#pragma once

#include "base/field_json.h"
#include "files/encoding.h"
#include "game/rule_set.h"

// The list of a side with this key, or with NULL the rule set's usual one. NULL after a fault.
const Field *roster_list(const RuleSet *set, const char *key, Faults *faults);

typedef struct RosterFile {
    const char *name; // for messages
    const char *bytes;
    size_t size;
    Encoding encoding;
} RosterFile;

// The list's items, as a draft holds them; NULL after a fault.
json_t *roster_import(RosterFile file, const RuleSet *set, const Field *list, Faults *faults);

// roster_table.c: makes those items the first side of a starter draft, and fits the table to them.
void roster_set_out(json_t *draft, const RuleSet *set, const Field *list, json_t *entries);

typedef struct Column {
    const Field *field;
    const char *within; // the key of the record that holds it, or NULL
} Column;
typedef LIST(Column) RosterColumns;

RosterColumns roster_columns(const Field *list, Arena *arena);

// What an item has for a column, or NULL.
const json_t *roster_cell(const json_t *entry, const Column *column);
