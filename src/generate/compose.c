#include "generate/compose.h"

#include "base/hash.h"
#include "files/rule_files.h"
#include "generate/layout.h"
#include "generate/own_roster.h"

enum { MOST_TWISTS = 2 };

typedef SHORT_LIST(const Passage *, 2 + MOST_TWISTS) Chosen;

static Chosen choose_passages(const Recipe *recipe) {
    const Passage *mission = recipe->mission;
    Chosen chosen = {2, {&recipe->tables->common, mission}};
    int count = 1 + shuffled_index(recipe->seed, hash_string(0, "how many twists"), MOST_TWISTS, 0);
    for (int i = 0; i < min_int(count, mission->twists.count); i++) {
        int drawn =
            shuffled_index(recipe->seed, hash_string(0, "twists"), mission->twists.count, i);
        chosen.at[chosen.count++] = &recipe->tables->twists.at[mission->twists.at[drawn]];
    }
    return chosen;
}

static Filler begin_filling(const Recipe *recipe, Chosen chosen, Arena *arena, Faults *faults) {
    Filler filler = {arena, faults, recipe->seed, recipe->size, .roster = recipe->roster};
    EACH (passage, chosen) {
        if ((*passage)->words) {
            LIST_ADD(arena, filler.words, (*passage)->words);
        }
    }
    return filler;
}

// Maps merge, lists and briefings grow, the sides pair off in order, and anything else is replaced.
static void merge(Arena *arena, Node *base, Node *more) {
    const char *key = base->key ? base->key : "";
    if (base->kind == NODE_SCALAR && more->kind == NODE_SCALAR && words_match(key, "briefing")) {
        base->text = arena_format(arena, "%s %s", base->text, more->text);
    } else if (base->kind != more->kind || base->kind == NODE_SCALAR) {
        *base = *more;
    } else {
        for (int i = 0; i < more->children.count; i++) {
            Node *child = more->children.at[i];
            Node *own = child->key ? node_child(base, child->key)
                        : words_match(key, "sides") && i < base->children.count
                            ? base->children.at[i]
                            : NULL;
            if (own) {
                merge(arena, own, child);
            } else {
                node_append(arena, base, child->key, child);
            }
        }
    }
}

bool recipe_set_dials(Recipe *recipe, Arena *arena, Faults *faults) {
    Filler filler = begin_filling(recipe, choose_passages(recipe), arena, faults);
    const Node *const layers[] = {recipe->tables->common.dials, recipe->mission->dials,
                                  recipe->roster ? recipe->tables->roster_dials : NULL};
    Node *dials = node_new(arena, NODE_MAP, (Origin){0});
    for (int i = 0; i < COUNT_OF(layers); i++) {
        if (layers[i]) {
            merge(arena, dials, fill_in(&filler, layers[i], hash_string(0, "dials")));
        }
    }
    return !filler.has_failed && dials_read(&recipe->dials, dials, arena, faults);
}

static Node *words_of_dials(const Dials *dials, Arena *arena) {
    Node *words = node_new(arena, NODE_MAP, (Origin){0});
    EACH (dial, dials->all) {
        node_append(arena, words, dial->name,
                    node_scalar(arena, arena_format(arena, "%d", dial_value(dial)), (Origin){0}));
    }
    return words;
}

static bool is_ground(const Node *member) {
    return words_match(member->key, "table") || words_match(member->key, "terrain");
}

// The ground is filled in apart from the rest, which may then say where things are.
static Node *fill_passages(Filler *filler, Chosen chosen, bool wants_ground) {
    Arena *arena = filler->arena;
    Node *whole = node_new(arena, NODE_MAP, (Origin){0});
    EACH (passage, chosen) {
        const Node *scenario = (*passage)->scenario;
        if (!scenario) {
            continue;
        }
        Node *part = node_new(arena, NODE_MAP, scenario->origin);
        EACH (member, scenario->children) {
            if (is_ground(*member) == wants_ground) {
                LIST_ADD(arena, part->children, *member);
            }
        }
        Node *filled =
            fill_in(filler, part, hash_string(0, (*passage)->name ? (*passage)->name : ""));
        if (filled->kind == NODE_MAP) {
            whole->origin = whole->origin.file ? whole->origin : scenario->origin;
            merge(arena, whole, filled);
        }
    }
    return whole;
}

// A user's own rules go into the scenario, so that it can be played from any folder.
static void name_rules(Node *scenario, const RuleSet *set, Arena *arena) {
    bool is_shipped = rule_set_is_shipped(set);
    const char *name = is_shipped ? set->id : arena_format(arena, "%s" SCRIPT_SUFFIX, set->id);
    node_append(arena, scenario, "rules", node_scalar(arena, name, scenario->origin));
    if (!is_shipped) {
        node_append(arena, scenario, SCRIPT_TEXT_KEY,
                    node_scalar(arena, set->source, scenario->origin));
    }
}

// Those named come first, and then the rest as they were.
static void put_first(Node *map, const char *const *keys, Arena *arena) {
    Node *sorted = node_new(arena, NODE_MAP, map->origin);
    for (; *keys; keys++) {
        Node *member = node_take(map, *keys);
        if (member) {
            LIST_ADD(arena, sorted->children, member);
        }
    }
    node_fill(arena, sorted, map);
    map->children = map->kind == NODE_MAP ? sorted->children : map->children;
}

Node *compose_scenario(const Recipe *recipe, Arena *arena, Faults *faults) {
    Chosen chosen = choose_passages(recipe);
    Filler filler = begin_filling(recipe, chosen, arena, faults);
    Layout layout = layout_begin(recipe->seed, arena, faults);
    LIST_ADD(arena, filler.words, layout_edges(&layout));
    LIST_ADD(arena, filler.words, words_of_dials(&recipe->dials, arena));
    Node *ground = fill_passages(&filler, chosen, true);
    filler.whereabouts = filler.has_failed ? NULL : layout_ground(&layout, ground);
    if (!filler.whereabouts) {
        return NULL;
    }
    Node *scenario = fill_passages(&filler, chosen, false);
    layout_places(&layout, scenario);
    Node *sides = node_child(scenario, "sides");
    if (sides && recipe->roster) {
        make_way_for_roster(scenario, sides, recipe->roster, arena);
    }
    for (int i = 0; sides && i < sides->children.count; i++) {
        put_first(sides->children.at[i], KEYS("name", "edge", "briefing"), arena);
    }
    merge(arena, scenario, ground);
    name_rules(scenario, recipe->tables->set, arena);
    put_first(scenario,
              KEYS("rules", "title", "briefing", "table", "terrain", "sides", "objectives", "tasks",
                   "events"),
              arena);
    return faults->errors == 0 ? scenario : NULL;
}
