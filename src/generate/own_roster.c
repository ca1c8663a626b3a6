#include "generate/own_roster.h"

#include <string.h>

// A tree that is made from JSON only borrows its text.
static void keep_text(Node *node, Origin origin, Arena *arena) {
    node->origin = origin;
    node->key = arena_string(arena, node->key);
    node->text = arena_string(arena, node->text);
    EACH (child, node->children) {
        keep_text(*child, origin, arena);
    }
}

const Node *roster_for_tables(const Tables *tables, RosterFile file, Arena *arena, Faults *faults) {
    const Field *list = roster_list(tables->set, NULL, faults);
    json_t *entries = list ? roster_import(file, tables->set, list, faults) : NULL;
    if (!entries) {
        return NULL;
    }
    Node *roster = node_from_json(arena, entries);
    keep_text(roster, (Origin){.file = file.name}, arena);
    json_decref(entries);
    EACH (entry, roster->children) {
        EACH (column, tables->roster_drops) {
            node_take(*entry, *column);
        }
    }
    return roster;
}

static bool is_players_own(const Node *roster, const Node *scalar) {
    EACH (entry, roster->children) {
        EACH (value, (*entry)->children) {
            if (*value == scalar) {
                return true;
            }
        }
    }
    return false;
}

static void rename_all(Node *node, const Node *roster, const char *old, const char *name) {
    if (node->kind == NODE_SCALAR && strcmp(node->text, old) == 0 &&
        !is_players_own(roster, node)) {
        node->text = name;
    }
    EACH (child, node->children) {
        rename_all(*child, roster, old, name);
    }
}

void make_way_for_roster(Node *scenario, const Node *node, const Node *roster, Arena *arena) {
    const Node *name = node_child(node, "name");
    for (int i = 0; name && name->kind == NODE_SCALAR && i < roster->children.count; i++) {
        const Node *taken = node_child(roster->children.at[i], "name");
        if (taken != name && words_match(taken->text, name->text)) {
            rename_all(scenario, roster, name->text, arena_format(arena, "Other %s", name->text));
        }
    }
    EACH (child, node->children) {
        make_way_for_roster(scenario, *child, roster, arena);
    }
}
