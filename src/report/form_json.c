#include "report/form_json.h"

json_t *strings_to_json(Strings strings) {
    return JSON_LIST(string, strings, json_text(*string));
}

static json_t *words_to_json(const char *const *words) {
    return words ? JSON_ARRAY(i, word_count(words), json_text(words[i])) : NULL;
}

static json_t *names_to_json(const Field *field, const Catalog *catalog) {
    Arena arena = {0};
    json_t *names =
        strings_to_json(catalog ? catalog_names(catalog, field->space, &arena) : (Strings){0});
    arena_free(&arena);
    return names;
}

static json_t *limit_to_json(const Field *field, int limit) {
    return field->kind == FIELD_INT                                      ? json_integer(limit)
           : field->kind == FIELD_DECIMAL || field->kind == FIELD_LENGTH ? decimal_to_json(limit)
                                                                         : NULL;
}

// JSON: [fewest: number, most: number]
static json_t *lengths_to_json(const Field *field) {
    return json_pack("[ii]", field->fewest, field->most);
}

json_t *field_to_form(const Field *field, const Catalog *catalog) {
    static const char *const kind_words[] = {"int",  "decimal", "length", "bool",
                                             "word", "name",    "text",   "point",
                                             "dice", "record",  "changes"};
    bool is_list = field->shape != SHAPE_ONE && !field->keys;
    return JSON_OBJECT(
        {"name", json_text(field->name)}, {"kind", json_text(kind_words[field->kind])},
        {"help", json_text_if_any(field->help)},
        {"required", json_boolean(field_is_required(field))},
        {"fallback", json_text_if_any(field->fallback)}, {"low", limit_to_json(field, field->low)},
        {"high", limit_to_json(field, field->high)},
        {"words",
         field->kind == FIELD_NAME ? names_to_json(field, catalog) : words_to_json(field->words)},
        {"space", json_text_if_any(field->space)},
        {"items", is_list ? lengths_to_json(field) : NULL}, {"keys", words_to_json(field->keys)},
        {"defines", json_text_if_any(field->defines)},
        {"fields", field->record ? record_to_form(field->record, catalog) : NULL});
}

// JSON: Field[]
json_t *record_to_form(const Record *record, const Catalog *catalog) {
    json_t *fields = json_array();
    for (int i = 0; record && i < record->count; i++) {
        const Field *field = &record->fields[i];
        if (field->flatten) {
            json_t *inner = record_to_form(field->record, catalog);
            json_array_extend(fields, inner);
            json_decref(inner);
        } else if (!field->unasked) {
            json_array_append_new(fields, field_to_form(field, catalog));
        }
    }
    return fields;
}
