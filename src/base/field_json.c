#include "base/field_json.h"

#include "base/field_text.h"

json_t *decimal_to_json(Decimal value) {
    return value % WHOLE == 0 ? json_integer(value / WHOLE) : json_real((double)value / WHOLE);
}

json_t *point_to_json(Point point) {
    return json_pack("[oo]", decimal_to_json(point.x), decimal_to_json(point.y));
}

json_t *string_to_json(const char *text) {
    json_t *string = text ? json_string(text) : json_null();
    if (!string) {
        Arena arena = {0};
        string = json_string(word_tidy(&arena, text));
        arena_free(&arena);
    }
    return string;
}

static json_t *convert_record(const Record *record, const void *values, const Catalog *catalog,
                              bool brief);

static json_t *convert_item(const Field *field, const void *item, const Catalog *catalog,
                            bool brief) {
    if (field_is_absent(field, item)) {
        return json_null();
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

json_t *item_to_json(const Field *field, const void *item, const Catalog *catalog) {
    return convert_item(field, item, catalog, false);
}

json_t *field_to_json(const Field *field, const void *record, const Catalog *catalog) {
    return convert_field(field, record, catalog, false);
}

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
