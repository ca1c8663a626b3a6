#include "base/field_text.h"

#include <string.h>

enum { MOST_DESCRIBED = 16 };

static Units units_of(const Catalog *catalog) {
    return catalog ? catalog->units : IN_INCHES;
}

static bool counts_inches(const Field *field) {
    return (field->kind == FIELD_INT || field->kind == FIELD_DECIMAL) && field->name &&
           strcmp(field->name, "inches") == 0;
}

bool field_is_a_length(const Field *field) {
    return field->kind == FIELD_LENGTH || counts_inches(field);
}

static bool is_metric(const Field *field, const Catalog *catalog) {
    return units_of(catalog) == IN_CENTIMETRES && field_is_a_length(field);
}

const char *field_name_in(const Field *field, const Catalog *catalog) {
    return is_metric(field, catalog) && strcmp(field->name, "inches") == 0 ? "cm" : field->name;
}

static Spelling spell_centimetres(const Field *field, int number) {
    int most = INT_MAX / INCH;
    return spell_length_in(
        IN_CENTIMETRES, field->kind == FIELD_INT ? clamp_int(number, -most, most) * INCH : number);
}

Strings field_choices(const Field *field, const Catalog *catalog, Arena *arena) {
    if (field->kind == FIELD_NAME) {
        return catalog_names(catalog, field->space, arena);
    }
    return (Strings){word_count(field->words), (const char **)field->words};
}

static void describe_choices(const Field *field, const Catalog *catalog, Text *out) {
    Arena arena = {0};
    Strings choices = field_choices(field, catalog, &arena);
    if (field->kind == FIELD_NAME && (choices.count == 0 || choices.count > MOST_DESCRIBED)) {
        text_add(out, "the name of %s %s", word_article(field->space), field->space);
    } else {
        for (int i = 0; i < choices.count; i++) {
            text_list_joint(out, i, choices.count, "or");
            text_add(out, "%s", choices.at[i]);
        }
    }
    arena_free(&arena);
}

void field_describe(const Field *field, const Catalog *catalog, Text *out) {
    Spelling low = spell_decimal(field->low);
    Spelling high = spell_decimal(field->high);
    if (is_metric(field, catalog)) {
        text_add(out, "a length from %s cm to %s cm", spell_centimetres(field, field->low).text,
                 spell_centimetres(field, field->high).text);
        return;
    }
    switch (field->kind) {
    case FIELD_INT:
        text_add(out, "a whole number");
        if (field->low > INT_MIN) {
            text_add(out, " from %d to %d", field->low, field->high);
        }
        break;
    case FIELD_DECIMAL:
        text_add(out, "a number from %s to %s", low.text, high.text);
        break;
    case FIELD_LENGTH:
        text_add(out, "a length from %s\" to %s\"", low.text, high.text);
        break;
    case FIELD_BOOL:
        text_add(out, "yes or no");
        break;
    case FIELD_WORD:
    case FIELD_NAME:
        describe_choices(field, catalog, out);
        break;
    case FIELD_TEXT:
        text_add(out, "text");
        break;
    case FIELD_POINT:
        text_add(out, "a point on the table, such as 12,30");
        break;
    case FIELD_DICE:
        if (field->high > 0) {
            text_add(out, "a whole number from %d to %d, or ", field->low, field->high);
        }
        text_add(out, "dice, such as d6 or 2d10+4");
        break;
    case FIELD_CHANGES:
        text_add(out, "paths with values, such as { rules.fire.base: 20 }");
        break;
    case FIELD_RECORD:
        text_add(out, "keys with values");
        break;
    }
}

// A default is written in the program, and so in inches.
static Units units_for(const Field *field, const char *text, const Catalog *catalog) {
    return text == field->fallback ? IN_INCHES : units_of(catalog);
}

static bool parse_number(const Field *field, const char *text, const Catalog *catalog,
                         int *number) {
    bool yes = false;
    if (field_is_a_length(field)) {
        bool is_read = parse_length_in(units_for(field, text, catalog), text, number);
        if (is_read && field->kind == FIELD_INT) {
            *number = *number / INCH + (*number % INCH > 0) - (*number % INCH < 0);
        }
        return is_read;
    }
    switch (field->kind) {
    case FIELD_INT:
        return parse_int(text, number);
    case FIELD_DECIMAL:
        return parse_decimal(text, number);
    case FIELD_BOOL:
        *number = parse_bool(text, &yes) ? yes : NONE;
        break;
    case FIELD_WORD:
        *number = word_find(field->words, text);
        break;
    default:
        *number = catalog_find(catalog, field->space, text);
        break;
    }
    return *number != NONE;
}

static bool parse_item(const Field *field, const char *text, void *item, const Catalog *catalog,
                       Arena *arena) {
    Point point;
    int number;
    switch (field->kind) {
    case FIELD_TEXT:
        *(const char **)item = arena_string(arena, text);
        return word_is_printable(text);
    case FIELD_POINT:
        if (!parse_point_in(units_for(field, text, catalog), text, &point) ||
            !field_admits(field, point.x, NULL) || !field_admits(field, point.y, NULL)) {
            return false;
        }
        *(Point *)item = point;
        return true;
    case FIELD_DICE:
        if (field->high > 0 && parse_int(text, &number)) {
            *(Handful *)item = (Handful){.sides = 6, .plus = number};
            return field_admits(field, number, NULL);
        }
        return parse_handful(text, item);
    case FIELD_RECORD:
    case FIELD_CHANGES:
        return false;
    default:
        if (!parse_number(field, text, catalog, &number) || !field_admits(field, number, catalog)) {
            return false;
        }
        field_set_number(field, item, number);
        return true;
    }
}

static void explain(const Field *field, const char *text, const Catalog *catalog, Text *why) {
    Arena arena = {0};
    const char *shown = word_tidy(&arena, text);
    if (field->kind == FIELD_WORD || field->kind == FIELD_NAME) {
        Strings choices = field_choices(field, catalog, &arena);
        if (field->kind == FIELD_NAME) {
            text_add(why, "there is no %s called '%s'", field->space, shown);
        } else {
            text_add(why, "'%s' is not a choice here", shown);
        }
        word_suggest(why, text, choices.at, choices.count);
    } else if (field->kind == FIELD_TEXT) {
        text_add(why, "'%s' holds a control character or is not UTF-8", shown);
    } else if (field->kind == FIELD_DICE && field->high == 0) {
        text_add(
            why,
            "expected dice, such as d6 or 2d10+4, not '%s'; up to %d dice of one kind, with up to "
            "%d sides, may be added to a number of up to %d",
            shown, MOST_DICE_IN_HANDFUL, MOST_SIDES_IN_HANDFUL, MOST_SIDES_IN_HANDFUL);
    } else {
        text_add(why, "expected ");
        field_describe(field, catalog, why);
        text_add(why, ", not '%s'", shown);
    }
    arena_free(&arena);
}

bool field_parse(const Field *field, const char *text, void *item, const Catalog *catalog,
                 Arena *arena, Text *why) {
    if (parse_item(field, text, item, catalog, arena)) {
        return true;
    }
    if (field->optional && field->shape == SHAPE_ONE && words_match(text, "none")) {
        field_set_absent(field, item);
        return true;
    }
    if (why) {
        explain(field, text, catalog, why);
    }
    return false;
}

void field_spell(const Field *field, const void *item, const Catalog *catalog, Text *out) {
    if (field_is_absent(field, item)) {
        text_add(out, "none");
        return;
    }
    int number = field_is_number(field) ? field_number(field, item) : 0;
    const char *name = NULL;
    if (is_metric(field, catalog)) {
        text_add(out, "%s", spell_centimetres(field, number).text);
        return;
    }
    switch (field->kind) {
    case FIELD_INT:
        text_add(out, "%d", number);
        break;
    case FIELD_DECIMAL:
    case FIELD_LENGTH:
        text_add(out, "%s", spell_decimal(number).text);
        break;
    case FIELD_BOOL:
        text_add(out, "%s", number ? "yes" : "no");
        break;
    case FIELD_WORD:
        text_add(out, "%s", field->words[number]);
        break;
    case FIELD_NAME:
        name = catalog_name(catalog, field->space, number);
        text_add(out, "%s", name ? name : "none");
        break;
    case FIELD_TEXT:
        text_add(out, "%s", *(const char *const *)item);
        break;
    case FIELD_POINT:
        text_add(out, "%s,%s", spell_length_in(units_of(catalog), ((const Point *)item)->x).text,
                 spell_length_in(units_of(catalog), ((const Point *)item)->y).text);
        break;
    case FIELD_DICE:
        text_add(out, "%s", spell_handful(*(const Handful *)item).text);
        break;
    case FIELD_RECORD:
        record_spell(field->record, item, catalog, out);
        break;
    case FIELD_CHANGES:
        text_add(out, "some changes");
        break;
    }
}

// In a list, a comma or backslash within a name is escaped.
static void add_list_item(const char *item, Text *out) {
    for (; *item; item++) {
        text_add(out, "%s%c", *item == ',' || *item == '\\' ? "\\" : "", *item);
    }
}

void field_spell_all(const Field *field, const void *record, const Catalog *catalog, Text *out) {
    if (field->shape == SHAPE_ONE) {
        field_spell(field, field_item(field, record, 0), catalog, out);
        return;
    }
    Text item = {0};
    for (int i = 0; i < field_count(field, record); i++) {
        text_clear(&item);
        field_spell(field, field_item(field, record, i), catalog, &item);
        text_add(out, "%s", i > 0 ? "," : "");
        add_list_item(text_string(&item), out);
    }
    text_free(&item);
}

void record_spell(const Record *record, const void *values, const Catalog *catalog, Text *out) {
    Text value = {0};
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        text_add(out, "%s", field > record->fields ? " " : "");
        if (field->flatten) {
            record_spell(field->record, field_item(field, values, 0), catalog, out);
            continue;
        }
        text_clear(&value);
        field_spell_all(field, values, catalog, &value);
        text_add(out, "%s=", field->name);
        word_add_quoted(out, text_string(&value));
    }
    text_free(&value);
}

void field_spell_with_unit(const Field *field, const void *item, const Catalog *catalog,
                           Text *out) {
    field_spell(field, item, catalog, out);
    if (field->kind == FIELD_LENGTH && !field_is_absent(field, item)) {
        text_add(out, "%s", units_of(catalog) == IN_CENTIMETRES ? " cm" : "\"");
    }
}

const char *field_value_in_centimetres(const Field *field, const char *text, Arena *arena) {
    if (!field || (field->kind != FIELD_LENGTH && field->kind != FIELD_POINT)) {
        return text;
    }
    Text marked = {0};
    for (const char *c = text; *c; c++) {
        const char *next = c + 1 + strspn(c + 1, " ");
        bool ends_bare_number = *c >= '0' && *c <= '9' && strchr(",]", *next);
        text_add(&marked, "%c%s", *c, ends_bare_number ? "cm" : "");
    }
    return text_finish(&marked, arena);
}

Strings pairs_closed_up(Strings words, Arena *arena) {
    Strings closed = {0};
    EACH (word, words) {
        const char **last = closed.count > 0 ? &closed.at[closed.count - 1] : NULL;
        const char *sign = last ? strchr(*last, '=') : NULL;
        if (last && (sign ? !sign[1] && !strchr(*word, '=') : **word == '=')) {
            *last = arena_format(arena, "%s%s", *last, *word);
        } else {
            LIST_ADD(arena, closed, *word);
        }
    }
    return closed;
}
