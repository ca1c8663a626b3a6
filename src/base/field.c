#include "base/field.h"

#include <string.h>

int field_count(const Field *field, const void *record) {
    switch (field->shape) {
    case SHAPE_ONE:
        return 1;
    case SHAPE_ARRAY:
        return field->most;
    default:
        return *(const int *)((const char *)record + field->offset);
    }
}

void *field_item(const Field *field, const void *record, int index) {
    char *items =
        (char *)record + (field->shape == SHAPE_ONE ? field->offset : field->items_offset);
    if (field->shape == SHAPE_LIST) {
        const void *pointer = items;
        memcpy(&items, pointer, sizeof items);
    }
    return items + (size_t)index * field->size;
}

void field_resize(const Field *field, void *record, int count, Arena *arena) {
    if (field->shape == SHAPE_LIST) {
        void *items = arena_zeroed(arena, (size_t)count, field->size);
        memcpy((char *)record + field->items_offset, &items, sizeof items);
    }
    if (field->shape == SHAPE_LIST || field->shape == SHAPE_SHORT_LIST) {
        memcpy((char *)record + field->offset, &count, sizeof count);
    }
}

bool field_is_number(const Field *field) {
    return field->kind <= FIELD_NAME;
}

int field_number(const Field *field, const void *item) {
    assert(field->size == sizeof(bool) || field->size == sizeof(int));
    return field->size == sizeof(bool) ? *(const bool *)item : *(const int *)item;
}

void field_set_number(const Field *field, void *item, int number) {
    if (field->size == sizeof(bool)) {
        *(bool *)item = number == 1;
    } else {
        *(int *)item = number;
    }
}

bool field_admits(const Field *field, int number, const Catalog *catalog) {
    if (number == NONE && field->optional) {
        return true;
    }
    switch (field->kind) {
    case FIELD_WORD:
        return number >= 0 && number < word_count(field->words);
    case FIELD_NAME:
        return number >= 0 && number < catalog_count(catalog, field->space);
    default:
        return number >= field->low && number <= field->high;
    }
}

bool field_is_required(const Field *field) {
    bool has_own_default = field->kind == FIELD_BOOL || field->kind == FIELD_RECORD;
    return !field->fallback && !field->optional && !(has_own_default && field->shape == SHAPE_ONE);
}

bool field_is_absent(const Field *field, const void *item) {
    switch (field->kind) {
    case FIELD_TEXT:
    case FIELD_CHANGES:
        return *(const void *const *)item == NULL;
    case FIELD_POINT:
        return ((const Point *)item)->x == NONE;
    case FIELD_DICE:
        return ((const Handful *)item)->sides == 0;
    case FIELD_RECORD:
        return false;
    default:
        return field->optional && field_number(field, item) == NONE;
    }
}

void field_set_absent(const Field *field, void *item) {
    memset(item, 0, field->size);
    if (field->kind == FIELD_POINT) {
        *(Point *)item = (Point){NONE, NONE};
    } else if (field_is_number(field)) {
        field_set_number(field, item, NONE);
    }
}

const Field *record_find(const Record *record, const char *name, size_t *offset) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const Field *inner = field->flatten ? record_find(field->record, name, offset) : NULL;
        if (inner) {
            *offset += field->offset;
            return inner;
        }
        if (!field->flatten && words_match(field->name, name)) {
            return field;
        }
    }
    return NULL;
}

Strings record_keys(const Record *record, Arena *arena) {
    Strings keys = {0};
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (!field->flatten) {
            LIST_ADD(arena, keys, field->name);
            continue;
        }
        Strings inner = record_keys(field->record, arena);
        EACH (key, inner) {
            LIST_ADD(arena, keys, *key);
        }
    }
    return keys;
}
