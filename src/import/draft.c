#include "import/draft.h"

#include "base/field_text.h"
#include "files/document.h"
#include "files/load.h"
#include "files/rule_files.h"
#include "files/shipped.h"

#include <string.h>

typedef struct Reader {
    Arena arena;
    const Catalog *catalog;
} Reader;

static json_t *as_written(const Node *node) {
    Decimal number;
    if (node->kind == NODE_EMPTY) {
        return json_null();
    }
    if (node->kind == NODE_SCALAR) {
        bool is_number = !node->quoted && parse_decimal(node->text, &number) &&
                         strcmp(spell_decimal(number).text, node->text) == 0;
        return is_number ? decimal_to_json(number) : string_to_json(node->text);
    }
    json_t *items = node->kind == NODE_MAP ? json_object() : json_array();
    EACH (child, node->children) {
        if (node->kind == NODE_MAP) {
            json_object_set_new(items, (*child)->key, as_written(*child));
        } else {
            json_array_append_new(items, as_written(*child));
        }
    }
    return items;
}

static json_t *read_map(Reader *reader, const Record *record, const Node *node);

static json_t *read_item(Reader *reader, const Field *field, const Node *node) {
    if (field->kind == FIELD_RECORD) {
        return read_map(reader, field->record, node);
    }
    node = field->kind == FIELD_POINT ? bind_as_point(&reader->arena, node) : node;
    if (node->kind != NODE_SCALAR) {
        return as_written(node);
    }
    void *item = arena_zeroed(&reader->arena, 1, field->size);
    Text why = {0};
    bool is_understood =
        field_parse(field, node->text, item, reader->catalog, &reader->arena, &why) &&
        !field_is_absent(field, item);
    text_free(&why);
    return is_understood ? item_to_json(field, item, reader->catalog) : string_to_json(node->text);
}

static json_t *read_field(Reader *reader, const Field *field, const Node *node) {
    if (field->shape == SHAPE_ONE) {
        return read_item(reader, field, node);
    }
    const Node *list = field->keys ? node : bind_as_list(&reader->arena, field, node);
    if (list->kind != NODE_LIST) {
        return as_written(node);
    }
    json_t *items = json_array();
    EACH (item, list->children) {
        json_array_append_new(items, read_item(reader, field, *item));
    }
    return items;
}

static json_t *read_map(Reader *reader, const Record *record, const Node *node) {
    if (node->kind != NODE_MAP) {
        return as_written(node);
    }
    json_t *object = json_object();
    EACH (child, node->children) {
        size_t offset = 0;
        const Field *field = record_find(record, (*child)->key, &offset);
        json_object_set_new(object, field ? field->name : (*child)->key,
                            field ? read_field(reader, field, *child) : as_written(*child));
    }
    return object;
}

// A user's own rules stay in the draft, as their text.
static json_t *read_draft(Reader *reader, const RuleSet *set, Node *document) {
    if (rule_set_is_shipped(set)) {
        node_take(document, SCRIPT_TEXT_KEY);
        reader->catalog = &shipped_book(set)->catalog;
        json_t *draft = read_map(reader, set->scenario, document);
        json_object_set_new(draft, "rules", json_string(set->id));
        return draft;
    }
    Rulebook book;
    Faults none = {0};
    load_rules(&book, set, NULL, &none);
    reader->catalog = &book.catalog;
    json_t *draft = read_map(reader, set->scenario, document);
    reader->catalog = NULL;
    rulebook_free(&book);
    faults_free(&none);
    return draft;
}

// Lua with faults must be opened to be mended. Any other Lua's scenarios have much the same keys.
static json_t *read_unsound_draft(Reader *reader, const Node *document) {
    Faults none = {0};
    const RuleSet *set = find_rule_set(shipped_scripts[0].name, (Origin){0}, &none);
    faults_free(&none);
    reader->catalog = &shipped_book(set)->catalog;
    return read_map(reader, set->scenario, document);
}

// JSON: Values
json_t *draft_read(const char *name, const char *yaml, size_t size, Faults *faults) {
    Reader reader = {0};
    int errors = faults->errors;
    json_t *draft = NULL;
    Node *document = document_parse(&reader.arena, name, yaml, size, ALL_HOUSE, faults);
    const Node *id = document ? node_child(document, "rules") : NULL;
    if (document && (!id || id->kind != NODE_SCALAR)) {
        fault_at(faults, document->origin,
                 "a scenario must name its rule set, as in 'rules: popup'");
    } else if (document && faults->errors == errors) {
        Faults of_lua = {0};
        bool has_lua = node_child(document, SCRIPT_TEXT_KEY) != NULL;
        const RuleSet *set =
            rule_set_of_scenario(document, NULL, &reader.arena, has_lua ? &of_lua : faults);
        draft = set       ? read_draft(&reader, set, document)
                : has_lua ? read_unsound_draft(&reader, document)
                          : NULL;
        script_release(set);
        faults_free(&of_lua);
    }
    arena_free(&reader.arena);
    return draft;
}

const char *draft_heading(const RuleSet *set, Arena *arena) {
    Text yaml = {0};
    text_add(&yaml, "rules: %s\n", set->id);
    if (!rule_set_is_shipped(set)) {
        Node *holder = node_new(arena, NODE_MAP, (Origin){0});
        node_append(arena, holder, SCRIPT_TEXT_KEY, node_scalar(arena, set->source, (Origin){0}));
        document_write(holder, ALL_HOUSE, &yaml);
    }
    return text_finish(&yaml, arena);
}

// JSON: Values
json_t *draft_start(const RuleSet *set) {
    Text yaml = {0};
    Faults none = {0};
    text_add(&yaml, "%stitle: Untitled\ntable: {width: 36, depth: 36}\n%s",
             draft_heading(set, &none.arena), set->starter);
    json_t *draft = draft_read(set->id, yaml.bytes, yaml.length, &none);
    faults_free(&none);
    text_free(&yaml);
    return draft;
}

void draft_write(json_t *draft, Text *yaml) {
    Arena arena = {0};
    document_write(node_from_json(&arena, draft), ALL_HOUSE, yaml);
    arena_free(&arena);
}

static bool is_before(Origin a, Origin b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

const char *draft_path_at(const Node *document, Origin origin, Arena *arena) {
    Text path = {0};
    for (const Node *node = document; node;) {
        int found = NONE;
        for (int i = 0; i < node->children.count; i++) {
            const Node *child = node->children.at[i];
            found = is_before(origin, child->key ? child->key_origin : child->origin) ? found : i;
        }
        if (found == NONE || (node->kind == NODE_MAP && !is_before(node->origin, origin))) {
            break;
        }
        node = node->children.at[found];
        text_separate(&path, ".");
        text_add(&path, "%s", node->key ? node->key : arena_format(arena, "%d", found));
    }
    return text_finish(&path, arena);
}
