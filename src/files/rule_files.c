#include "files/rule_files.h"

#include "files/shipped.h"
#include "platform/file.h"
#include "platform/path.h"

#include <string.h>
#include <strings.h>

bool is_rule_file(const char *name) {
    size_t length = strlen(name);
    size_t suffix = strlen(SCRIPT_SUFFIX);
    return length > suffix && strcasecmp(name + length - suffix, SCRIPT_SUFFIX) == 0;
}

static const RuleSet *read_rule_file(const char *path, Faults *faults) {
    Text text = {0};
    const RuleSet *set = NULL;
    if (file_read(path, LARGEST_SCRIPT, &text, faults) &&
        (strlen(text_string(&text)) == text.length ||
         fault_at(faults, (Origin){path}, "a rule file must be plain text, in UTF-8"))) {
        set = script_load(path, text_string(&text), faults);
    }
    text_free(&text);
    return set;
}

const RuleSet *rule_set_open(const char *name, Origin origin, Faults *faults) {
    return is_rule_file(name) ? read_rule_file(name, faults)
                              : script_hold(find_rule_set(name, origin, faults));
}

// A save holds the text of shipped rules too, so that it plays on as it began whatever we change.
static const RuleSet *rule_set_of_text(const char *name, const char *text, Faults *faults) {
    const ShippedFile *shipped = shipped_file(shipped_scripts, name);
    if (shipped && strcmp(shipped->text, text) == 0) {
        return script_hold(find_rule_set(name, (Origin){0}, faults));
    }
    return script_load(path_name(name), text, faults);
}

const RuleSet *rule_set_of_scenario(Node *scenario, const char *path, Arena *arena,
                                    Faults *faults) {
    const Node *name = node_child(scenario, "rules");
    const Node *text = node_child(scenario, SCRIPT_TEXT_KEY);
    if (!name || name->kind != NODE_SCALAR) {
        fault_at(faults, name ? name->origin : scenario->origin,
                 "a scenario must name its rule set, as in 'rules: popup'; changes to rule values "
                 "go under 'house_rules'");
        return NULL;
    }
    if (text && text->kind == NODE_SCALAR) {
        return rule_set_of_text(name->text, text->text, faults);
    }
    if (is_rule_file(name->text) && !path) {
        fault_at(faults, name->origin,
                 "this scenario is not in a folder, so it cannot name a file; put the Lua under "
                 "'" SCRIPT_TEXT_KEY "'");
        return NULL;
    }
    const char *file = name->text + (strncmp(name->text, "./", 2) == 0 ? 2 : 0);
    const RuleSet *set = rule_set_open(
        is_rule_file(file) ? path_beside(path, file, arena) : name->text, name->origin, faults);
    if (set && set->source) {
        // The document may outlast the rule set.
        Node *source = node_scalar(arena, arena_string(arena, set->source), name->origin);
        source->quoted = true;
        node_take(scenario, SCRIPT_TEXT_KEY);
        node_append(arena, scenario, SCRIPT_TEXT_KEY, source);
    }
    return set;
}

bool take_in_rule_file(Node *scenario, const char *path, Arena *arena, Faults *faults) {
    const Node *name = node_child(scenario, "rules");
    if (!name || name->kind != NODE_SCALAR || !is_rule_file(name->text)) {
        return true;
    }
    const RuleSet *set = rule_set_of_scenario(scenario, path, arena, faults);
    script_release(set);
    return set != NULL;
}

bool rule_set_is_shipped(const RuleSet *set) {
    bool is_shipped = !set->source;
    for (int i = 0; !is_shipped && rule_sets()[i]; i++) {
        is_shipped = rule_sets()[i] == set;
    }
    return is_shipped;
}

const Procedure *procedure_open(const char *name, const RuleSet **set, Faults *faults) {
    const char *colon = strrchr(name, ':');
    const char *path =
        arena_substring(&faults->arena, name, colon ? (size_t)(colon - name) : strlen(name));
    *set = NULL;
    if (!is_rule_file(path)) {
        const Procedure *found = find_procedure(name, set, faults);
        script_hold(*set);
        return found;
    }
    *set = read_rule_file(path, faults);
    Text known = {0};
    for (const Procedure *const *each = *set ? (*set)->procedures : NULL; each && *each; each++) {
        const char *own = strchr((*each)->name, '.') + 1;
        if (colon && words_match(own, colon + 1)) {
            text_free(&known);
            return *each;
        }
        text_separate(&known, ", ");
        text_add(&known, "%s:%s", word_tidy(&faults->arena, path), own);
    }
    if (*set) {
        fault(faults, "name one of the file's procedures: %s",
              known.length > 0 ? known.bytes : "it has none");
    }
    text_free(&known);
    return NULL;
}
