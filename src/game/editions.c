#include "game/editions.h"

#include <string.h>

// Editions with the same values share a book. The memo's keys have 12 bits for an edition.
enum { MOST_BOOKS = 256, MOST_EDITIONS = 4096, MOST_SETTINGS = 1000 };

// One value that an event sets.
typedef struct Setting {
    const char *path; // with no "rules." before it
    const Node *value;
    int change;
    int first_with_path, first_alike; // among the settings
} Setting;

typedef struct Book {
    Rulebook *rulebook;
    int *in_force; // at each `first_with_path`, the setting in force plus one, or 0
} Book;

// Changes at fixed turns come in a known order, so only the others multiply. An edition is
// therefore a book, and how many of that timetable have been made.
typedef struct Stage {
    int book, made;
} Stage;

typedef struct Maker {
    Game *game;
    const Binder *binder;
    Arena scratch;
    LIST(Setting) settings;
    LIST(int) turns; // for each change: its fixed turn, or NONE
    LIST(Book) books;
    LIST(Stage) stages; // for each edition
} Maker;

// Reading

// Whether one path lies within the other. A * in the second stands for any one step.
static bool paths_overlap(Arena *arena, const char *path, const char *pattern) {
    while (*path && *pattern) {
        const char *step = arena_substring(arena, path, strcspn(path, "."));
        const char *wanted = arena_substring(arena, pattern, strcspn(pattern, "."));
        if (strcmp(wanted, "*") != 0 && !words_match(step, wanted)) {
            return false;
        }
        path += strlen(step) + (path[strlen(step)] == '.');
        pattern += strlen(wanted) + (pattern[strlen(wanted)] == '.');
    }
    return true;
}

static bool is_fixed(Maker *maker, const char *path) {
    for (const char *const *fixed = maker->game->book.set->fixed_values; *fixed; fixed++) {
        if (paths_overlap(&maker->scratch, path, *fixed)) {
            return true;
        }
    }
    return false;
}

static void add_setting(Maker *maker, const char *path, const Node *value) {
    int index = maker->settings.count;
    Setting setting = {path, value, maker->turns.count, index, index};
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
        if (paths_overlap(&maker->scratch, path, "rules")) {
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

static void read_effect(Maker *maker, const ScenarioEvent *event, EventEffect *effect) {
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
    bool is_fixed_in_time = event_is_timed(event) && event_is_certain(event) &&
                            event->every == NONE && effect == &event->effect;
    effect->change = maker->turns.count;
    LIST_ADD(&maker->scratch, maker->turns, is_fixed_in_time ? event->at.plus : NONE);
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

static void bind_book(Maker *maker, Rulebook *book, const int *in_force, Origin origin) {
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

static int add_book(Maker *maker, Rulebook *rulebook, const int *in_force) {
    Book book = {rulebook, arena_copy(&maker->scratch, in_force,
                                      sizeof(int) * (size_t)maker->settings.count)};
    LIST_ADD(&maker->scratch, maker->books, book);
    return maker->books.count - 1;
}

// Each of these two adds what it does not find, and gives NONE past its limit.

static int book_after(Maker *maker, int from, int change, Origin origin) {
    int in_force[MOST_SETTINGS];
    size_t size = sizeof(int) * (size_t)maker->settings.count;
    memcpy(in_force, maker->books.at[from].in_force, size);
    EACH (setting, maker->settings) {
        if (setting->change == change) {
            in_force[setting->first_with_path] = setting->first_alike + 1;
        }
    }
    for (int i = 0; i < maker->books.count; i++) {
        if (memcmp(maker->books.at[i].in_force, in_force, size) == 0) {
            return i;
        }
    }
    if (maker->books.count == MOST_BOOKS) {
        return NONE;
    }
    Rulebook *rulebook = ARENA_NEW(maker->binder->arena, Rulebook, 1);
    bind_book(maker, rulebook, in_force, origin);
    return add_book(maker, rulebook, in_force);
}

static int edition_at(Maker *maker, Stage stage) {
    for (int i = 0; i < maker->stages.count; i++) {
        if (maker->stages.at[i].book == stage.book && maker->stages.at[i].made == stage.made) {
            return i;
        }
    }
    if (stage.book == NONE || maker->stages.count == MOST_EDITIONS) {
        return NONE;
    }
    Arena *arena = maker->binder->arena;
    Edition edition = {maker->books.at[stage.book].rulebook,
                       ARENA_NEW(arena, int, maker->turns.count)};
    LIST_ADD(arena, maker->game->editions, edition);
    LIST_ADD(&maker->scratch, maker->stages, stage);
    return maker->stages.count - 1;
}

// How many changes come before this one on the timetable, or NONE if it is not on it.
static int place_on_timetable(const Maker *maker, int change) {
    const int *turns = maker->turns.at;
    int before = 0;
    for (int i = 0; i < maker->turns.count; i++) {
        before += turns[i] != NONE &&
                  (turns[i] < turns[change] || (turns[i] == turns[change] && i < change));
    }
    return turns[change] == NONE ? NONE : before;
}

static Origin origin_of(const Maker *maker, int change) {
    Origin origin = {0};
    EACH (setting, maker->settings) {
        origin = setting->change == change ? setting->value->key_origin : origin;
    }
    return origin;
}

// A change is out of its order only in a guess that has lost an earlier one, and then does nothing.
static bool add_change(Maker *maker, int from, int change, int place) {
    Stage stage = maker->stages.at[from];
    int next = from;
    if (place == NONE || place == stage.made) {
        int book = book_after(maker, stage.book, change, origin_of(maker, change));
        next = edition_at(maker, (Stage){book, stage.made + (place != NONE)});
    }
    maker->game->editions.at[from].next[change] = next;
    return next != NONE ||
           fault_at(maker->binder->faults, origin_of(maker, change),
                    "set: the events could combine their values in over %d ways; give more of them "
                    "a fixed turn, or have fewer set different values",
                    MOST_BOOKS);
}

// It stops at the first edition that leads to a fault, so that a fault is reported once.
static void add_editions(Maker *maker) {
    Game *game = maker->game;
    const Faults *faults = maker->binder->faults;
    int errors = faults->errors;
    int *places = ARENA_NEW(&maker->scratch, int, maker->turns.count);
    for (int change = 0; change < maker->turns.count; change++) {
        places[change] = place_on_timetable(maker, change);
    }
    add_book(maker, &game->book, ARENA_NEW(&maker->scratch, int, maker->settings.count));
    edition_at(maker, (Stage){0, 0});
    for (int from = 0; from < game->editions.count && faults->errors == errors; from++) {
        for (int change = 0; change < maker->turns.count; change++) {
            if (!add_change(maker, from, change, places[change])) {
                return;
            }
        }
    }
}

void make_editions(Game *game, const Binder *binder) {
    Maker maker = {game, binder};
    int errors = binder->faults->errors;
    EACH (event, game->scenario->events) {
        EACH_EFFECT (effect, event) {
            if (effect->set) {
                read_effect(&maker, event, effect);
            }
        }
    }
    if (maker.turns.count > 0 && binder->faults->errors == errors) {
        add_editions(&maker);
    }
    arena_free(&maker.scratch);
}

void free_editions(Game *game) {
    EACH (edition, game->editions) {
        // A book that is shared is empty the second time.
        if (edition->book != &game->book) {
            rulebook_free(edition->book);
        }
    }
}
