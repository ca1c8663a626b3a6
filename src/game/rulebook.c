#include "game/rulebook.h"

void rulebook_init(Rulebook *book, const RuleSet *set) {
    *book = (Rulebook){.set = set};
    book->catalog.arena = &book->arena;
    if (set && set->hold) {
        set->hold(set, 1);
    }
}

bool rulebook_bind(Rulebook *book, const Node *document, Faults *faults) {
    const RuleSet *set = book->set;
    Binder binder = {&book->arena, &book->catalog, faults, .keep_places = true};
    void *values = arena_zeroed(&book->arena, 1, set->values->size);
    int errors = faults->errors;
    if (bind_record(&binder, set->values, document, values, "rules") && set->check_values) {
        set->check_values(values, &binder);
    }
    book->values = values;
    book->document = document;
    EACH (bound, binder.bound) {
        if (bound->field->kind != FIELD_RECORD) {
            LIST_ADD(&book->arena, book->places, *bound);
        }
    }
    return faults->errors == errors;
}

const Bound *rulebook_place(const Rulebook *book, const void *value) {
    EACH (place, book->places) {
        if (place->item == value) {
            return place;
        }
    }
    return NULL;
}

void rulebook_free(Rulebook *book) {
    arena_free(&book->arena);
    if (book->set && book->set->hold) {
        book->set->hold(book->set, -1);
        book->set = NULL;
    }
}

void check_rows_rise(const Binder *binder, Bands rows) {
    for (int row = 1; row < rows.count; row++) {
        const int *above = bands_top(rows, row - 1);
        const int *top = bands_top(rows, row);
        if (*top < *above) {
            const Bound *upper = bound_at(binder, above);
            const Bound *lower = bound_at(binder, top);
            bool user_changed_upper = upper && upper->source == SOURCE_HOUSE;
            bind_fault(binder, user_changed_upper ? above : top,
                       "%s is less than %s, but the rows of a table must rise",
                       lower ? lower->path : "this row", upper ? upper->path : "the row before");
        }
    }
}

void check_throw_is_within(const Binder *binder, const Handful *dice, int least, int most) {
    if (dice->count + dice->plus < least || dice->count * dice->sides + dice->plus > most) {
        const Bound *place = bound_at(binder, dice);
        bind_fault(binder, dice, "%s must always be from %d to %d",
                   place ? place->path : "this throw", least, most);
    }
}
