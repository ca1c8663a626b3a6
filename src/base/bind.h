// Binding fills a described struct from a document, and reports every fault where it was written.
#pragma once

#include "base/field.h"
#include "base/node.h"

// One item of a bound struct, and where it came from.
typedef struct Bound {
    const char *path;
    const Field *field;
    const void *item;
    Origin origin;
    Source source;
} Bound;

// A record is no value of its own; nor is the name of a row, which is in the paths of the others.
bool bound_is_a_value(const Bound *place);

typedef struct Binder {
    Arena *arena;     // holds the struct's lists and text
    Catalog *catalog; // gains the names that the document defines
    Faults *faults;
    const char *noun;       // what messages call a key: "key" if NULL
    bool keep_places;       // fill `bound`
    bool partial;           // the document only changes another, so nothing in it is missing
    const char *late_space; // while this is set, its names wait in `name_uses`
    LIST(Bound) bound;
    LIST(struct NameUse) name_uses;
} Binder;

// Returns false if it found a fault. Every path begins with `prefix`, which may be empty.
bool bind_record(Binder *binder, const Record *record, const Node *node, void *values,
                 const char *prefix);

// The two halves of bind_record, for a caller that defines more names between them.
void bind_fields_only(Binder *binder, const Record *record, const Node *node, void *values,
                      const char *prefix);
void bind_names(Binder *binder, const char *space_to_put_off);

// Binds words such as "men=5" and "cover" to a struct that holds no pointers.
bool bind_pairs(const Record *record, const char *const *words, int count, void *values,
                const Catalog *catalog, const char *noun, Faults *faults);

// Each undoes the short ways of writing its kind of value, and leaves any other node as it is.
const Node *bind_as_list(Arena *arena, const Field *field, const Node *node);
const Node *bind_as_point(Arena *arena, const Node *node); // as one scalar

// The innermost bound item at this address, or NULL.
const Bound *bound_at(const Binder *binder, const void *item);

// Report a fault, or a warning, at the place where a bound item was written. Both return false.
bool bind_fault(const Binder *binder, const void *item, const char *format, ...) PRINTF_LIKE(3);
bool bind_warning(const Binder *binder, const void *item, const char *format, ...) PRINTF_LIKE(3);
