#include "report/roster_csv.h"

#include "report/csv.h"

#include <string.h>

static void add_item(const json_t *value, bool is_listed, Text *cell) {
    if (json_is_array(value)) {
        text_add(cell, "%.15g,%.15g", json_number_value(json_array_get(value, 0)),
                 json_number_value(json_array_get(value, 1)));
    } else if (json_is_number(value)) {
        text_add(cell, "%.15g", json_number_value(value));
    } else if (json_is_boolean(value)) {
        text_add(cell, "%s", json_is_true(value) ? "yes" : "no");
    }
    for (const char *c = json_string_value(value); c && *c; c++) {
        text_add(cell, "%s%c", is_listed && strchr(",;\\", *c) ? "\\" : "", *c);
    }
}

static void add_cell(const json_t *value, const Field *field, Text *out) {
    Text cell = {0};
    if (field->shape == SHAPE_ONE || !json_is_array(value)) {
        add_item(value, false, &cell);
    }
    for (size_t i = 0; field->shape != SHAPE_ONE && i < json_array_size(value); i++) {
        text_separate(&cell, "; ");
        add_item(json_array_get(value, i), true, &cell);
    }
    csv_add_cell(out, text_string(&cell));
    text_free(&cell);
}

void roster_write_csv(const json_t *entries, const Field *list, Text *out) {
    Arena arena = {0};
    RosterColumns all = roster_columns(list, &arena);
    RosterColumns used = {0};
    // Without the mark, Excel would not take it for UTF-8.
    text_add(out, "\xEF\xBB\xBF");
    EACH (column, all) {
        bool is_used = column == all.at;
        for (size_t i = 0; i < json_array_size(entries); i++) {
            is_used |= roster_cell(json_array_get(entries, i), column) != NULL;
        }
        if (is_used) {
            text_add(out, "%s%s", used.count > 0 ? "," : "", column->field->name);
            LIST_ADD(&arena, used, *column);
        }
    }
    text_add(out, "\n");
    for (size_t i = 0; i < json_array_size(entries); i++) {
        EACH (column, used) {
            text_add(out, "%s", column > used.at ? "," : "");
            add_cell(roster_cell(json_array_get(entries, i), column), column->field, out);
        }
        text_add(out, "\n");
    }
    arena_free(&arena);
}
