#include "game/action.h"

#include "base/field_text.h"

#include <ctype.h>
#include <string.h>

const char *const verb_kind_words[] = {"other", "move", "attack", "look", NULL};

bool action_equal(const Action *a, const Action *b) {
    return memcmp(a, b, offsetof(Action, others)) == 0 && a->others.count == b->others.count &&
           memcmp(a->others.at, b->others.at, (size_t)a->others.count * sizeof(int)) == 0;
}

static void spell_item(const Field *field, const void *item, const Catalog *catalog, bool keyed,
                       Text *out) {
    bool is_flag = field->kind == FIELD_BOOL;
    if (is_flag ? field_number(field, item) != 1 : field_is_absent(field, item)) {
        return;
    }
    Text word = {0};
    text_add(&word, "%s%s", keyed || is_flag ? field_name_in(field, catalog) : "",
             keyed && !is_flag ? "=" : "");
    if (field->kind == FIELD_NAME) {
        const char *name = catalog_short_name(catalog, field->space, field_number(field, item));
        text_add(&word, "%s", name ? name : "none");
    } else if (!is_flag) {
        field_spell(field, item, catalog, &word);
    }
    text_add(out, " ");
    word_add_quoted(out, text_string(&word));
    text_free(&word);
}

static void spell(const Verb *verb, const Catalog *catalog, const Action *action, bool keyed,
                  Text *out) {
    text_add(out, "%s", verb->name);
    for (int i = 0; i < verb->argument_count; i++) {
        const Field *field = &verb->arguments[i];
        for (int item = 0; item < field_count(field, action); item++) {
            spell_item(field, field_item(field, action, item), catalog, keyed, out);
        }
    }
}

// Where a plain command would be read as something else (a site that is called "north", say), each
// argument is written with its key.
void action_spell(Verbs verbs, const Catalog *catalog, const Action *action, Text *out) {
    const Verb *verb = &verbs.at[action->verb];
    Text plain = {0};
    Text why = {0};
    Action read;
    spell(verb, catalog, action, false, &plain);
    bool reads_back = action_parse(verbs, catalog, text_string(&plain), &read, &why) &&
                      action_equal(&read, action);
    spell(verb, catalog, action, !reads_back, out);
    text_free(&plain);
    text_free(&why);
}

static void add_in_full(const Field *field, const void *item, const Catalog *catalog, Text *out) {
    if (field->kind == FIELD_BOOL) {
        text_add(out, "%s%s", field_number(field, item) == 1 ? ", " : "",
                 field_number(field, item) == 1 ? field->name : "");
    } else if (!field_is_absent(field, item)) {
        bool is_aim = field->offset == offsetof(Action, target) ||
                      field->offset == offsetof(Action, feature) || field->kind == FIELD_POINT;
        text_add(out, "%s", is_aim && strchr(text_string(out), ' ') ? ": " : " ");
        field_spell(field, item, catalog, out);
    }
}

const char *command_in_full(Verbs verbs, const Catalog *catalog, const char *command,
                            Arena *arena) {
    Action action;
    Text text = {0};
    bool is_action = action_parse(verbs, catalog, command, &action, &text);
    text_free(&text);
    const Verb *verb = is_action ? &verbs.at[action.verb] : NULL;
    // The umpire's `set` could be read as the start of a verb.
    if (!verb || strcspn(command, " ") != strlen(verb->name)) {
        return command;
    }
    text_add(&text, "%s", verb->name);
    for (int i = 0; i < verb->argument_count; i++) {
        const Field *field = &verb->arguments[i];
        for (int item = 0; item < field_count(field, &action); item++) {
            add_in_full(field, field_item(field, &action, item), catalog, &text);
        }
    }
    return text_finish(&text, arena);
}

void verb_usage(const Verb *verb, Text *out) {
    text_add(out, "%s", verb->name);
    for (int i = 0; i < verb->argument_count; i++) {
        const Field *field = &verb->arguments[i];
        bool needed = field_is_required(field);
        text_add(out, " %s", needed ? "" : "[");
        for (const char *c = field->kind == FIELD_POINT ? "x,y" : field->name; *c; c++) {
            text_add(out, "%c", field->kind == FIELD_BOOL ? *c : toupper((unsigned char)*c));
        }
        text_add(out, "%s%s", field->shape == SHAPE_ONE ? "" : "...", needed ? "" : "]");
    }
}
