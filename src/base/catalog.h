// The names in a game, by space ("terrain", "piece", "weapon"). A name stands for its index.
#pragma once

#include "base/units.h"
#include "base/words.h"

typedef struct Name {
    const char *text, *key;
    const char *alias; // a short form that a command may use, or NULL
} Name;

typedef struct NameSpace {
    const char *title;
    LIST(Name) names;
} NameSpace;

typedef struct Catalog {
    Arena *arena;
    LIST(NameSpace) spaces;
    Units units; // of the lengths that are read and spelled along with those names
} Catalog;

// A copy to be read, for a person who types in these units.
static inline Catalog catalog_in_units(const Catalog *catalog, Units units) {
    return (Catalog){NULL, {catalog->spaces.count, catalog->spaces.at}, units};
}

// Returns the new name's index. A NULL name holds a place, and matches nothing.
int catalog_add(Catalog *catalog, const char *space, const char *name, const char *alias);

int catalog_count(const Catalog *catalog, const char *space);
const char *catalog_name(const Catalog *catalog, const char *space, int index);

// The shortest word that catalog_find reads as this index.
const char *catalog_short_name(const Catalog *catalog, const char *space, int index);

// By name, and failing that by alias; NONE if neither.
int catalog_find(const Catalog *catalog, const char *space, const char *word);

// The one name that has a word beginning with `part`, or NONE if there are none or several.
// A name such as "Red Spears" is not made doubtful by "Red Spears 1".
int catalog_find_part(const Catalog *catalog, const char *space, const char *part);

Strings catalog_names(const Catalog *catalog, const char *space, Arena *arena);

// A copy in which the names in `space` that are not `known` match nothing.
Catalog catalog_masked(const Catalog *catalog, const char *space, const bool *known, Arena *arena);
