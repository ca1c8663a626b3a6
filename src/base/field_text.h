// A field's values as people write and read them.
#pragma once

#include "base/field.h"

// Reads one item of any kind but a record. On failure `why` gains the cause, as a phrase that can
// follow the field's name. The arena is needed only for text.
bool field_parse(const Field *field, const char *text, void *item, const Catalog *catalog,
                 Arena *arena, Text *why);

// Adds one item, in a form that field_parse reads back. An absent one is "none".
void field_spell(const Field *field, const void *item, const Catalog *catalog, Text *out);

// The same, with an inch mark after a length.
void field_spell_with_unit(const Field *field, const void *item, const Catalog *catalog, Text *out);

// Adds a whole field, a list's items separated by commas.
void field_spell_all(const Field *field, const void *record, const Catalog *catalog, Text *out);

// Adds "men=5 cover=yes", quoted as words_split reads it.
void record_spell(const Record *record, const void *values, const Catalog *catalog, Text *out);

// The same words, with `key = value`, `key= value` and `key =value` each made one.
Strings pairs_closed_up(Strings words, Arena *arena);

// The words or names that it takes; none for any other kind.
Strings field_choices(const Field *field, const Catalog *catalog, Arena *arena);

// Adds what the field takes: "a whole number from 1 to 10", "light, medium or heavy".
void field_describe(const Field *field, const Catalog *catalog, Text *out);

// A length; or a number called `inches`, which is read as a length too, and rounded up if it must
// be.
bool field_is_a_length(const Field *field);

// Its name for one who types in the catalog's units.
const char *field_name_in(const Field *field, const Catalog *catalog);

// Writes "cm" after each bare number in a value of a length or a point, so that it can be kept as
// text. The field may be NULL.
const char *field_value_in_centimetres(const Field *field, const char *text, Arena *arena);
