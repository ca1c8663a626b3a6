#include "files/shipped.h"

#include "script/script.h"

#include <pthread.h>

enum { MOST_RULE_SETS = 32 };
static const RuleSet *all_rule_sets[MOST_RULE_SETS + 1];

// They are kept for good.
static void list_rule_sets(void) {
    int count = 0;
    for (; compiled_rule_sets[count]; count++) {
        all_rule_sets[count] = compiled_rule_sets[count];
    }
    for (const ShippedFile *file = shipped_scripts; file->name && count < MOST_RULE_SETS; file++) {
        Faults none = {0};
        const char *name = arena_format(&none.arena, "%s" SCRIPT_SUFFIX, file->name);
        all_rule_sets[count] = script_load(name, file->text, &none);
        count += all_rule_sets[count] != NULL;
        faults_free(&none);
    }
}

const RuleSet *const *rule_sets(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, list_rule_sets);
    return all_rule_sets;
}

const ShippedFile *shipped_file(const ShippedFile *files, const char *name) {
    while (files->name && !words_match(files->name, name)) {
        files++;
    }
    return files->name ? files : NULL;
}

static void refuse(const char *what, const char *name, Strings known, Origin origin,
                   Faults *faults) {
    Text hint = {0};
    word_suggest(&hint, name, known.at, known.count);
    fault_at(faults, origin, "there is no %s called '%s'%s", what, word_tidy(&faults->arena, name),
             text_string(&hint));
    text_free(&hint);
}

const ShippedFile *find_scenario(const char *name, Faults *faults) {
    const ShippedFile *found = shipped_file(shipped_scenarios, name);
    if (!found) {
        Strings names = {0};
        for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
            LIST_ADD(&faults->arena, names, file->name);
        }
        refuse("shipped scenario", name, names, (Origin){0}, faults);
    }
    return found;
}

const RuleSet *find_rule_set(const char *id, Origin origin, Faults *faults) {
    // Most commands are spared the reading of any Lua.
    for (const RuleSet *const *set = compiled_rule_sets; *set; set++) {
        if (words_match((*set)->id, id)) {
            return *set;
        }
    }
    Strings ids = {0};
    for (const RuleSet *const *set = rule_sets(); *set; set++) {
        if (words_match((*set)->id, id)) {
            return *set;
        }
        LIST_ADD(&faults->arena, ids, (*set)->id);
    }
    refuse("rule set", id, ids, origin, faults);
    return NULL;
}

const Procedure *find_procedure(const char *name, const RuleSet **set, Faults *faults) {
    Strings names = {0};
    for (const RuleSet *const *owner = rule_sets(); *owner; owner++) {
        for (const Procedure *const *each = (*owner)->procedures; *each; each++) {
            if (words_match((*each)->name, name)) {
                *set = *owner;
                return *each;
            }
            LIST_ADD(&faults->arena, names, (*each)->name);
        }
    }
    refuse("procedure", name, names, (Origin){0}, faults);
    return NULL;
}
