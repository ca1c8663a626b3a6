#include "game/variation.h"

#include "base/field_text.h"

#include <string.h>

// The input that a word gives several values, or NULL.
static const Field *varied_by(const Procedure *procedure, const char *word, Arena *arena) {
    const char *equals = strchr(word, '=');
    if (!equals || !procedure->input || !(strstr(equals, "..") || strchr(equals, ','))) {
        return NULL;
    }
    size_t offset = 0;
    const Field *field = record_find(
        procedure->input, arena_substring(arena, word, (size_t)(equals - word)), &offset);
    // A list's commas are its own, but a list of one may still run over a range.
    bool commas_are_its_own = field && field->shape != SHAPE_ONE && strchr(equals, ',');
    return field && field_is_number(field) && !commas_are_its_own ? field : NULL;
}

static bool read_number(const Field *field, const char *text, const Catalog *catalog, int *number,
                        Text *why) {
    NumberItem item;
    if (!field_parse(field, text, &item, catalog, NULL, why)) {
        return false;
    }
    *number = field_number(field, &item);
    text_add(why, "%s", *number == NONE ? "a range needs two ends" : "");
    return *number != NONE;
}

// Reads LOW..HIGH or LOW..HIGH:STEP, and may write on the text.
static bool add_range(Strings *values, const Field *field, char *text, const Catalog *catalog,
                      Arena *arena, Text *why) {
    char *high_text = strstr(text, "..") + 2;
    char *step_text = strchr(high_text, ':');
    high_text[-2] = '\0';
    if (step_text) {
        *step_text++ = '\0';
    }
    // Centimetres are stepped as they were typed, and become lengths one by one.
    static const Field plain_number = {AS_DECIMAL(0, INT_MAX), .size = sizeof(int)};
    bool are_bare = parse_decimal(text, &(Decimal){0}) && parse_decimal(high_text, &(Decimal){0}) &&
                    (!step_text || parse_decimal(step_text, &(Decimal){0}));
    if (are_bare && catalog->units == IN_CENTIMETRES && field_is_a_length(field)) {
        field = &plain_number;
    }
    bool in_hundredths = field->kind == FIELD_DECIMAL || field->kind == FIELD_LENGTH;
    Field step_field = {.kind = in_hundredths ? field->kind : FIELD_INT,
                        .low = 1,
                        .high = 1000000,
                        .size = sizeof(int)};
    int low = 0;
    int high = 0;
    int step = 0;
    if (!read_number(field, text, catalog, &low, why) ||
        !read_number(field, high_text, catalog, &high, why) ||
        !read_number(&step_field, step_text ? step_text : "1", catalog, &step, why)) {
        return false;
    }
    if (low > high) {
        text_add(why, "a range runs upwards: write %s..%s", high_text, text);
        return false;
    }
    for (int64_t number = low; number <= high && values->count <= MOST_VARIANTS; number += step) {
        NumberItem item;
        Text value = {0};
        field_set_number(field, &item, (int)number);
        field_spell(field, &item, catalog, &value);
        LIST_ADD(arena, *values, text_finish(&value, arena));
    }
    return true;
}

// `text` is at the equals sign.
static bool read_values(Strings *values, const Field *field, const char *text,
                        const Catalog *catalog, Arena *arena, Text *why) {
    do {
        size_t length = strcspn(++text, ",");
        char *part = arena_substring(arena, text, length);
        if (!strstr(part, "..")) {
            LIST_ADD(arena, *values, part);
        } else if (!add_range(values, field, part, catalog, arena, why)) {
            return false;
        }
        text += length;
    } while (*text);
    if (values->count > MOST_VARIANTS) {
        text_add(why, "it may take at most 1,000 values; give a step, as in 0..5000:10");
    }
    return values->count <= MOST_VARIANTS;
}

bool variation_read(Variation *variation, const Procedure *procedure, Strings words,
                    const Rulebook *book, Arena *arena, Faults *faults) {
    *variation = (Variation){0};
    Origin origin = {.file = procedure->name};
    Strings values = {0};
    int place = 0;
    for (int i = 0; i < words.count; i++) {
        const Field *field = varied_by(procedure, words.at[i], arena);
        if (field && variation->varied) {
            return fault_at(faults, origin, "only one input may vary, not both %s and %s",
                            variation->varied->name, field->name);
        }
        Text why = {0};
        if (field &&
            !read_values(&values, field, strchr(words.at[i], '='), &book->catalog, arena, &why)) {
            return fault_at(faults, origin, "%s: %s", field->name, text_finish(&why, arena));
        }
        text_free(&why);
        variation->varied = field ? field : variation->varied;
        place = field ? i : place;
    }
    const char **given = arena_copy(arena, words.at, (size_t)words.count * sizeof *words.at);
    for (int i = 0; i < max_int(values.count, 1); i++) {
        Variant variant = {.value = values.count > 0 ? values.at[i] : ""};
        if (variation->varied) {
            given[place] = arena_format(arena, "%s=%s", variation->varied->name, variant.value);
        }
        variant.input = procedure_read_input(procedure, given, words.count, book->values,
                                             &book->catalog, arena, faults);
        if (!variant.input) {
            return false;
        }
        LIST_ADD(arena, variation->variants, variant);
    }
    return true;
}
