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

// For describing a rule set's values.

// A struct within another, with its own table of fields.
#define SECTION(Type, member, fields) \
    FIELD(Type, member, AS_RECORD(RECORD_OF(MEMBER(Type, member), fields)))
// A list whose items scenarios and commands name: weapons, say.
#define NAMED_LIST(Type, member, most, fields, ...)                                        \
    LIST_FIELD(Type, member, most, AS_RECORD(RECORD_OF(*MEMBER(Type, member).at, fields)), \
               __VA_ARGS__)
// The kinds of terrain. Each begins with a TerrainKind, flattened.
#define TERRAIN_LIST(Type, fields) \
    NAMED_LIST(Type, terrain, MOST_TERRAIN_KINDS, fields, .defines = SPACE_TERRAIN_KIND)

// For check_values. The first reports a table whose rows' tops do not rise.
void check_rows_rise(const Binder *binder, Bands rows);
void check_throw_is_within(const Binder *binder, const Handful *dice, int least, int most);
