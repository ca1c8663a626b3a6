#include "base/field_json.h"

#include "base/field_text.h"

#include <ctype.h>
#include <string.h>

json_t *decimal_to_json(Decimal value) {
    return value % WHOLE == 0 ? json_integer(value / WHOLE) : json_real((double)value / WHOLE);
}

// JSON: Point
json_t *point_to_json(Point point) {
    return json_pack("[oo]", decimal_to_json(point.x), decimal_to_json(point.y));
}

json_t *string_to_json(const char *text) {
    return text ? json_text(text) : json_null();
}

static json_t *convert_record(const Record *record, const void *values, const Catalog *catalog,
                              bool brief);

static json_t *convert_item(const Field *field, const void *item, const Catalog *catalog,
                            bool brief) {
    if (field_is_absent(field, item)) {
        return json_null();
    }
    if (field->kind == FIELD_DICE && field->high > 0 && ((const Handful *)item)->count == 0) {
        return json_integer(((const Handful *)item)->plus);
    }
    switch (field->kind) {
    case FIELD_INT:
        return json_integer(field_number(field, item));
    case FIELD_DECIMAL:
    case FIELD_LENGTH:
        return decimal_to_json(field_number(field, item));
    case FIELD_BOOL:
        return json_boolean(field_number(field, item));
    case FIELD_POINT:
        return point_to_json(*(const Point *)item);
    case FIELD_RECORD:
        return convert_record(field->record, item, catalog, brief);
    default: {
        Text text = {0};
        field_spell(field, item, catalog, &text);
        json_t *string = string_to_json(text_string(&text));
        text_free(&text);
        return string;
    }
    }
}

static json_t *convert_field(const Field *field, const void *record, const Catalog *catalog,
                             bool brief) {
    if (field->shape == SHAPE_ONE) {
        return convert_item(field, field_item(field, record, 0), catalog, brief);
    }
    json_t *items = field->keys ? json_object() : json_array();
    for (int i = 0; i < field_count(field, record); i++) {
        json_t *item = convert_item(field, field_item(field, record, i), catalog, brief);
        if (field->keys) {
            json_object_set_new(items, field->keys[i], item);
        } else {
            json_array_append_new(items, item);
        }
    }
    return items;
}

static json_t *convert_record(const Record *record, const void *values, const Catalog *catalog,
                              bool brief) {
    json_t *object = json_object();
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        json_t *value = convert_field(field, values, catalog, brief);
        bool empty = json_is_null(value) || (json_is_array(value) && json_array_size(value) == 0);
        if (field->flatten) {
            json_object_update_new(object, value);
        } else if (brief && empty && !field->fallback) {
            json_decref(value);
        } else {
            json_object_set_new(object, field->name, value);
        }
    }
    return object;
}

// JSON: Value
json_t *item_to_json(const Field *field, const void *item, const Catalog *catalog) {
    return convert_item(field, item, catalog, false);
}

// JSON: Value
json_t *field_to_json(const Field *field, const void *record, const Catalog *catalog) {
    return convert_field(field, record, catalog, false);
}

// JSON: Values
json_t *record_to_json(const Record *record, const void *values, const Catalog *catalog) {
    return convert_record(record, values, catalog, false);
}

json_t *record_to_brief_json(const Record *record, const void *values, const Catalog *catalog) {
    return convert_record(record, values, catalog, true);
}

static int add_to_text(const char *bytes, size_t size, void *text) {
    text_add_bytes(text, bytes, size);
    return 0;
}

void json_write(json_t *value, Text *out) {
    json_dump_callback(value, add_to_text, out,
                       JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(value);
}

// Whether any reader of YAML would take it for text with no quotes round it.
static bool is_plainly_text(const char *text) {
    static const char *const special[] = {"yes", "no",   "true", "false", "on",
                                          "off", "null", "y",    "n",     NULL};
    return isalpha((unsigned char)*text) && !strchr(text, ',') && word_find(special, text) == NONE;
}

Node *node_from_json(Arena *arena, json_t *value) {
    Node *node = node_new(arena, NODE_SCALAR, (Origin){0});
    const char *key;
    size_t index;
    json_t *child;
    if (json_is_object(value)) {
        node->kind = NODE_MAP;
        json_object_foreach(value, key, child) {
            node_append(arena, node, key, node_from_json(arena, child));
        }
    } else if (json_is_array(value)) {
        node->kind = NODE_LIST;
        json_array_foreach(value, index, child) {
            node_append(arena, node, NULL, node_from_json(arena, child));
        }
    } else if (json_is_null(value)) {
        node->kind = NODE_EMPTY;
    } else if (json_is_number(value)) {
        node->text = arena_format(arena, "%.15g", json_number_value(value));
    } else {
        node->text = json_is_string(value) ? json_string_value(value)
                     : json_is_true(value) ? "yes"
                                           : "no";
        node->quoted = json_is_string(value) && !is_plainly_text(node->text);
    }
    return node;
}

bool record_from_json(const Record *record, const char *json, void *values, const Catalog *catalog,
                      Arena *arena, Faults *faults) {
    json_error_t error;
    json_t *parsed = json_loads(json, 0, &error);
    if (!parsed) {
        return fault(faults, "this is not JSON: %s", word_tidy(&faults->arena, error.text));
    }
    Arena tree = {0};
    Catalog unchanged = *catalog;
    Binder binder = {arena, &unchanged, faults};
    bool bound = bind_record(&binder, record, node_from_json(&tree, parsed), values, "");
    arena_free(&tree);
    json_decref(parsed);
    return bound;
}
