#include "game/editions.h"

#include <string.h>

enum { MOST_EDITIONS = 256, MOST_SETTINGS = 1000 };

// One value that an event sets.
typedef struct Setting {
    const char *path; // with no "rules." before it
    const Node *value;
    int change;
    int first_with_path, first_alike; // among the settings
} Setting;

typedef struct Maker {
    Game *game;
    const Binder *binder;
    Arena scratch;
    LIST(Setting) settings;
    int changes;
    // For each edition: at each `first_with_path`, the setting in force plus one, or 0.
    LIST(int *) in_force;
} Maker;

// Reading

static bool is_within(Arena *arena, const char *path, const char *outer) {
    size_t length = strlen(outer);
    return strlen(path) >= length && (!path[length] || path[length] == '.') &&
           words_match(arena_substring(arena, path, length), outer);
}

static bool is_fixed(Maker *maker, const char *path) {
    for (const char *const *fixed = maker->game->book.set->fixed_values; *fixed; fixed++) {
        if (is_within(&maker->scratch, path, *fixed) || is_within(&maker->scratch, *fixed, path)) {
            return true;
        }
    }
    return false;
}

static void add_setting(Maker *maker, const char *path, const Node *value) {
    int index = maker->settings.count;
    Setting setting = {path, value, maker->changes, index, index};
    for (int i = index - 1; i >= 0; i--) {
        const Setting *other = &maker->settings.at[i];
        if (words_match(other->path, path)) {
            setting.first_with_path = i;
            if (value->text && other->value->text && strcmp(value->text, other->value->text) == 0) {
                setting.first_alike = i;
            }
        }
    }
    LIST_ADD(&maker->scratch, maker->settings, setting);
}

static void read_settings(Maker *maker, const char *outer, const Node *map) {
    Faults *faults = maker->binder->faults;
    Arena *arena = maker->binder->arena;
    EACH (child, map->children) {
        const char *path = arena_format(arena, "%s%s%s", outer, *outer ? "." : "", (*child)->key);
        if (is_within(&maker->scratch, path, "rules")) {
            path += strlen("rules") + (path[strlen("rules")] == '.');
        }
        if (maker->settings.count > MOST_SETTINGS) {
            return;
        }
        if ((*child)->kind == NODE_MAP) {
            read_settings(maker, path, *child);
        } else if (!*path || (*child)->kind == NODE_EMPTY) {
            fault_at(faults, (*child)->key_origin,
                     "set: expected the path of a rule value, and a value");
        } else if (is_fixed(maker, path)) {
            fault_at(faults, (*child)->key_origin,
                     "set: rules.%s cannot change once the game has begun; change it under "
                     "'house_rules'",
                     word_tidy(arena, path));
        } else {
            add_setting(maker, path, *child);
        }
    }
}

static void read_effect(Maker *maker, EventEffect *effect) {
    const RuleSet *set = maker->game->book.set;
    if (!set->fixed_values) {
        bind_fault(maker->binder, &effect->set, "no value of the %s rules can be set in play",
                   set->id);
        return;
    }
    if (effect->set->children.count == 0) {
        bind_fault(maker->binder, &effect->set, "'set' names no rule value");
    }
    bool had_room = maker->settings.count <= MOST_SETTINGS;
    read_settings(maker, "", effect->set);
    if (had_room && maker->settings.count > MOST_SETTINGS) {
        bind_fault(maker->binder, &effect->set, "the events may set at most 1,000 values in all");
    }
    effect->change = maker->changes++;
}

// Binding

// Scenarios and states know a weapon, say, by its place among the names.
static bool has_same_names(const Catalog *edition, const Catalog *first) {
    EACH (space, edition->spaces) {
        if (space->names.count != catalog_count(first, space->title)) {
            return false;
        }
        for (int i = 0; i < space->names.count; i++) {
            if (!space->names.at[i].text ||
                catalog_find(first, space->title, space->names.at[i].text) != i) {
                return false;
            }
        }
    }
    return true;
}

static void bind_edition(Maker *maker, Rulebook *book, const int *in_force, Origin origin) {
    const Rulebook *first = &maker->game->book;
    Faults *faults = maker->binder->faults;
    int errors = faults->errors;
    rulebook_init(book, first->set);
    Node *changes = node_new(&book->arena, NODE_MAP, origin);
    for (int i = 0; i < maker->settings.count; i++) {
        if (in_force[i] > 0) {
            const Setting *setting = &maker->settings.at[in_force[i] - 1];
            Node *value = node_copy(&book->arena, setting->value);
            value->key_quoted = false;
            node_append(&book->arena, changes, setting->path, value);
        }
    }
    Node *document = node_copy(&book->arena, first->document);
    node_overlay(&book->arena, document, changes, faults);
    rulebook_bind(book, document, faults);
    if (faults->errors == errors && !has_same_names(&book->catalog, &first->catalog)) {
        fault_at(faults, origin,
                 "set: an event can change a value, but cannot add or rename a row");
    }
}

static int add_edition(Maker *maker, Rulebook *book, const int *in_force) {
    Arena *arena = maker->binder->arena;
    int *kept = arena_copy(&maker->scratch, in_force, sizeof(int) * (size_t)maker->settings.count);
    LIST_ADD(&maker->scratch, maker->in_force, kept);
    LIST_ADD(arena, maker->game->editions, (Edition){book, ARENA_NEW(arena, int, maker->changes)});
    return maker->in_force.count - 1;
}

// The edition that a change makes of another, which is added if it is new. NONE past the limit.
static int edition_after(Maker *maker, int from, int change) {
    int in_force[MOST_SETTINGS];
    size_t size = sizeof(int) * (size_t)maker->settings.count;
    Origin origin = {0};
    memcpy(in_force, maker->in_force.at[from], size);
    EACH (setting, maker->settings) {
        if (setting->change == change) {
            in_force[setting->first_with_path] = setting->first_alike + 1;
            origin = setting->value->key_origin;
        }
    }
    for (int i = 0; i < maker->in_force.count; i++) {
        if (memcmp(maker->in_force.at[i], in_force, size) == 0) {
            return i;
        }
    }
    if (maker->in_force.count == MOST_EDITIONS) {
        fault_at(maker->binder->faults, origin,
                 "set: the events could combine their values in over %d ways; have fewer of them "
                 "set different values",
                 MOST_EDITIONS);
        return NONE;
    }
    Rulebook *book = ARENA_NEW(maker->binder->arena, Rulebook, 1);
    bind_edition(maker, book, in_force, origin);
    return add_edition(maker, book, in_force);
}

// Each change is tried alone before any two together, so that a fault is reported once.
static void add_editions(Maker *maker) {
    Game *game = maker->game;
    int errors = maker->binder->faults->errors;
    add_edition(maker, &game->book, ARENA_NEW(&maker->scratch, int, maker->settings.count));
    for (int from = 0; from < game->editions.count && maker->binder->faults->errors == errors;
         from++) {
        for (int change = 0; change < maker->changes; change++) {
            int next = edition_after(maker, from, change);
            if (next == NONE) {
                return;
            }
            game->editions.at[from].next[change] = next;
        }
    }
}

void make_editions(Game *game, const Binder *binder) {
    Maker maker = {game, binder};
    int errors = binder->faults->errors;
    EACH (event, game->scenario->events) {
        EACH_EFFECT (effect, event) {
            if (effect->set) {
                read_effect(&maker, effect);
            }
        }
    }
    if (maker.changes > 0 && binder->faults->errors == errors) {
        add_editions(&maker);
    }
    arena_free(&maker.scratch);
}

void free_editions(Game *game) {
    for (int i = 1; i < game->editions.count; i++) {
        rulebook_free(game->editions.at[i].book);
    }
}
