#include "report/reference.h"

#include "base/field_text.h"
#include "game/in_force.h"
#include "game/log.h"
#include "report/form_json.h"
#include "report/units_shown.h"

#include <string.h>

// rules.fire.chart.3.elite is in the part "fire", the chart "fire chart", the row "3" and the
// column "elite". A shorter path has no row, and then no column.
typedef struct Entry {
    const char *part, *chart, *row, *column;
    const char *value;
    Source source;
    bool is_charted;
} Entry;
typedef LIST(Entry) Entries;

static bool is_same(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static const char *in_words(Arena *arena, const char *text) {
    char *words = arena_string(arena, text);
    for (char *mark = words; (mark = strpbrk(mark, "._")) != NULL;) {
        *mark = ' ';
    }
    return words;
}

// Cuts off the last step, unless that is the only one.
static const char *take_last_step(char *path) {
    char *dot = strrchr(path, '.');
    if (!dot) {
        return "";
    }
    *dot = '\0';
    return dot + 1;
}

// The items of a plain list make one entry.
static void add_entry(Entries *entries, const Bound *rule, const Game *game, Arena *arena) {
    InForce in_force = value_in_force(game, rule, arena);
    const Bound *place = &in_force.value;
    char *path = arena_string(arena, place->path + strlen("rules."));
    bool is_item = place->field->shape != SHAPE_ONE && !place->field->keys;
    bool follows = is_item && !is_same(take_last_step(path), "1") && entries->count > 0;
    Text spelt = {0};
    Catalog catalog = catalog_in_units(&game->book.catalog, units_shown());
    field_spell_with_unit(place->field, place->item, &catalog, &spelt);
    if (in_force.exceptions) {
        text_add(&spelt, " (here: %s)", in_force.exceptions);
    }
    Entry entry = {.value = text_finish(&spelt, arena), .source = place->source};
    entry.value = field_is_number(place->field) && strchr(entry.value, '_')
                      ? in_words(arena, entry.value)
                      : entry.value;
    if (follows) {
        Entry *list = &entries->at[entries->count - 1];
        list->value = arena_format(arena, "%s, %s", list->value, entry.value);
        list->source = entry.source > list->source ? entry.source : list->source;
        return;
    }
    entry.column = in_words(arena, take_last_step(path));
    entry.row = in_words(arena, take_last_step(path));
    entry.chart = in_words(arena, path);
    entry.part = in_words(arena, arena_substring(arena, path, strcspn(path, ".")));
    LIST_ADD(arena, *entries, entry);
}

static void add_once(Strings *list, const char *word, Arena *arena) {
    EACH (known, *list) {
        if (is_same(*known, word)) {
            return;
        }
    }
    LIST_ADD(arena, *list, word);
}

typedef struct Grid {
    Strings rows, columns;
    LIST(Entry *) cells;
    bool is_all_rulings;
} Grid;

static Grid grid_of(Entries entries, const char *chart, Arena *arena) {
    Grid grid = {.is_all_rulings = true};
    EACH (entry, entries) {
        if (*entry->row && is_same(entry->chart, chart)) {
            add_once(&grid.rows, entry->row, arena);
            add_once(&grid.columns, entry->column, arena);
            LIST_ADD(arena, grid.cells, entry);
            grid.is_all_rulings = grid.is_all_rulings && entry->source == SOURCE_RULING;
        }
    }
    return grid;
}

static json_t *cell_data(const Grid *grid, const char *row, const char *column) {
    EACH (cell, grid->cells) {
        if (is_same((*cell)->row, row) && is_same((*cell)->column, column)) {
            (*cell)->is_charted = true;
            return json_sprintf("%s%s", (*cell)->value,
                                grid->is_all_rulings ? "" : source_mark((*cell)->source));
        }
    }
    return json_text("");
}

static json_t *row_data(const Grid *grid, const char *row) {
    return JSON_OBJECT({"name", json_text(row)},
                       {"cells", JSON_LIST(column, grid->columns, cell_data(grid, row, *column))});
}

// NULL if the rows have too little in common, which leaves them to be told in lines.
static json_t *grid_data(Entries entries, const char *chart, Arena *arena) {
    Grid grid = grid_of(entries, chart, arena);
    if (grid.rows.count < 2 || grid.cells.count * 2 <= grid.rows.count * grid.columns.count) {
        return NULL;
    }
    return JSON_OBJECT({"name", json_text(chart)},
                       {"mark", json_text(grid.is_all_rulings ? source_mark(SOURCE_RULING) : "")},
                       {"columns", strings_to_json(grid.columns)},
                       {"rows", JSON_LIST(row, grid.rows, row_data(&grid, *row))});
}

// The values that are in no chart. One that begins a part or a line says so.
static json_t *lines_data(Entries entries) {
    json_t *values = json_array();
    const Entry *last = NULL;
    EACH (entry, entries) {
        if (entry->is_charted) {
            continue;
        }
        bool same_part = last && is_same(last->part, entry->part);
        bool same_line = last && *entry->row && is_same(last->row, entry->row) &&
                         is_same(last->chart, entry->chart);
        json_array_append_new(values,
                              JSON_OBJECT({"part", json_text(same_part ? "" : entry->part)},
                                          {"line", json_boolean(!same_line)},
                                          {"chart", json_text(entry->chart + strlen(entry->part))},
                                          {"row", json_text(entry->row)},
                                          {"column", json_text(entry->column)},
                                          {"value", json_text(entry->value)},
                                          {"mark", json_text(source_mark(entry->source))}));
        last = entry;
    }
    return values;
}

json_t *reference_data(const Game *game, const Rulebook *book) {
    Arena arena = {0};
    Entries entries = {0};
    EACH (place, book->places) {
        // The only texts among the values are patterns for scenarios, which nobody looks up.
        if (bound_is_a_value(place) && place->field->kind != FIELD_TEXT &&
            !field_is_absent(place->field, place->item)) {
            add_entry(&entries, place, game, &arena);
        }
    }
    Strings names = {0};
    EACH (entry, entries) {
        add_once(&names, entry->chart, &arena);
    }
    json_t *charts = JSON_LIST(name, names, grid_data(entries, *name, &arena));
    json_t *data = JSON_OBJECT({"charts", charts}, {"values", lines_data(entries)});
    arena_free(&arena);
    return data;
}
