#include "values.h"

#include <stdlib.h>
#include <string.h>

// Listing

typedef struct Listing {
    const Rulebook *book;
    ValueList values;
    Arena *arena;
} Listing;

static void add_path(Listing *listing, const char *name, const Bound *place) {
    Value *value = listing->values.at;
    Value *end = value + listing->values.count;
    while (value < end && strcmp(value->name, name) != 0) {
        value++;
    }
    if (value == end) {
        LIST_ADD(listing->arena, listing->values, (Value){name, .field = place->field});
        value = &listing->values.at[listing->values.count - 1];
    }
    LIST_ADD(listing->arena, value->paths, place->path);
}

// `name` has a * for the row of each list so far.
static void list_record(Listing *listing, const Record *record, const void *values,
                        const char *name, bool is_in_list) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        const char *own = field->flatten
                              ? name
                              : arena_format(listing->arena, "%s.%s%s", name, field->name,
                                             field->shape == SHAPE_ONE ? "" : ".*");
        bool is_column = is_in_list || (field->shape != SHAPE_ONE &&
                                        (!field->keys || field->kind == FIELD_RECORD));
        for (int i = 0; i < field_count(field, values); i++) {
            const void *item = field_item(field, values, i);
            const Bound *place = rulebook_place(listing->book, item);
            if (field->kind == FIELD_RECORD) {
                list_record(listing, field->record, item, own, is_column);
            } else if (place && bound_is_a_value(place) && !field_is_absent(field, item)) {
                add_path(listing, is_column ? own : place->path, place);
            }
        }
    }
}

ValueList values_of(const Rulebook *book, Arena *arena) {
    Listing listing = {book, .arena = arena};
    list_record(&listing, book->set->values, book->values, "rules", false);
    return listing.values;
}

// Changing

static bool passes_checks(const Rulebook *book) {
    Faults faults = {0};
    if (book->set->check_values) {
        book->set->check_values(book->values,
                                &(Binder){&faults.arena, (Catalog *)&book->catalog, &faults});
    }
    bool passes = faults.errors == 0;
    faults_free(&faults);
    return passes;
}

static int far_from(const Field *field, int number, Direction direction, const Catalog *catalog) {
    if (field->kind == FIELD_WORD || field->kind == FIELD_NAME) {
        int count = field->kind == FIELD_WORD ? word_count(field->words)
                                              : catalog_count(catalog, field->space);
        return (number + count + direction) % count;
    }
    int unit = field->kind == FIELD_LENGTH || field->kind == FIELD_DECIMAL ? WHOLE : 1;
    int least = number > 0 && field->low < 0 ? -number : field->low;
    return clamp_int(number + direction * (4 * abs(number) + 10 * unit), least, field->high);
}

// It comes half way back each time that it is refused.
static bool change_number(const Bound *place, Direction direction, const Rulebook *book) {
    const Field *field = place->field;
    int was = field_number(field, place->item);
    for (int by = far_from(field, was, direction, &book->catalog) - was; by != 0;
         by = abs(by) > 4 ? by / 2 : by - (by > 0 ? 1 : -1)) {
        field_set_number(field, (void *)place->item, was + by);
        if (passes_checks(book)) {
            return true;
        }
    }
    return false;
}

static bool change_item(const Bound *place, Direction direction, const Rulebook *book,
                        Arena *arena) {
    if (field_is_number(place->field)) {
        return change_number(place, direction, book);
    }
    if (place->field->kind == FIELD_TEXT) {
        const char **text = (const char **)place->item;
        *text = arena_format(arena, "%s ", *text);
        return direction == UP;
    }
    if (place->field->kind == FIELD_POINT) {
        ((Point *)place->item)->x += direction * INCH;
        return passes_checks(book);
    }
    Handful *dice = (Handful *)place->item;
    int *part = direction == DOWN && dice->sides > 2 && !dice->average ? &dice->sides : &dice->plus;
    *part += direction;
    return passes_checks(book);
}

static const Bound *place_at(const Rulebook *book, const char *path) {
    EACH (place, book->places) {
        if (strcmp(place->path, path) == 0) {
            return place;
        }
    }
    return NULL;
}

static Replaced keep(const Bound *place, Arena *arena) {
    size_t size = place->field->size;
    return (Replaced){(void *)place->item, arena_copy(arena, place->item, size), size};
}

// For shares of a whole, none of which can change alone.
static void swap_neighbours(const Value *value, const Rulebook *book, Change *change,
                            Arena *arena) {
    for (int i = 1; i < value->paths.count; i += 2) {
        const Bound *first = place_at(book, value->paths.at[i - 1]);
        const Bound *second = place_at(book, value->paths.at[i]);
        if (!first || !second) {
            return;
        }
        Replaced one = keep(first, arena);
        Replaced other = keep(second, arena);
        memcpy(one.item, other.was, one.size);
        memcpy(other.item, one.was, one.size);
        LIST_ADD(arena, *change, one);
        LIST_ADD(arena, *change, other);
    }
}

void value_change(const Value *value, Direction direction, const Rulebook *book, Change *change,
                  Arena *arena) {
    EACH (path, value->paths) {
        const Bound *place = place_at(book, *path);
        if (!place) { // a scenario's house rules have replaced its table
            continue;
        }
        Replaced replaced = keep(place, arena);
        if (change_item(place, direction, book, arena)) {
            LIST_ADD(arena, *change, replaced);
        } else {
            memcpy(replaced.item, replaced.was, replaced.size);
        }
    }
    if (change->count == 0) {
        swap_neighbours(value, book, change, arena);
    }
    if (!passes_checks(book)) {
        change_undo(change);
    }
}

void change_undo(Change *change) {
    EACH (replaced, *change) {
        memcpy(replaced->item, replaced->was, replaced->size);
    }
    change->count = 0;
}
