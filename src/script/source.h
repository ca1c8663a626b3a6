// Finding things in the text of a Lua file. A table forgets the order of its keys, their lines and
// their comments, and all three are wanted.
#pragma once

#include "base/faults.h"

typedef struct SourceText {
    const char *name, *text;
    LIST(const char *) lines;
    LIST(const char *) assignments; // each name that may be given a value
} SourceText;

// Copies the text, without a byte-order mark or carriage returns.
SourceText source_read(const char *name, const char *text, Arena *arena);

int source_line_of(const SourceText *source, const char *at);

// The comment that ends a line, or NULL.
const char *source_comment(const SourceText *source, int line, Arena *arena);

// The first brace from the start of a line on, or NULL.
const char *source_table_from(const SourceText *source, int line);

typedef struct SourceEntry {
    const char *key; // NULL for an item of a list
    const char *at;
    const char *table; // the brace that begins its value, or NULL
} SourceEntry;
typedef LIST(SourceEntry) SourceEntries;

// What is written in the table that begins at a brace, which may be NULL.
SourceEntries source_entries(const char *brace, int most, Arena *arena);

// The first line at which a variable of this name may be given a new value, or NONE if there is
// surely none.
int source_assignment(const SourceText *source, const char *name);
