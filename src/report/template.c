#include "report/template.h"

#include "report/style.h"
#include "report/units_shown.h"

#include <math.h>
#include <string.h>

// The values of the sections that are open, from the innermost.
typedef struct Scope {
    const json_t *value;
    const struct Scope *outer;
} Scope;

// Follows a dotted name as far as it leads through objects, and leaves the rest in `name`.
static const json_t *look_up(const Scope *scope, const char **name) {
    while (**name != '.' && scope && !json_object_getn(scope->value, *name, strcspn(*name, "."))) {
        scope = scope->outer;
    }
    const json_t *value = scope ? scope->value : NULL;
    *name += **name == '.';
    while (**name && json_is_object(value)) {
        size_t length = strcspn(*name, ".");
        value = json_object_getn(value, *name, length);
        *name += length + ((*name)[length] == '.');
    }
    return value;
}

static void add_escaped(const char *text, Text *out) {
    for (; *text; text++) {
        if (strchr("&<>\"'", *text)) {
            text_add(out, "&#%d;", *text);
        } else {
            // XML has no way to write most control characters.
            bool is_control = (unsigned char)*text < ' ' && *text != '\n';
            text_add_bytes(out, is_control ? " " : text, 1);
        }
    }
}

static void add_number(double number, const char *format, Text *out) {
    Arena arena = {0};
    if (strcmp(format, "percent") == 0) {
        text_add(out, "%.1f%%", 100 * number);
    } else if (strcmp(format, "tenths") == 0) {
        text_add(out, "%.1f", number);
    } else if (strcmp(format, "signed") == 0) {
        text_add(out, "%+.1f", number);
    } else if (strcmp(format, "length") == 0) {
        text_add(out, "%s", spell_decimal(number_shown((Length)lround(number * INCH))).text);
    } else if (strcmp(format, "grouped") == 0) {
        text_add(out, "%s", spell_count(&arena, llround(number)));
    } else {
        assert(!*format);
        text_add(out, "%.15g", round(number * 1000) / 1000);
    }
    arena_free(&arena);
}

// An array's items are joined by commas, which makes a point "x,y".
static void add_value(const json_t *value, const char *format, Text *out) {
    assert(value); // or else the template names a key that its data lacks
    if (json_is_number(value)) {
        add_number(json_number_value(value), format, out);
    } else if (json_is_string(value)) {
        Arena arena = {0};
        add_escaped(words_shown(&arena, json_string_value(value)), out);
        arena_free(&arena);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        text_add(out, "%s", i > 0 ? "," : "");
        add_value(json_array_get(value, i), format, out);
    }
}

// How many times a section is shown.
static size_t repeats_of(const json_t *value) {
    return json_is_array(value)
               ? json_array_size(value)
               : json_is_object(value) || json_is_true(value) || json_string_length(value) > 0 ||
                     json_number_value(value) != 0;
}

static void add_tags(const Tag *tag, const Scope *scope, Text *out) {
    for (; tag->kind != TAG_END; tag++) {
        const char *rest = tag->text;
        bool has_value = tag->kind != TAG_TEXT && tag->kind != TAG_PARTIAL;
        const json_t *value = has_value ? look_up(scope, &rest) : NULL;
        if (tag->kind == TAG_TEXT) {
            text_add_bytes(out, tag->text, strlen(tag->text));
        } else if (tag->kind == TAG_VALUE) {
            add_value(value, rest, out);
        } else if (tag->kind == TAG_SECTION) {
            for (size_t i = 0; i < repeats_of(value); i++) {
                Scope inner = {json_is_array(value) ? json_array_get(value, i) : value, scope};
                add_tags(tag->inner, &inner, out);
            }
        } else if (repeats_of(value) == 0) {
            add_tags(tag->inner, scope, out);
        }
    }
}

void template_fill(const char *name, json_t *data, Text *out) {
    const Tag *file = templates;
    while (strcmp(file->text, name) != 0) {
        file++;
    }
    add_tags(file->inner, &(Scope){data}, out);
    json_decref(data);
}
