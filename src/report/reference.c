#include "report/reference.h"

#include "base/field_text.h"
#include "game/in_force.h"
#include "game/log.h"
#include "report/markup.h"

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
    field_spell_with_unit(place->field, place->item, &game->book.catalog, &spelt);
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

static void add_cell(const Grid *grid, const char *row, const char *column, Text *out) {
    EACH (cell, grid->cells) {
        if (is_same((*cell)->row, row) && is_same((*cell)->column, column)) {
            markup_element(out, "td", "%s%s", (*cell)->value,
                           grid->is_all_rulings ? "" : source_mark((*cell)->source));
            (*cell)->is_charted = true;
            return;
        }
    }
    text_add(out, "<td></td>");
}

// Rows that have little in common are left to be told in lines.
static void add_chart(Entries entries, const char *chart, Arena *arena, Text *out) {
    Grid grid = grid_of(entries, chart, arena);
    if (grid.rows.count < 2 || grid.cells.count * 2 <= grid.rows.count * grid.columns.count) {
        return;
    }
    text_add(out, "<table>");
    markup_element(out, "caption", "%s%s", chart,
                   grid.is_all_rulings ? source_mark(SOURCE_RULING) : "");
    text_add(out, "<tr><td></td>");
    EACH (column, grid.columns) {
        markup_element(out, "th", "%s", *column);
    }
    text_add(out, "</tr>\n");
    EACH (row, grid.rows) {
        text_add(out, "<tr>");
        markup_element(out, "th", "%s", *row);
        EACH (column, grid.columns) {
            add_cell(&grid, *row, *column, out);
        }
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table>\n");
}

static void add_lines(Entries entries, Text *out) {
    const Entry *last = NULL;
    EACH (entry, entries) {
        if (entry->is_charted) {
            continue;
        }
        if (!last || !is_same(last->part, entry->part)) {
            markup_element(out, "h3", "%s", entry->part);
        }
        if (last && *entry->row && is_same(last->row, entry->row) &&
            is_same(last->chart, entry->chart)) {
            text_add(out, ",");
        } else {
            text_add(out, "\n<p>");
            markup_element(out, "i", "%s %s%s", entry->chart + strlen(entry->part), entry->row,
                           *entry->row ? ":" : "");
        }
        markup_element(out, "span", " %s ", entry->column);
        markup_element(out, "b", "%s", entry->value);
        text_add(out, "%s", source_mark(entry->source));
        last = entry;
    }
}

void reference_write(const Game *game, Text *out) {
    const Rulebook *book = &game->book;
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
    Text charts = {0};
    EACH (name, names) {
        add_chart(entries, *name, &arena, &charts);
    }
    text_add(out, "<section>");
    markup_element(out, "h2", "Quick reference: %s", book->set->title);
    text_add(out, "<p class=note>[R] is our ruling, where the rule book is silent. [H] is a house "
                  "rule, or the scenario's own.</p>\n<div class=sheet>");
    add_lines(entries, out);
    text_add(out, "</div>\n<div class=charts>%s</div></section>\n", text_finish(&charts, &arena));
    arena_free(&arena);
}
