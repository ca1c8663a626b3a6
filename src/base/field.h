// Field tables. A struct is described once, and that description drives parsing, range checks,
// --set, JSON, saves and help.
//
//     static const Field fire_fields[] = {
//         FIELD(FireInput, men, AS_INT(0, 100), .help = "men who fire"),
//         FIELD(FireInput, cover, AS_BOOL, .help = "the target is in cover"),
//     };
//     static const Record fire_record = RECORD(FireInput, fire_fields);
#pragma once

#include "base/catalog.h"
#include "base/units.h"

typedef enum FieldKind {
    FIELD_INT,     // int
    FIELD_DECIMAL, // Decimal
    FIELD_LENGTH,  // Length
    FIELD_BOOL,    // bool; or int, where it may be NONE
    FIELD_WORD,    // an enum or int: the index of one of `words`
    FIELD_NAME,    // int: the index of a name in the catalog's `space`
    FIELD_TEXT,    // const char *
    FIELD_POINT,   // Point
    FIELD_DICE,    // Handful
    FIELD_RECORD,  // a struct described by `record`
    FIELD_CHANGES, // const Node *: paths with values, kept as they were written
} FieldKind;

typedef enum FieldShape { SHAPE_ONE, SHAPE_LIST, SHAPE_SHORT_LIST, SHAPE_ARRAY } FieldShape;

typedef struct Field {
    const char *name;
    const char *help;
    FieldKind kind; // of each item, in a list
    int low, high;
    const char *const *words; // NULL-ended
    const char *space;
    const struct Record *record;

    // A field must be given unless it has a fallback, is optional, or is a yes/no or a record.
    const char *fallback;  // the default, as a person would write it
    bool optional;         // left out, it is NONE, NULL, empty, or a point whose x is NONE
    bool unasked;          // it only lends colour to the log, so no form asks for it
    bool flatten;          // this record's keys stand among its parent's
    const char *overrides; // for a scenario's key: the path of the rule value that it replaces
    const char *opposite;  // for a yes/no in an answer: a word that says no, as `lost` for `won`

    FieldShape shape;
    int fewest, most;        // items in a list
    const char *const *keys; // names the items of an array; NULL-ended
    const char *defines;     // each item's `name` enters this space; the list may be keyed by name

    size_t offset, items_offset, size;
} Field;

typedef struct Record {
    size_t size;
    const Field *fields;
    int count;
} Record;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and members
#define MEMBER(Type, member) (((Type *)0)->member)
#define RECORD(Type, fields) \
    { sizeof(Type), fields, COUNT_OF(fields) }
#define RECORD_OF(Type, fields) (&(const Record)RECORD(Type, fields))

// For a key that is not spelled as its member is.
#define FIELD_CALLED(key, Type, member, ...)                                                \
    {                                                                                       \
        .name = key, .offset = offsetof(Type, member), .size = sizeof MEMBER(Type, member), \
        __VA_ARGS__                                                                         \
    }
#define FIELD(Type, member, ...) FIELD_CALLED(#member, Type, member, __VA_ARGS__)

#define ITEMS_OF(Type, member, items)                                                         \
    .name = #member, .offset = offsetof(Type, member), .items_offset = offsetof(Type, items), \
    .size = sizeof MEMBER(Type, items)[0]
#define LIST_FIELD(Type, member, longest, ...) \
    { ITEMS_OF(Type, member, member.at), .shape = SHAPE_LIST, .most = longest, __VA_ARGS__ }
#define SHORT_LIST_FIELD(Type, member, ...)                                                       \
    {                                                                                             \
        ITEMS_OF(Type, member, member.at), .shape = SHAPE_SHORT_LIST,                             \
                                           .most = COUNT_OF(MEMBER(Type, member).at), __VA_ARGS__ \
    }

// A plain C array. Given `.keys`, it is written as a map with one key for each item.
#define ARRAY_FIELD(Type, member, ...)                                                      \
    {                                                                                       \
        ITEMS_OF(Type, member, member), .shape = SHAPE_ARRAY,                               \
                                        .fewest = COUNT_OF(MEMBER(Type, member)),           \
                                        .most = COUNT_OF(MEMBER(Type, member)), __VA_ARGS__ \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define AS_INT(least, greatest) .kind = FIELD_INT, .low = (least), .high = (greatest)
#define AS_ANY_INT AS_INT(INT_MIN, INT_MAX)
#define AS_PERCENT AS_INT(0, 100)
#define AS_MODIFIER AS_INT(-1000, 1000)
#define AS_DECIMAL(least, greatest) .kind = FIELD_DECIMAL, .low = (least), .high = (greatest)
#define AS_LENGTH(least, greatest) .kind = FIELD_LENGTH, .low = (least), .high = (greatest)
#define AS_DISTANCE AS_LENGTH(0, 1000 * INCH)
#define AS_BOOL .kind = FIELD_BOOL, .high = 1
#define AS_WORD(list) .kind = FIELD_WORD, .words = (list)
#define AS_NAME(in_space) .kind = FIELD_NAME, .space = (in_space)
#define AS_TEXT .kind = FIELD_TEXT
#define AS_POINT .kind = FIELD_POINT, .low = -LONGEST_TABLE_SIDE, .high = 2 * LONGEST_TABLE_SIDE
#define AS_DICE .kind = FIELD_DICE
// The same, where a plain number may be greater than dice can add.
#define AS_NUMBER_OR_DICE(least, greatest) .kind = FIELD_DICE, .low = (least), .high = (greatest)
#define AS_CHANGES .kind = FIELD_CHANGES
#define AS_RECORD(described_by) .kind = FIELD_RECORD, .record = (described_by)

// Items. A field that is no list has one.
int field_count(const Field *field, const void *record);
void *field_item(const Field *field, const void *record, int index);

// Gives a list `count` items. Only a LIST needs the arena.
void field_resize(const Field *field, void *record, int count, Arena *arena);

// The kinds up to FIELD_NAME are held as one number.
typedef union NumberItem {
    int number;
    bool yes;
} NumberItem;
bool field_is_number(const Field *field);
int field_number(const Field *field, const void *item);
void field_set_number(const Field *field, void *item, int number);
bool field_admits(const Field *field, int number, const Catalog *catalog);

bool field_is_required(const Field *field);
bool field_is_absent(const Field *field, const void *item);
void field_set_absent(const Field *field, void *item);

// Finds a field by name, looking into flattened records; `offset` gains that record's place.
const Field *record_find(const Record *record, const char *name, size_t *offset);
Strings record_keys(const Record *record, Arena *arena);
