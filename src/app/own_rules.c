#include "app/own_rules.h"

#include "app/routes.h"
#include "base/hash.h"
#include "files/rule_files.h"
#include "files/shipped.h"

#include <inttypes.h>
#include <stdlib.h>

#define KEY_PREFIX "lua-"

enum { KEPT = 16 };

struct OwnRules {
    Mutex lock;
    struct KeptRules {
        uint64_t hash;
        const RuleSet *set;
    } latest[KEPT];
    int next;
};

OwnRules *own_rules_new(void) {
    OwnRules *own = memory_zeroed(1, sizeof *own);
    mutex_init(&own->lock);
    return own;
}

void own_rules_free(OwnRules *own) {
    for (int i = 0; i < KEPT; i++) {
        script_release(own->latest[i].set);
    }
    mutex_destroy(&own->lock);
    free(own);
}

static const char *key_of(uint64_t hash, Arena *arena) {
    return arena_format(arena, KEY_PREFIX "%016" PRIx64, hash);
}

static const RuleSet *find_kept(ApiRequest *request, const char *key) {
    OwnRules *own = request->app->own_rules;
    const RuleSet *found = NULL;
    mutex_lock(&own->lock);
    for (int i = 0; i < KEPT && !found; i++) {
        if (own->latest[i].set && strcmp(key_of(own->latest[i].hash, &request->arena), key) == 0) {
            found = script_hold(own->latest[i].set);
        }
    }
    mutex_unlock(&own->lock);
    return found;
}

const RuleSet *rules_named(ApiRequest *request, const char *name) {
    if (strncmp(name, KEY_PREFIX, strlen(KEY_PREFIX)) != 0) {
        return script_hold(find_rule_set(name, (Origin){.file = "rules"}, &request->faults));
    }
    const RuleSet *set = find_kept(request, name);
    if (!set) {
        fault(&request->faults, "those rules are no longer here; send them again");
    }
    return set;
}

void post_rule_file(ApiRequest *request) {
    const char *text = request_string(request, "text");
    if (!text) {
        fault(&request->faults, "give the `text` of a rule file");
        return;
    }
    uint64_t hash = hash_string(0, text);
    const char *key = key_of(hash, &request->arena);
    const RuleSet *set = find_kept(request, key);
    if (!set && (set = script_load("the rules", text, &request->faults))) {
        OwnRules *own = request->app->own_rules;
        mutex_lock(&own->lock);
        const RuleSet *oldest = own->latest[own->next].set;
        own->latest[own->next] = (struct KeptRules){hash, script_hold(set)};
        own->next = (own->next + 1) % KEPT;
        mutex_unlock(&own->lock);
        script_release(oldest);
    }
    if (set) {
        answer_json(request, JSON_OBJECT({"rules", json_text(key)}));
        script_release(set);
    }
}
