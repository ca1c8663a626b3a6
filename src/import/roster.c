#include "import/roster.h"

#include "base/field_text.h"
#include "files/load.h"
#include "import/spreadsheet.h"

#include <stdlib.h>
#include <string.h>

// How far down a header is looked for.
enum { MOST_TITLE_ROWS = 30 };

// A shorter heading that is one letter out may well be another word.
enum { SHORTEST_MISSPELT = 5 };

// Columns

const Field *roster_list(const RuleSet *set, const char *key, Faults *faults) {
    size_t offset = 0;
    const Record *side = record_find(set->scenario, "sides", &offset)->record;
    Strings lists = {0};
    for (const Field *field = side->fields; field < side->fields + side->count; field++) {
        if (field->defines && words_match(field->name, key ? key : set->roster)) {
            return field;
        }
        if (field->defines) {
            LIST_ADD(&faults->arena, lists, field->name);
        }
    }
    Text hint = {0};
    word_suggest(&hint, key, lists.at, lists.count);
    fault(faults, "a side in %s has no list called '%s'%s", set->id, word_tidy(&faults->arena, key),
          text_finish(&hint, &faults->arena));
    return NULL;
}

static void add_columns(RosterColumns *columns, const Record *record, const char *within,
                        Arena *arena) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->kind != FIELD_RECORD) {
            LIST_ADD(arena, *columns, (Column){field, within});
        } else if (field->shape == SHAPE_ONE) {
            add_columns(columns, field->record, field->flatten ? within : field->name, arena);
        }
    }
}

RosterColumns roster_columns(const Field *list, Arena *arena) {
    RosterColumns columns = {0};
    add_columns(&columns, list->record, NULL, arena);
    return columns;
}

const json_t *roster_cell(const json_t *entry, const Column *column) {
    const json_t *value = json_object_get(
        column->within ? json_object_get(entry, column->within) : entry, column->field->name);
    return json_is_null(value) ? NULL : value;
}

// Reading

typedef struct Reader {
    Arena arena;
    const char *name;
    Faults *faults;
    const Catalog *catalog;
    RosterColumns columns;
    Spreadsheet sheet; // what follows the header
    SheetRow header;
    int *cell_of; // for each column: its place in a row, or NONE
    int name_cell;
    bool has_told_of_no_heading;
    json_t *rows_by_name;
    LIST(SheetRow) bare; // rows that hold a name and nothing else
} Reader;

// "weapon" will do for "weapons", and the other way about.
static int column_called(Reader *reader, const char *heading) {
    size_t length = strlen(heading);
    bool is_plural = length > 1 && (heading[length - 1] == 's' || heading[length - 1] == 'S');
    for (int loosely = false; loosely <= true; loosely++) {
        const char *sought = !loosely    ? heading
                             : is_plural ? arena_substring(&reader->arena, heading, length - 1)
                                         : arena_format(&reader->arena, "%ss", heading);
        for (int i = 0; i < reader->columns.count; i++) {
            const Field *field = reader->columns.at[i].field;
            bool may_be_loose = is_plural ? field->kind == FIELD_NAME : field->shape != SHAPE_ONE;
            if (words_match(field->name, sought) && (!loosely || may_be_loose)) {
                return i;
            }
        }
    }
    return NONE;
}

// The header is the row that names most columns, `name` among them, under whichever separator.
static bool find_header(Reader *reader, const char *text) {
    int best = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        Spreadsheet sheet = {text, *separator};
        SheetRow row;
        for (int i = 0; i < MOST_TITLE_ROWS && spreadsheet_next(&sheet, &row, &reader->arena);
             i++) {
            int known = 0;
            int name_cell = NONE;
            EACH (cell, row.cells) {
                known += column_called(reader, *cell) != NONE;
                name_cell = words_match(*cell, "name") ? (int)(cell - row.cells.at) : name_cell;
            }
            if (name_cell != NONE && known > best) {
                best = known;
                reader->header = row;
                reader->name_cell = name_cell;
                reader->sheet = sheet;
            }
        }
    }
    return best > 0 || fault_at(reader->faults, (Origin){.file = reader->name},
                                "no row near the top is a header with a column called 'name'");
}

static void complain(Reader *reader, const SheetRow *row, int cell, bool is_warning,
                     const char *format, ...) PRINTF_LIKE(5);
static void complain(Reader *reader, const SheetRow *row, int cell, bool is_warning,
                     const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = arena_vformat(&reader->arena, format, arguments);
    va_end(arguments);
    Origin origin = {reader->name, row->number, cell + 1};
    if (is_warning) {
        warning_at(reader->faults, origin, "row %d: %s", row->number, cause);
    } else {
        fault_at(reader->faults, origin, "row %d: %s", row->number, cause);
    }
}

// "armor", "experiance" or "wepon", where no other heading gives that column.
static int column_misspelt_as(Reader *reader, const char *heading) {
    const char *plural = arena_format(&reader->arena, "%ss", heading);
    for (int i = 0; strlen(heading) >= SHORTEST_MISSPELT && i < reader->columns.count; i++) {
        const Field *field = reader->columns.at[i].field;
        bool is_meant = words_differ_by_a_slip(heading, field->name) ||
                        (field->shape != SHAPE_ONE && words_differ_by_a_slip(plural, field->name));
        EACH (other, reader->header.cells) {
            is_meant = is_meant && column_called(reader, *other) != i;
        }
        if (is_meant && strlen(field->name) >= SHORTEST_MISSPELT) {
            return i;
        }
    }
    return NONE;
}

static void read_header(Reader *reader) {
    const SheetRow *header = &reader->header;
    reader->cell_of = ARENA_NEW(&reader->arena, int, reader->columns.count);
    Strings known = {0};
    for (int i = 0; i < reader->columns.count; i++) {
        reader->cell_of[i] = NONE;
        LIST_ADD(&reader->arena, known, reader->columns.at[i].field->name);
    }
    for (int cell = 0; cell < header->cells.count; cell++) {
        const char *heading = header->cells.at[cell];
        int column = column_called(reader, heading);
        int meant = column == NONE ? column_misspelt_as(reader, heading) : NONE;
        if (meant != NONE) {
            column = meant;
            complain(reader, header, cell, true, "the column '%s' is read as '%s'",
                     word_tidy(&reader->arena, heading), known.at[column]);
        }
        if (column != NONE && reader->cell_of[column] != NONE) {
            complain(reader, header, cell, false, "there are two columns for '%s'; keep one",
                     reader->columns.at[column].field->name);
        } else if (column != NONE) {
            reader->cell_of[column] = cell;
        } else if (*heading) {
            const char *near = word_nearest(heading, known.at, known.count);
            complain(reader, header, cell, true, "the column '%s' is not known, and is left out%s",
                     word_tidy(&reader->arena, heading),
                     near ? arena_format(&reader->arena, "; did you mean '%s'?", near) : "");
        }
    }
}

// "7,5" is 7.5, and "14.0" or "1.4E+01" will do for 14. "1,250" could be either of two numbers.
static const char *as_number(Reader *reader, const char *text) {
    char *number = arena_string(&reader->arena, text);
    char *mark = strchr(number, ',');
    if (mark && (strspn(mark + 1, "0123456789") != 3 || strpbrk(mark, "eE"))) {
        *mark = '.';
    }
    char *rest;
    double value = strtod(number, &rest);
    return strpbrk(number, "eE") && !*rest ? arena_format(&reader->arena, "%.15g", value) : number;
}

// What people put in a cell, as a scenario would have it.
static const char *respelled(Reader *reader, const Field *field, const char *text) {
    size_t length = strlen(text);
    switch (field->kind) {
    case FIELD_BOOL:
        return word_find((const char *const[]){"x", "1", "✓", "✔", NULL}, text) != NONE   ? "yes"
               : word_find((const char *const[]){"0", "-", "–", "—", NULL}, text) != NONE ? "no"
                                                                                          : text;
    case FIELD_INT:
    case FIELD_DECIMAL:
    case FIELD_LENGTH:
        return as_number(reader, text);
    case FIELD_POINT:
        return length > 2 && strchr("[(", *text) && strchr("])", text[length - 1])
                   ? arena_substring(&reader->arena, text + 1, length - 2)
                   : text;
    default:
        return text;
    }
}

static json_t *read_value(Reader *reader, const Field *field, const char *text, const SheetRow *row,
                          int cell) {
    // A name that the scenario will define cannot be checked yet.
    if (field->kind == FIELD_NAME && catalog_count(reader->catalog, field->space) == 0) {
        return string_to_json(text);
    }
    void *item = arena_zeroed(&reader->arena, 1, field->size);
    Text why = {0};
    if (!field_parse(field, respelled(reader, field, text), item, reader->catalog, &reader->arena,
                     &why)) {
        complain(reader, row, cell, false, "%s: %s", field->name,
                 text_finish(&why, &reader->arena));
        return json_null();
    }
    return item_to_json(field, item, reader->catalog);
}

// Items are separated by semicolons or lines; or if there are none, by commas. A backslash keeps
// the next character.
static json_t *read_cell(Reader *reader, const Field *field, const SheetRow *row, int cell) {
    const char *text = row->cells.at[cell];
    if (field->shape == SHAPE_ONE) {
        return read_value(reader, field, text, row, cell);
    }
    const char *marks = strpbrk(text, ";\n") || field->kind == FIELD_POINT ? ";\n" : ",";
    json_t *items = json_array();
    for (const char *c = text; *c && (int)json_array_size(items) <= field->most; c += *c != '\0') {
        Text item = {0};
        for (c += strspn(c, " "); *c && !strchr(marks, *c); c++) {
            c += *c == '\\' && c[1];
            text_add_bytes(&item, c, 1);
        }
        while (item.length > 0 && item.bytes[item.length - 1] == ' ') {
            item.bytes[--item.length] = '\0';
        }
        if (item.length > 0) {
            json_array_append_new(items, read_value(reader, field, item.bytes, row, cell));
        }
        text_free(&item);
    }
    if ((int)json_array_size(items) > field->most) {
        complain(reader, row, cell, false, "%s: expected at most %d", field->name, field->most);
    }
    return items;
}

static void check_name(Reader *reader, const SheetRow *row, const json_t *entry) {
    const char *name = json_string_value(json_object_get(entry, "name"));
    const char *key = name ? word_key(&reader->arena, name) : NULL;
    int cell = reader->name_cell;
    if (name && (!*key || strchr(name, '\n'))) {
        complain(reader, row, cell, false, "a name must be one line, and not blank");
    } else if (name && json_object_get(reader->rows_by_name, key)) {
        complain(reader, row, cell, false, "the name '%s' is already in row %d",
                 word_tidy(&reader->arena, name),
                 (int)json_integer_value(json_object_get(reader->rows_by_name, key)));
    } else if (name) {
        json_object_set_new(reader->rows_by_name, key, json_integer(row->number));
    }
}

static json_t *read_row(Reader *reader, const SheetRow *row) {
    json_t *entry = json_object();
    if (row->has_open_quote || row->cells.count > reader->header.cells.count) {
        complain(reader, row, row->has_open_quote ? 0 : reader->header.cells.count, false, "%s",
                 row->has_open_quote ? "a quotation mark is not closed"
                                     : "it has more cells than the header; put quotes round any "
                                       "cell that holds the separator");
        return entry;
    }
    for (int i = 0; i < reader->columns.count; i++) {
        const Column *column = &reader->columns.at[i];
        int cell = reader->cell_of[i];
        if (cell == NONE || cell >= row->cells.count || !*row->cells.at[cell]) {
            if (field_is_required(column->field)) {
                complain(reader, row, max_int(cell, 0), false, "its '%s' is missing",
                         column->field->name);
            }
            continue;
        }
        if (column->within && !json_object_get(entry, column->within)) {
            json_object_set_new(entry, column->within, json_object());
        }
        json_object_set_new(column->within ? json_object_get(entry, column->within) : entry,
                            column->field->name, read_cell(reader, column->field, row, cell));
    }
    for (int cell = reader->name_cell + 1; cell < row->cells.count; cell++) {
        if (*row->cells.at[cell] && !*reader->header.cells.at[cell] &&
            !reader->has_told_of_no_heading) {
            reader->has_told_of_no_heading = true;
            complain(reader, row, cell, true,
                     "'%s' is under no heading, and any such cell is left out",
                     word_tidy(&reader->arena, row->cells.at[cell]));
        }
    }
    check_name(reader, row, entry);
    if (json_object_size(entry) == 1 && json_object_get(entry, "name")) {
        LIST_ADD(&reader->arena, reader->bare, *row);
    }
    return entry;
}

// A line ruled across the table, or the header over again.
static bool is_layout(const Reader *reader, const SheetRow *row) {
    bool is_ruled = true;
    bool is_header = row->cells.count == reader->header.cells.count;
    for (int i = 0; i < row->cells.count; i++) {
        is_ruled = is_ruled && !row->cells.at[i][strspn(row->cells.at[i], "-=:+ ")];
        is_header = is_header && words_match(row->cells.at[i], reader->header.cells.at[i]);
    }
    return is_ruled || is_header;
}

static bool is_total(const Reader *reader, const SheetRow *row) {
    static const char *const words[] = {"total",    "total:",      "totals",
                                        "subtotal", "grand total", NULL};
    bool is_named = reader->name_cell < row->cells.count && *row->cells.at[reader->name_cell];
    return word_find(words, row->cells.at[is_named ? reader->name_cell : 0]) != NONE;
}

static void read_rows(Reader *reader, int most, json_t *entries) {
    SheetRow row;
    while (spreadsheet_next(&reader->sheet, &row, &reader->arena)) {
        // The fence round a table that was copied from a chat or a web page.
        if (strncmp(row.cells.at[0], "```", 3) == 0) {
            if (spreadsheet_next(&reader->sheet, &row, &reader->arena)) {
                complain(reader, &row, 0, true, "what follows the line of backticks is left out");
            }
            break;
        }
        if (is_layout(reader, &row)) {
            continue;
        }
        if (is_total(reader, &row)) {
            complain(reader, &row, 0, true, "this is a total, and is left out");
        } else if ((int)json_array_size(entries) < most) {
            json_array_append_new(entries, read_row(reader, &row));
        } else {
            complain(reader, &row, 0, false, "there are more rows than the limit of %d", most);
            return;
        }
    }
    if (json_array_size(entries) == 0) {
        complain(reader, &reader->header, 0, false, "there is nobody beneath this header");
    }
    for (int i = 0;
         i < reader->bare.count && 2 * reader->bare.count < (int)json_array_size(entries); i++) {
        const SheetRow *bare = &reader->bare.at[i];
        complain(reader, bare, reader->name_cell, true,
                 "'%s' is taken for a name, with nothing beside it; if it is a heading or a note, "
                 "delete the row",
                 word_tidy(&reader->arena, bare->cells.at[reader->name_cell]));
    }
}

// JSON: Values[]
json_t *roster_import(RosterFile file, const RuleSet *set, const Field *list, Faults *faults) {
    Reader reader = {.name = file.name,
                     .faults = faults,
                     .catalog = &shipped_book(set)->catalog,
                     .rows_by_name = json_object()};
    reader.columns = roster_columns(list, &reader.arena);
    int errors = faults->errors;
    json_t *entries = json_array();
    const char *text =
        encoding_decode(file.encoding, file.name, file.bytes, file.size, &reader.arena, faults);
    if (text && find_header(&reader, text)) {
        read_header(&reader);
        read_rows(&reader, list->most, entries);
    }
    json_decref(reader.rows_by_name);
    arena_free(&reader.arena);
    if (faults->errors > errors) {
        json_decref(entries);
        return NULL;
    }
    return entries;
}
