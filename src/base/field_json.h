// Described structs as JSON. Lengths are in inches, and words and names are spelled out.
#pragma once

#include "base/bind.h"
#include "base/json.h"

json_t *item_to_json(const Field *field, const void *item, const Catalog *catalog);
json_t *field_to_json(const Field *field, const void *record, const Catalog *catalog);

// Every key is there; an absent value is null.
json_t *record_to_json(const Record *record, const void *values, const Catalog *catalog);

// Leaves out the keys whose values are absent or empty.
json_t *record_to_brief_json(const Record *record, const void *values, const Catalog *catalog);

// Fills a struct from JSON as either of those writes it. Lists and text go in the arena.
bool record_from_json(const Record *record, const char *json, void *values, const Catalog *catalog,
                      Arena *arena, Faults *faults);

// The tree borrows the value's strings.
Node *node_from_json(Arena *arena, json_t *value);

json_t *decimal_to_json(Decimal value);
json_t *point_to_json(Point point);

// A string, or null for NULL. Bytes that are not UTF-8 are replaced.
json_t *string_to_json(const char *text);

// Adds the value on one line, and releases it.
void json_write(json_t *value, Text *out);
