#include "base/node.h"

#include "base/units.h"

#include <string.h>

enum { DEEPEST_PATH = 32 };

const char *const source_words[] = {"printed", "ruling", "house", NULL};

Node *node_new(Arena *arena, NodeKind kind, Origin origin) {
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){.kind = kind, .origin = origin, .key_origin = origin, .source = SOURCE_HOUSE};
    return node;
}

Node *node_scalar(Arena *arena, const char *text, Origin origin) {
    Node *node = node_new(arena, NODE_SCALAR, origin);
    node->text = text;
    return node;
}

void node_append(Arena *arena, Node *parent, const char *key, Node *child) {
    child->key = key;
    LIST_ADD(arena, parent->children, child);
}

Node *node_copy(Arena *arena, const Node *node) {
    Node *copy = arena_copy(arena, node, sizeof *node);
    copy->text = arena_string(arena, node->text);
    copy->key = arena_string(arena, node->key);
    copy->children.at = NULL;
    copy->children.count = 0;
    EACH (child, node->children) {
        Node *own = node_copy(arena, *child);
        LIST_ADD(arena, copy->children, own);
    }
    return copy;
}

Node *node_child(const Node *map, const char *key) {
    for (int i = 0; map && map->kind == NODE_MAP && i < map->children.count; i++) {
        if (words_match(map->children.at[i]->key, key)) {
            return map->children.at[i];
        }
    }
    return NULL;
}

Node *node_take(Node *map, const char *key) {
    Node *taken = node_child(map, key);
    int kept = 0;
    for (int i = 0; taken && i < map->children.count; i++) {
        if (map->children.at[i] != taken) {
            map->children.at[kept++] = map->children.at[i];
        }
    }
    if (taken) {
        map->children.count = kept;
    }
    return taken;
}

Node *node_from_pairs(Arena *arena, const char *const *words, int count, Origin origin) {
    Node *map = node_new(arena, NODE_MAP, origin);
    for (int i = 0; i < count; i++) {
        size_t length = strcspn(words[i], "=");
        const char *value = words[i][length] ? words[i] + length + 1 : "yes";
        node_append(arena, map, arena_substring(arena, words[i], length),
                    node_scalar(arena, value, origin));
    }
    return map;
}

static Node *list_item(const Node *list, const char *name) {
    EACH (item, list->children) {
        const Node *own_name = node_child(*item, "name");
        if (own_name && own_name->text && words_match(own_name->text, name)) {
            return *item;
        }
    }
    int place;
    bool numbered = parse_int(name, &place) && place >= 1 && place <= list->children.count;
    return numbered ? list->children.at[place - 1] : NULL;
}

static void refuse_item(Arena *arena, const Node *list, const char *name, Origin origin,
                        Faults *faults) {
    Strings names = {0};
    EACH (item, list->children) {
        const Node *own_name = node_child(*item, "name");
        if (own_name && own_name->text) {
            LIST_ADD(arena, names, own_name->text);
        }
    }
    Text hint = {0};
    word_suggest(&hint, name, names.at, names.count);
    fault_at(faults, origin, "'%s' has no item '%s' (it has %d, counted from 1)%s",
             list->key ? list->key : "the list", word_tidy(arena, name), list->children.count,
             text_finish(&hint, arena));
}

// The child that one step of a path names. A map gains it if it is not there yet.
static Node *step_into(Arena *arena, Node *parent, const char *name, const Node *change,
                       Faults *faults) {
    if (parent->kind == NODE_LIST) {
        Node *item = list_item(parent, name);
        if (!item) {
            refuse_item(arena, parent, name, change->key_origin, faults);
        }
        return item;
    }
    if (parent->kind != NODE_MAP) {
        parent->kind = NODE_MAP;
        parent->origin = change->key_origin;
    }
    Node *child = node_child(parent, name);
    if (!child) {
        child = node_new(arena, NODE_EMPTY, change->key_origin);
        child->source = change->source;
        node_append(arena, parent, name, child);
    }
    return child;
}

static Node *follow_key(Arena *arena, Node *base, const Node *change, Faults *faults) {
    const char *path = change->key;
    Node *at = base;
    for (int depth = 0; at && depth < DEEPEST_PATH; depth++) {
        bool is_one_name = change->key_quoted || node_child(at, path);
        size_t length = is_one_name ? strlen(path) : strcspn(path, ".");
        at = step_into(arena, at, arena_substring(arena, path, length), change, faults);
        if (!path[length]) {
            return at;
        }
        path += length + 1;
    }
    if (at) {
        fault_at(faults, change->key_origin, "this path has over %d parts", DEEPEST_PATH);
    }
    return NULL;
}

void node_overlay(Arena *arena, Node *base, const Node *changes, Faults *faults) {
    if (changes->kind != NODE_MAP) {
        Node replaced = *changes;
        replaced.key = base->key;
        replaced.key_quoted = base->key_quoted;
        *base = replaced;
        return;
    }
    if (base->kind == NODE_EMPTY) {
        base->kind = NODE_MAP;
    }
    EACH (change, changes->children) {
        Node *target = follow_key(arena, base, *change, faults);
        if (target) {
            node_overlay(arena, target, *change, faults);
        }
    }
}

void node_fill(Arena *arena, Node *node, const Node *defaults) {
    if (node->kind != NODE_MAP || defaults->kind != NODE_MAP) {
        return;
    }
    EACH (given, defaults->children) {
        Node *own = node_child(node, (*given)->key);
        if (own) {
            node_fill(arena, own, *given);
        } else {
            LIST_ADD(arena, node->children, *given);
        }
    }
}
