#include "files/changes.h"

#include "base/field_text.h"
#include "files/document.h"
#include "files/rule_files.h"
#include "files/shipped.h"

#include <string.h>

const Node *rule_set_named_in(const Node *document) {
    const Node *rules = node_child(document, "rules");
    const Node *named = rules && rules->kind == NODE_SCALAR ? rules : node_child(document, "for");
    return named && named->kind == NODE_SCALAR ? named : NULL;
}

static const char *first_step(Arena *arena, const char *path) {
    return arena_substring(arena, path, strcspn(path, "."));
}

static bool is_about_rules(Arena *arena, const char *path) {
    const char *step = first_step(arena, path);
    return words_match(step, "rules") || words_match(step, "house_rules");
}

static void overlay_one(Arena *arena, Node *base, const char *path, const Node *change,
                        Faults *faults) {
    Node *map = node_new(arena, NODE_MAP, change->key_origin);
    Node *copy = arena_copy(arena, change, sizeof *change);
    copy->key_quoted = false;
    node_append(arena, map, path, copy);
    node_overlay(arena, base, map, faults);
}

// The "rules." before a path may be left out wherever only a rule value can be meant.
static void change_rules(const Drafts *drafts, const char *path, const Node *change,
                         Faults *faults) {
    if (!is_about_rules(drafts->arena, path)) {
        overlay_one(drafts->arena, drafts->rules, path, change, faults);
    } else if (strchr(path, '.')) {
        change_rules(drafts, strchr(path, '.') + 1, change, faults);
    } else if (change->kind == NODE_MAP) {
        EACH (inner, change->children) {
            change_rules(drafts, (*inner)->key, *inner, faults);
        }
    } else if (change->kind != NODE_EMPTY) {
        fault_at(faults, change->origin, "%s: expected rule values, each under its own key", path);
    }
}

static void refuse_path(const Drafts *drafts, const Node *change, Faults *faults) {
    Arena *arena = drafts->arena;
    const char *step = first_step(arena, change->key);
    const char *shown = word_tidy(arena, change->key);
    Text hint = {0};
    if (node_child(drafts->rules, step)) {
        text_add(&hint, "; did you mean 'rules.%s'?", shown);
    } else {
        Strings keys = record_keys(drafts->set->scenario, arena);
        word_suggest(&hint, step, keys.at, drafts->scenario ? keys.count : 1);
    }
    fault_at(faults, change->key_origin, "unknown key '%s'%s", shown, text_finish(&hint, arena));
}

static void apply_change(const Drafts *drafts, const Node *change, Faults *faults) {
    size_t offset = 0;
    assert(drafts->set);
    if (is_about_rules(drafts->arena, change->key)) {
        change_rules(drafts, change->key, change, faults);
    } else if (!record_find(drafts->set->scenario, first_step(drafts->arena, change->key),
                            &offset)) {
        refuse_path(drafts, change, faults);
    } else if (drafts->scenario) {
        overlay_one(drafts->arena, drafts->scenario, change->key, change, faults);
    }
}

void changes_apply_document(const Drafts *drafts, const Node *document, Faults *faults) {
    if (document->kind != NODE_MAP) {
        fault_at(faults, document->origin,
                 "expected house rules: keys with values, such as 'rules.PATH: VALUE'");
        return;
    }
    const Node *named = rule_set_named_in(document);
    // A user's rules go by their id, or by the name of any file, since a file may be renamed.
    bool names_own = named && drafts->set->source &&
                     (is_rule_file(named->text) || words_match(named->text, drafts->set->id));
    const RuleSet *set =
        named && !names_own ? find_rule_set(named->text, named->origin, faults) : drafts->set;
    if (named && set && set != drafts->set) {
        fault_at(faults, named->origin, "these house rules are for %s, but %s is in use", set->id,
                 drafts->set->id);
    }
    EACH (change, document->children) {
        if (set == drafts->set && *change != named) {
            apply_change(drafts, *change, faults);
        }
    }
}

const Field *field_at_path(const RuleSet *set, const char *path) {
    Arena arena = {0};
    const Record *record = set->scenario;
    const Field *field = NULL;
    bool wants_item = false;
    for (bool is_lost = false; *path && !is_lost; path += *path == '.') {
        const char *step = first_step(&arena, path);
        path += strlen(step);
        if (!field && is_about_rules(&arena, step)) {
            record = set->values;
        } else if (wants_item) {
            wants_item = false;
        } else {
            field = record ? record_find(record, step, &(size_t){0}) : NULL;
            record = field ? field->record : NULL;
            wants_item = field && field->shape != SHAPE_ONE;
            is_lost = !field;
        }
    }
    arena_free(&arena);
    return field;
}

static void apply_setting(const Drafts *drafts, const char *setting, const Changes *changes,
                          Faults *faults) {
    Arena *arena = drafts->arena;
    Origin origin = {changes->origin ? changes->origin : "--set"};
    const char *equals = strchr(setting, '=');
    if (!equals || equals == setting) {
        fault_at(faults, origin, "expected PATH=VALUE, not '%s'", word_tidy(arena, setting));
        return;
    }
    const char *path = arena_substring(arena, setting, (size_t)(equals - setting));
    const char *text =
        changes->units == IN_CENTIMETRES
            ? field_value_in_centimetres(field_at_path(drafts->set, path), equals + 1, arena)
            : equals + 1;
    Node *value = *text == '[' || *text == '{'
                      ? document_parse(arena, origin.file, text, strlen(text), ALL_HOUSE, faults)
                      : node_scalar(arena, arena_string(arena, text), origin);
    if (value && !drafts->scenario && !is_about_rules(arena, path)) {
        fault_at(faults, origin, "no scenario is in use, so '%s' must begin with 'rules.'",
                 word_tidy(arena, path));
    } else if (value) {
        value->key = path;
        value->key_origin = origin;
        apply_change(drafts, value, faults);
    }
}

void changes_apply(const Drafts *drafts, const Changes *changes, Faults *faults) {
    const Node *own = node_take(drafts->scenario, "house_rules");
    if (own) {
        change_rules(drafts, own->key, own, faults);
    }
    if (!changes) {
        return;
    }
    EACH (path, changes->files) {
        const Node *document = document_read(drafts->arena, *path, faults);
        if (document) {
            changes_apply_document(drafts, document, faults);
        }
    }
    EACH (setting, changes->settings) {
        apply_setting(drafts, *setting, changes, faults);
    }
}
