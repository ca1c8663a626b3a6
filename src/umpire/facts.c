#include "umpire/facts.h"

#include "base/field_json.h"
#include "base/field_text.h"

#include <string.h>

static void fill_defaults(const Record *form, void *answer, const Catalog *catalog) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        void *item = field_item(field, answer, 0);
        if (field->kind == FIELD_RECORD) {
            fill_defaults(field->record, item, catalog);
        } else if (field->shape != SHAPE_ONE) {
            continue;
        } else if (field->fallback) {
            field_parse(field, field->fallback, item, catalog, NULL, NULL);
        } else if (field->optional) {
            field_set_absent(field, item);
        } else if (field_is_number(field)) {
            field_set_number(field, item, max_int(field->low, 0));
        }
    }
}

void *fact_default(const Record *form, const Catalog *catalog, Arena *arena) {
    void *answer = arena_zeroed(arena, 1, form->size);
    fill_defaults(form, answer, catalog);
    return answer;
}

const char *fact_to_json(const Record *form, const void *answer, const Catalog *catalog,
                         Arena *arena) {
    Text json = {0};
    json_write(record_to_brief_json(form, answer, catalog), &json);
    return text_finish(&json, arena);
}

static void add_pairs(const Record *form, const void *answer, const Catalog *catalog,
                      Strings *pairs, Arena *arena) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        const void *item = field_item(field, answer, 0);
        if (field->kind == FIELD_RECORD) {
            add_pairs(field->record, item, catalog, pairs, arena);
        } else if (field->shape == SHAPE_ONE ? !field_is_absent(field, item)
                                             : field_count(field, answer) > 0) {
            Text pair = {0};
            text_add(&pair, "%s=", field->name);
            field_spell_all(field, answer, catalog, &pair);
            LIST_ADD(arena, *pairs, text_finish(&pair, arena));
        }
    }
}

const char *fact_spell(const Record *form, const void *answer, const Catalog *catalog,
                       Arena *arena) {
    Strings pairs = {0};
    Text line = {0};
    add_pairs(form, answer, catalog, &pairs, arena);
    EACH (pair, pairs) {
        text_separate(&line, " ");
        word_add_quoted(&line, *pair);
    }
    return line.length > 0 ? text_finish(&line, arena) : "ok";
}

// A bare word goes to the first field that it fits, so `light` is as good as `cover=light`.
static const char *as_pair(const Record *form, const char *word, const Catalog *catalog,
                           Arena *arena) {
    size_t offset = 0;
    if (strchr(word, '=') || record_find(form, word, &offset)) {
        return word;
    }
    Strings keys = record_keys(form, arena);
    EACH (key, keys) {
        const Field *field = record_find(form, *key, &offset);
        NumberItem item;
        Text why = {0};
        const char *first =
            field->shape == SHAPE_ONE ? word : arena_substring(arena, word, strcspn(word, ","));
        bool fits =
            field_is_number(field) && field_parse(field, first, &item, catalog, arena, &why);
        text_free(&why);
        if (fits) {
            return arena_format(arena, "%s=%s", *key, word);
        }
    }
    return word;
}

static const char *key_in(const char *pair, Arena *arena) {
    return arena_substring(arena, pair, strcspn(pair, "="));
}

const char *fact_read(const Ask *ask, const Catalog *catalog, const char *line, Arena *arena,
                      Text *why) {
    Strings words = {0};
    if (!words_split(arena, words_match(line, "ok") ? "" : line, &words)) {
        text_add(why, "a quote is left open");
        return NULL;
    }
    Strings pairs = {0};
    Strings given = {0};
    EACH (word, words) {
        const char *pair = as_pair(ask->form, *word, catalog, arena);
        LIST_ADD(arena, given, key_in(pair, arena));
        // "met=" takes back what the usual answer said.
        if (!*pair || pair[strlen(pair) - 1] != '=') {
            LIST_ADD(arena, pairs, pair);
        }
    }
    LIST_ADD(arena, given, NULL);
    Strings usual = {0};
    add_pairs(ask->form, ask->usual, catalog, &usual, arena);
    EACH (pair, usual) {
        if (word_find(given.at, key_in(*pair, arena)) == NONE) {
            LIST_ADD(arena, pairs, *pair);
        }
    }
    Faults faults = {0};
    void *answer = arena_zeroed(arena, 1, ask->form->size);
    bool bound = bind_pairs(ask->form, pairs.at, pairs.count, answer, catalog, "answer", &faults);
    EACH (found, faults.list) {
        text_add(why, "%s%s", found > faults.list.at ? "; " : "", found->message);
    }
    faults_free(&faults);
    return bound ? fact_to_json(ask->form, answer, catalog, arena) : NULL;
}
