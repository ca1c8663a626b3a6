#include "generate/tables.h"

#include "base/bind.h"
#include "files/document.h"
#include "files/shipped.h"

#include <string.h>

enum { MOST_ROSTER_DROPS = 100 };

typedef struct Settings {
    const char *rules;
    int fair_score;
    Strings roster_drops;
} Settings;

static const Field settings_fields[] = {
    FIELD(Settings, rules, AS_TEXT),
    FIELD(Settings, fair_score, AS_INT(10, 90), .fallback = "50"),
    LIST_FIELD(Settings, roster_drops, MOST_ROSTER_DROPS, AS_TEXT, .optional = true),
};

bool check_keys(const Node *node, const char *const *keys, Faults *faults) {
    if (node->kind != NODE_MAP) {
        return fault_at(faults, node->origin, "expected keys, such as '%s'", keys[0]);
    }
    int errors = faults->errors;
    EACH (child, node->children) {
        if (word_find(keys, (*child)->key) == NONE) {
            Text hint = {0};
            word_suggest(&hint, (*child)->key, keys, word_count(keys));
            fault_at(faults, (*child)->key_origin, "there is no key '%s' here%s",
                     word_tidy(&faults->arena, (*child)->key), text_finish(&hint, &faults->arena));
        }
    }
    return faults->errors == errors;
}

int passage_find(Passages passages, const char *name, const char *noun, Origin origin,
                 Faults *faults) {
    Strings names = {0};
    EACH (passage, passages) {
        if (words_match(passage->name, name)) {
            return (int)(passage - passages.at);
        }
        LIST_ADD(&faults->arena, names, passage->name);
    }
    Text hint = {0};
    word_suggest(&hint, name, names.at, names.count);
    fault_at(faults, origin, "there is no %s called '%s'%s", noun, word_tidy(&faults->arena, name),
             text_finish(&hint, &faults->arena));
    return NONE;
}

// Takes it out of its parent. NULL if it is not there, or after a fault.
static Node *take_map(Node *parent, const char *key, Faults *faults) {
    Node *map = node_take(parent, key);
    if (map && map->kind != NODE_MAP) {
        fault_at(faults, map->origin, "%s: expected keys, each with its value", key);
        return NULL;
    }
    return map;
}

static Passage read_passage(Node *node, Faults *faults) {
    const Node *summary = node_child(node, "summary");
    Passage passage = {node->key, summary && summary->text ? summary->text : ""};
    passage.words = take_map(node, "words", faults);
    passage.dials = take_map(node, "dials", faults);
    passage.scenario = take_map(node, "scenario", faults);
    return passage;
}

// A mission that names no twists may have any.
static void read_suitable_twists(Passage *mission, const Node *names, Passages twists, Arena *arena,
                                 Faults *faults) {
    if (!names) {
        for (int i = 0; i < twists.count; i++) {
            LIST_ADD(arena, mission->twists, i);
        }
    } else if (names->kind != NODE_LIST) {
        fault_at(faults, names->origin, "twists: expected a list of their names");
    } else {
        EACH (name, names->children) {
            const char *text = (*name)->text ? (*name)->text : "";
            LIST_ADD(arena, mission->twists,
                     passage_find(twists, text, "twist", (*name)->origin, faults));
        }
    }
}

static void read_passages(Tables *tables, Node *document, Arena *arena, Faults *faults) {
    tables->common = read_passage(document, faults);
    const Node *twists = take_map(document, "twists", faults);
    for (int i = 0; twists && i < twists->children.count; i++) {
        Node *node = twists->children.at[i];
        check_keys(node, KEYS("scenario", "words"), faults);
        LIST_ADD(arena, tables->twists, read_passage(node, faults));
    }
    const Node *missions = take_map(document, "missions", faults);
    for (int i = 0; missions && i < missions->children.count; i++) {
        Node *node = missions->children.at[i];
        check_keys(node, KEYS("scenario", "summary", "words", "dials", "twists"), faults);
        Passage mission = read_passage(node, faults);
        read_suitable_twists(&mission, node_child(node, "twists"), tables->twists, arena, faults);
        LIST_ADD(arena, tables->missions, mission);
    }
    if (tables->missions.count == 0) {
        fault_at(faults, document->origin, "the tables need at least one of their 'missions'");
    }
}

static void read_settings(Tables *tables, const Node *document, Arena *arena, Faults *faults) {
    Settings settings = {0};
    Binder binder = {arena, &(Catalog){0}, faults};
    if (bind_record(&binder, RECORD_OF(Settings, settings_fields), document, &settings, "") &&
        !words_match(settings.rules, tables->set->id)) {
        fault_at(faults, node_child(document, "rules")->origin, "these tables are for %s, not %s",
                 word_tidy(arena, settings.rules), tables->set->id);
    }
    tables->fair_score = settings.fair_score;
    tables->roster_drops = settings.roster_drops;
}

const char *tables_shipped(const RuleSet *set, Faults *faults) {
    const ShippedFile *file = shipped_file(shipped_missions, set->id);
    if (file) {
        return file->text;
    }
    Text others = {0};
    for (file = shipped_missions; file->name; file++) {
        text_separate(&others, file[1].name ? ", " : " and ");
        text_add(&others, "%s", file->name);
    }
    fault(faults, "%s has no tables of missions, as %s have; give your own with --tables", set->id,
          text_finish(&others, &faults->arena));
    return NULL;
}

static Node *parse_shipped(const RuleSet *set, Arena *arena, Faults *faults) {
    const char *text = tables_shipped(set, faults);
    const char *name = arena_format(arena, "the %s tables", set->id);
    return text ? document_parse(arena, name, text, strlen(text), ALL_HOUSE, faults) : NULL;
}

const Tables *tables_read(const RuleSet *set, const char *path, Arena *arena, Faults *faults) {
    int errors = faults->errors;
    Node *document = path ? document_read(arena, path, faults) : parse_shipped(set, arena, faults);
    if (!document || !check_keys(document,
                                 KEYS("rules", "fair_score", "roster_drops", "roster_dials",
                                      "words", "dials", "scenario", "missions", "twists"),
                                 faults)) {
        return NULL;
    }
    Tables *tables = ARENA_NEW(arena, Tables, 1);
    *tables =
        (Tables){set, path != NULL, .roster_dials = take_map(document, "roster_dials", faults)};
    read_passages(tables, document, arena, faults);
    read_settings(tables, document, arena, faults);
    return faults->errors == errors ? tables : NULL;
}
