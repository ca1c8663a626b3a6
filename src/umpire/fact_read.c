// An answer as a person types it: `won, wounded = Sergeant Ott and Lumo; guerrillas killed=3`.
// Quotes are never needed, so each key or value is the longest run of words that is one. What could
// be read in two ways is refused.
#include "base/field_text.h"
#include "umpire/facts.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_RUN = 16 }; // in words

// A field of the answer, which may be in a flattened record.
typedef struct FormField {
    const Field *field;
    size_t offset;
    bool is_filled;
} FormField;

typedef struct Reader {
    Arena *arena;
    const Catalog *catalog;
    Catalog asked_about; // only those whom the question is about may be named in part
    LIST(FormField) form_fields;
    char *answer;
    const char *defaults;
    const char *at;
    bool has_no_usual;
    Text *why;
} Reader;

// Words

static bool is_break(const char *at) {
    return !*at || strchr(" ,;=:", *at) || (*at == '.' && (!at[1] || at[1] == ' '));
}

static const char *word_end(const char *at) {
    do {
        at += *at == '\\' && at[1] ? 2 : *at != '\0';
    } while (!is_break(at));
    return at;
}

// What comes next, up to the end of its first word, of its second, and so on: the longest first.
static Strings runs_ahead(const Reader *reader) {
    Strings runs = {0, ARENA_NEW(reader->arena, const char *, LONGEST_RUN) + LONGEST_RUN};
    for (const char *end = reader->at; *end && runs.count < LONGEST_RUN; runs.count++) {
        end = word_end(end);
        *--runs.at = arena_substring(reader->arena, reader->at, (size_t)(end - reader->at));
    }
    return runs;
}

static const char *next_word(const Reader *reader) {
    return arena_substring(reader->arena, reader->at, (size_t)(word_end(reader->at) - reader->at));
}

// Passes over commas and the like, and returns whether there were any.
static bool skip_joints(Reader *reader) {
    static const char *const joints[] = {"and", "&", "+", NULL};
    for (bool any = false;; any = true) {
        reader->at += strspn(reader->at, " ");
        if (*reader->at && strchr(",;.", *reader->at) && is_break(reader->at)) {
            reader->at++;
        } else if (word_find(joints, next_word(reader)) != NONE) {
            reader->at = word_end(reader->at);
        } else {
            return any;
        }
    }
}

static bool means_nobody(const char *word) {
    static const char *const words[] = {"none", "nobody", "no one", "no", "nil", "0", "-", NULL};
    return word_find(words, word) != NONE;
}

static bool is_number(const Reader *reader, const char *words) {
    const char *word = word_key(reader->arena, words);
    return *word && !word[strspn(word, "0123456789")];
}

// Keys

// What follows a key's `=` or `:`, or NULL if it has neither.
static const char *past_sign(const char *at) {
    at += strspn(at, " ");
    return *at == '=' || *at == ':' ? at + 1 : NULL;
}

// The field that the next words name, or NULL. `end` gets where they end.
static FormField *key_ahead(const Reader *reader, const char **end) {
    Strings runs = runs_ahead(reader);
    EACH (run, runs) {
        *end = reader->at + strlen(*run);
        EACH (form_field, reader->form_fields) {
            const char *opposite = form_field->field->opposite;
            if (words_match(*run, field_name_in(form_field->field, reader->catalog)) ||
                (opposite && words_match(*run, opposite))) {
                return form_field;
            }
        }
    }
    return NULL;
}

static bool is_at_pair(const Reader *reader) {
    const char *end;
    return key_ahead(reader, &end) && past_sign(end);
}

// Values

// The one name that has these whole words in it, as "Ott" is in "Sergeant Ott".
static int find_in_part(const Reader *reader, const char *space, const char *words) {
    Arena *arena = reader->arena;
    int found = catalog_find_part(&reader->asked_about, space, words);
    if (found == NONE || is_number(reader, words)) {
        return NONE;
    }
    const char *name = word_key(arena, catalog_name(reader->catalog, space, found));
    return strstr(arena_format(arena, " %s ", name),
                  arena_format(arena, " %s ", word_key(arena, words)))
               ? found
               : NONE;
}

// A name in a list may have `\,` for a comma, and any badge may have `#` before it.
static const char *plain_name(const Reader *reader, const Field *field, const char *run) {
    Text name = {0};
    for (const char *c = run + (*run == '#' && isdigit((unsigned char)run[1])); *c; c++) {
        c += field->shape != SHAPE_ONE && *c == '\\' && c[1];
        text_add_bytes(&name, c, 1);
    }
    return text_finish(&name, reader->arena);
}

// Reads one item without moving on. Returns its length, or 0 if there is none.
static size_t item_ahead(const Reader *reader, const Field *field, bool in_part, void *item) {
    Strings runs = runs_ahead(reader);
    bool is_name = field->kind == FIELD_NAME;
    EACH (run, runs) {
        bool fits = field_parse(field, *run, item, reader->catalog, reader->arena, NULL) ||
                    (is_name && field_parse(field, plain_name(reader, field, *run), item,
                                            reader->catalog, reader->arena, NULL));
        if (fits && !field_is_absent(field, item)) {
            return strlen(*run);
        }
    }
    for (int i = 0; is_name && in_part && i < runs.count; i++) {
        field_set_number(field, item, find_in_part(reader, field->space, runs.at[i]));
        if (field_number(field, item) != NONE) {
            return strlen(runs.at[i]);
        }
    }
    return 0;
}

static size_t nobody_ahead(const Reader *reader) {
    Strings runs = runs_ahead(reader);
    EACH (run, runs) {
        if (means_nobody(*run) && !strpbrk(*run, ",;")) {
            return strlen(*run);
        }
    }
    return 0;
}

static bool refuse_value(const Reader *reader, const Field *field) {
    text_add(reader->why, "%s: ", field_name_in(field, reader->catalog));
    field_parse(field, next_word(reader), arena_zeroed(reader->arena, 1, field->size),
                &reader->asked_about, reader->arena, reader->why);
    return false;
}

static bool refuse_count(const Reader *reader, const Field *field, const char *number, int found) {
    text_add(reader->why, "%s: say who, and not how many, as in `%s=", field->name, field->name);
    Strings names = catalog_names(&reader->asked_about, field->space, reader->arena);
    for (int i = 0; i < min_int(names.count, 2); i++) {
        text_add(reader->why, "%s%s", i > 0 ? ", " : "", names.at[i]);
    }
    text_add(reader->why, "`");
    const char *name = catalog_name(&reader->asked_about, field->space, found);
    if (name) {
        text_add(reader->why, "; or if you mean the badge of %s, write `#%s`", name, number);
    }
    return false;
}

static bool add_to_list(Reader *reader, const FormField *form_field, const void *item) {
    const Field *field = form_field->field;
    char *record = reader->answer + form_field->offset;
    int count = field_count(field, record);
    for (int i = 0; field->kind == FIELD_NAME && i < count; i++) {
        if (memcmp(field_item(field, record, i), item, field->size) == 0) {
            text_add(reader->why, "%s: ", field->name);
            field_spell(field, item, reader->catalog, reader->why);
            text_add(reader->why, " is named twice");
            return false;
        }
    }
    if (count == field->most) {
        text_add(reader->why, "%s: the limit is %d", field->name, field->most);
        return false;
    }
    field_resize(field, record, count + 1, NULL);
    memcpy(field_item(field, record, count), item, field->size);
    return true;
}

// A list runs on to the next key, so that no name can fall into another field. Numbers are badges
// only where they stand in a row of their own, since one alone may be a count.
static bool read_list(Reader *reader, const FormField *form_field) {
    const Field *field = form_field->field;
    void *item = arena_zeroed(reader->arena, 1, field->size);
    const char *number = NULL;
    int numbers = 0;
    int badge = NONE;
    for (bool is_joined = true; *reader->at && !is_at_pair(reader);
         is_joined = skip_joints(reader)) {
        const char *end;
        bool is_key = key_ahead(reader, &end);
        size_t length = is_key && !is_joined ? 0 : item_ahead(reader, field, !is_key, item);
        if (length == 0 && (is_key || past_sign(word_end(reader->at)))) {
            break;
        }
        const char *words = arena_substring(reader->arena, reader->at, length);
        if (field->kind == FIELD_NAME &&
            is_number(reader, length > 0 ? words : next_word(reader))) {
            number = next_word(reader);
            badge = length > 0 ? field_number(field, item) : NONE;
            numbers++;
            if (length == 0) {
                return refuse_count(reader, field, number, NONE);
            }
        }
        if (length == 0 ? !refuse_value(reader, field) : !add_to_list(reader, form_field, item)) {
            return false;
        }
        reader->at += length;
    }
    bool are_badges =
        numbers > 1 && numbers == field_count(field, reader->answer + form_field->offset);
    return numbers == 0 || are_badges || refuse_count(reader, field, number, badge);
}

static bool begin_blank(Reader *reader, FormField *form_field) {
    const Field *field = form_field->field;
    if (form_field->is_filled) {
        text_add(reader->why, "'%s' is given twice", field->name);
        return false;
    }
    form_field->is_filled = true;
    if (field->shape == SHAPE_ONE) {
        size_t offset = form_field->offset + field->offset;
        memcpy(reader->answer + offset, reader->defaults + offset, field->size);
    } else {
        field_resize(field, reader->answer + form_field->offset, 0, NULL);
    }
    return true;
}

// With no value, as in `met=`, the field goes back to its default.
static bool read_value(Reader *reader, FormField *form_field) {
    const Field *field = form_field->field;
    bool may_be_empty = is_break(reader->at);
    reader->at += strspn(reader->at, " ");
    if (!begin_blank(reader, form_field)) {
        return false;
    }
    if (may_be_empty && (is_break(reader->at) || is_at_pair(reader))) {
        return true;
    }
    void *item = arena_zeroed(reader->arena, 1, field->size);
    size_t length = item_ahead(reader, field, false, item);
    bool takes_none = field->optional || (field->kind == FIELD_INT && field->low == 0);
    if (takes_none && length == 0 && nobody_ahead(reader) > 0) {
        reader->at += nobody_ahead(reader);
        if (field->shape == SHAPE_ONE) {
            field_parse(field, field->optional ? "none" : "0",
                        field_item(field, reader->answer + form_field->offset, 0), NULL, NULL,
                        NULL);
        }
        return true;
    }
    if (field->shape != SHAPE_ONE) {
        return read_list(reader, form_field);
    }
    const char *end;
    bool is_key = key_ahead(reader, &end);
    length = length > 0 ? length : item_ahead(reader, field, !is_key, item);
    if (length == 0) {
        return (may_be_empty && is_key) || refuse_value(reader, field);
    }
    memcpy(field_item(field, reader->answer + form_field->offset, 0), item, field->size);
    reader->at += length;
    return true;
}

// Values with no key

static bool refuse_word(const Reader *reader, Strings takers) {
    Arena *arena = reader->arena;
    const char *word = word_tidy(arena, next_word(reader));
    if (takers.count > 0) {
        text_add(reader->why, "'%s' could be for ", word);
        EACH (taker, takers) {
            text_list_joint(reader->why, (int)(taker - takers.at), takers.count, "or");
            text_add(reader->why, "%s", *taker);
        }
        text_add(reader->why, "; give its key, as in `%s=%s`", takers.at[0], word);
        return false;
    }
    Strings known = {0};
    EACH (form_field, reader->form_fields) {
        LIST_ADD(arena, known, field_name_in(form_field->field, reader->catalog));
    }
    for (int i = 0; i < reader->form_fields.count && !past_sign(word_end(reader->at)); i++) {
        const Field *field = reader->form_fields.at[i].field;
        Strings choices = field_choices(field, &reader->asked_about, arena);
        EACH (choice, choices) {
            LIST_ADD(arena, known, *choice);
        }
    }
    text_add(reader->why, "unknown answer '%s'", word);
    word_suggest(reader->why, word, known.at, known.count);
    return false;
}

// `light` is as good as `cover=light`, if no other field would take it. A number is no badge where
// a field takes numbers, and `none` alone is for every field of names.
static bool read_bare_value(Reader *reader) {
    FormField *taker = NULL;
    Strings takers = {0};
    size_t longest = 0;
    bool is_figure = is_number(reader, next_word(reader));
    for (int names = 0; names < 2 && !(is_figure && taker); names++) {
        EACH (form_field, reader->form_fields) {
            const Field *field = form_field->field;
            void *item = arena_zeroed(reader->arena, 1, field->size);
            size_t length =
                (field->kind == FIELD_NAME) == names ? item_ahead(reader, field, true, item) : 0;
            bool yields = field->unasked && taker && length == longest;
            if (length > 0 && length >= longest && !yields) {
                takers.count = length > longest ? 0 : takers.count;
                LIST_ADD(reader->arena, takers, field->name);
                taker = form_field;
                longest = length;
            }
        }
    }
    if (takers.count == 1 && !past_sign(reader->at + longest)) {
        return read_value(reader, taker);
    }
    size_t nobody = taker || reader->has_no_usual ? 0 : nobody_ahead(reader);
    bool is_emptied = false;
    EACH (form_field, reader->form_fields) {
        if (nobody > 0 && !form_field->is_filled && form_field->field->kind == FIELD_NAME) {
            is_emptied = begin_blank(reader, form_field);
        }
    }
    reader->at += is_emptied ? nobody : 0;
    return is_emptied || refuse_word(reader, takers.count > 1 ? takers : (Strings){0});
}

// The whole

static bool read_clause(Reader *reader) {
    const char *end;
    FormField *form_field = key_ahead(reader, &end);
    if (!form_field) {
        return read_bare_value(reader);
    }
    const Field *field = form_field->field;
    const char *key = arena_substring(reader->arena, reader->at, (size_t)(end - reader->at));
    const char *value = past_sign(end);
    if (!value && field->kind != FIELD_BOOL) {
        text_add(reader->why, "'%s' needs a value: write `%s=`, and then ", field->name,
                 field->name);
        field_describe(field, &reader->asked_about, reader->why);
        return false;
    }
    reader->at = value ? value : end;
    if (!(value ? read_value(reader, form_field) : begin_blank(reader, form_field))) {
        return false;
    }
    if (field->kind == FIELD_BOOL) {
        void *item = field_item(field, reader->answer + form_field->offset, 0);
        bool says_yes = !value || field_number(field, item);
        field_set_number(field, item, says_yes == words_match(key, field->name));
    }
    return true;
}

static void list_blanks(Reader *reader, const Record *form, size_t offset) {
    for (const Field *field = form->fields; field < form->fields + form->count; field++) {
        if (field->kind == FIELD_RECORD) {
            list_blanks(reader, field->record, offset + field->offset);
        } else {
            LIST_ADD(reader->arena, reader->form_fields, (FormField){field, offset});
        }
    }
}

const char *fact_read(const Ask *ask, const Catalog *catalog, const char *line, Arena *arena,
                      Text *why) {
    Arena scratch = {0};
    Reader reader = {&scratch,
                     catalog,
                     ask->among ? catalog_masked(catalog, SPACE_PIECE, ask->among, &scratch)
                                : *catalog,
                     .answer = arena_copy(&scratch, ask->usual, ask->form->size),
                     .defaults = fact_default(ask->form, catalog, &scratch),
                     .has_no_usual = ask->has_no_usual,
                     .why = why};
    list_blanks(&reader, ask->form, 0);
    Strings words;
    bool is_read = words_split(&scratch, words_match(line, "ok") ? "" : line, &words);
    if (!is_read) {
        text_add(why, "a quote is left open");
    }
    reader.at = is_read ? words_join(&scratch, words) : "";
    skip_joints(&reader);
    if (is_read && !*reader.at && ask->has_no_usual) {
        text_add(why, "that says nothing; type the whole answer on one line");
        is_read = false;
    }
    for (; is_read && *reader.at; skip_joints(&reader)) {
        is_read = read_clause(&reader);
    }
    const char *json = is_read ? fact_to_json(ask->form, reader.answer, catalog, arena) : NULL;
    arena_free(&scratch);
    return json;
}
