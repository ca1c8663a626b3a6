// Building JSON in one expression, so that the code reads as a description of what it makes.
//
//     JSON_OBJECT({"name", json_text(unit->name)},
//                 {"men", JSON_LIST(man, unit->men, man_to_json(man))},
//                 {"leader", unit->leader ? man_to_json(unit->leader) : NULL})
//
// Each takes over the values that it is given, and leaves out any that is NULL. The front end's
// types are made from these expressions, by web/types.mjs.
#pragma once

#include "base/words.h"

#include <jansson.h>

// The name "..." stands for all the members of its value. A later member replaces an earlier one.
typedef struct JsonMember {
    const char *name;
    json_t *value;
} JsonMember;

#define JSON_OBJECT(...) json_object_of((const JsonMember[]){__VA_ARGS__, {0}})
json_t *json_object_of(const JsonMember *members);

// NOLINTBEGIN(bugprone-macro-parentheses): `index` is declared here

// An array with a value for each index from 0, for as long as the condition holds.
#define JSON_WHILE(index, condition, ...)                     \
    __extension__({                                           \
        json_t *index##_json = json_array();                  \
        for (int index = 0; condition; index++) {             \
            json_array_append_new(index##_json, __VA_ARGS__); \
        }                                                     \
        index##_json;                                         \
    })
#define JSON_ARRAY(index, count, ...) JSON_WHILE(index, index < (count), __VA_ARGS__)

// An array with a value for each item of a LIST.
#define JSON_LIST(item, list, ...)                           \
    __extension__({                                          \
        json_t *item##_json = json_array();                  \
        EACH (item, list) {                                  \
            json_array_append_new(item##_json, __VA_ARGS__); \
        }                                                    \
        item##_json;                                         \
    })

// An object with a member for each index from 0 that is below `count`.
#define JSON_MAP(index, count, name, ...)                         \
    __extension__({                                               \
        json_t *index##_json = json_object();                     \
        for (int index = 0; index < (count); index++) {           \
            json_object_set_new(index##_json, name, __VA_ARGS__); \
        }                                                         \
        index##_json;                                             \
    })

// NOLINTEND(bugprone-macro-parentheses)

// Always a string: NULL gives an empty one. Bytes that are not UTF-8 are replaced.
json_t *json_text(const char *text);

// NULL gives NULL, and so leaves its member out.
json_t *json_text_if_any(const char *text);
