#include "base/bind.h"

#include "base/field_text.h"

#include <string.h>

// A name is looked up last, since the document may define it further down.
typedef struct NameUse {
    const Field *field;
    const Node *node;
    void *item;
    const char *path;
} NameUse;

static const Field whole_record = {.kind = FIELD_RECORD};

static void bind_map(Binder *binder, const Record *record, const Node *map, void *values,
                     const char *path);

static const char *join(Binder *binder, const char *path, const char *key) {
    return *path ? arena_format(binder->arena, "%s.%s", path, key) : key;
}

static void complain(Binder *binder, Origin origin, const char *path, const char *cause) {
    fault_at(binder->faults, origin, "%s%s%s", path, *path ? ": " : "", cause);
}

static void complain_of_shape(Binder *binder, const Field *field, const Node *node,
                              const char *path) {
    static const char *const found[] = {"nothing", "one value", "a list", "keys with values"};
    Text why = {0};
    text_add(&why, "expected ");
    field_describe(field, binder->catalog, &why);
    text_add(&why, ", but found %s", found[node->kind]);
    complain(binder, node->origin, path, text_finish(&why, binder->arena));
}

static void parse_scalar(Binder *binder, const Field *field, const Node *node, void *item,
                         const char *path) {
    Text why = {0};
    if (!field_parse(field, node->text, item, binder->catalog, binder->arena, &why)) {
        complain(binder, node->origin, path, text_string(&why));
        field_set_absent(field, item);
    }
    text_free(&why);
    // This is no error, because stored files may have it.
    int sides = field->kind == FIELD_DICE ? ((const Handful *)item)->sides : 0;
    if (sides == 66 || sides == 666) {
        warning_at(binder->faults, node->origin,
                   "%s: here d%d is one die of %d sides, and not a 6-sided die for each digit",
                   path, sides, sides);
    }
}

// [12, 30] and {x: 12, y: 30} are both read as "12,30".
static const Node *point_as_scalar(Binder *binder, const Node *node) {
    if (node->children.count != 2) {
        return node;
    }
    const Node *x = node->kind == NODE_MAP ? node_child(node, "x") : node->children.at[0];
    const Node *y = node->kind == NODE_MAP ? node_child(node, "y") : node->children.at[1];
    if (!x || !y || x->kind != NODE_SCALAR || y->kind != NODE_SCALAR) {
        return node;
    }
    return node_scalar(binder->arena, arena_format(binder->arena, "%s,%s", x->text, y->text),
                       node->origin);
}

static void remember(Binder *binder, const Field *field, const Node *node, const void *item,
                     const char *path) {
    if (binder->keep_places) {
        LIST_ADD(binder->arena, binder->bound,
                 (Bound){path, field, item, node->origin, node->source});
    }
}

static void bind_item(Binder *binder, const Field *field, const Node *node, void *item,
                      const char *path) {
    remember(binder, field, node, item, path);
    if (field->kind == FIELD_RECORD) {
        bind_map(binder, field->record, node, item, path);
        return;
    }
    node = field->kind == FIELD_POINT ? point_as_scalar(binder, node) : node;
    field_set_absent(field, item);
    bool is_listed = field->shape == SHAPE_LIST || field->shape == SHAPE_SHORT_LIST;
    if (node->kind == NODE_EMPTY && field->optional && !is_listed) {
        return;
    }
    if (field->kind == FIELD_CHANGES && node->kind == NODE_MAP) {
        *(const Node **)item = node;
    } else if (node->kind != NODE_SCALAR) {
        complain_of_shape(binder, field, node, path);
    } else if (field->kind == FIELD_NAME) {
        LIST_ADD(binder->arena, binder->name_uses, (NameUse){field, node, item, path});
    } else {
        parse_scalar(binder, field, node, item, path);
    }
}

static Node *derived(Binder *binder, NodeKind kind, const char *text, const Node *from) {
    Node *node = node_new(binder->arena, kind, from->origin);
    node->text = text;
    node->source = from->source;
    return node;
}

// "5,4" as a list. A backslash keeps the next character.
static const Node *split_at_commas(Binder *binder, const Node *scalar) {
    Node *list = derived(binder, NODE_LIST, NULL, scalar);
    for (const char *c = scalar->text; *c; c += *c == ',') {
        Text item = {0};
        for (c += strspn(c, " "); *c && *c != ','; c++) {
            c += *c == '\\' && c[1];
            text_add_bytes(&item, c, 1);
        }
        node_append(binder->arena, list, NULL,
                    derived(binder, NODE_SCALAR, text_finish(&item, binder->arena), scalar));
    }
    return list;
}

// {pistol: {range: 25}} as [{name: pistol, range: 25}].
static const Node *keys_as_names(Binder *binder, const Node *map) {
    Node *list = derived(binder, NODE_LIST, NULL, map);
    EACH (child, map->children) {
        Node *item = *child;
        if (item->kind == NODE_MAP || item->kind == NODE_EMPTY) {
            item = derived(binder, NODE_MAP, NULL, *child);
            Node *name = derived(binder, NODE_SCALAR, (*child)->key, *child);
            item->origin = name->origin = (*child)->key_origin;
            node_append(binder->arena, item, "name", name);
            EACH (entry, (*child)->children) {
                LIST_ADD(binder->arena, item->children, *entry);
            }
        }
        LIST_ADD(binder->arena, list->children, item);
    }
    return list;
}

static const Node *as_list(Binder *binder, const Field *field, const Node *node) {
    if (node->kind == NODE_MAP && field->defines) {
        return keys_as_names(binder, node);
    }
    bool splits = field_is_number(field) && !(node->quoted && field->kind == FIELD_NAME);
    if (node->kind == NODE_SCALAR && splits) {
        return split_at_commas(binder, node);
    }
    if (node->kind == NODE_SCALAR && field->kind != FIELD_RECORD) {
        Node *list = derived(binder, NODE_LIST, NULL, node);
        LIST_ADD(binder->arena, list->children, (Node *)node);
        return list;
    }
    return node;
}

const Node *bind_as_list(Arena *arena, const Field *field, const Node *node) {
    return as_list(&(Binder){arena}, field, node);
}

const Node *bind_as_point(Arena *arena, const Node *node) {
    return point_as_scalar(&(Binder){arena}, node);
}

static void define_name(Binder *binder, const Field *field, const Node *name) {
    const char *text = name && name->kind == NODE_SCALAR ? name->text : NULL;
    Arena *arena = binder->arena;
    if (text && (!*word_key(arena, text) || strchr(text, '\n'))) {
        fault_at(binder->faults, name->origin, "a name must be one line, and not blank");
    } else if (text && catalog_find(binder->catalog, field->defines, text) != NONE) {
        fault_at(binder->faults, name->origin, "there is already %s %s called '%s'",
                 word_article(field->defines), field->defines, word_tidy(arena, text));
    }
    catalog_add(binder->catalog, field->defines, text ? arena_string(arena, text) : NULL, NULL);
}

static void bind_list(Binder *binder, const Field *field, const Node *node, void *values,
                      const char *path) {
    if (binder->partial && node->kind == NODE_MAP) {
        EACH (item, node->children) {
            bind_item(binder, field, *item, arena_zeroed(binder->arena, 1, field->size),
                      join(binder, path, (*item)->key));
        }
        return;
    }
    const Node *list = as_list(binder, field, node);
    if (list->kind != NODE_LIST && list->kind != NODE_EMPTY) {
        complain(binder, node->origin, path, "expected a list, with a dash before each item");
        return;
    }
    if (field->kind == FIELD_TEXT && node->text && !node->quoted && node->origin.line > 0 &&
        strchr(node->text, ',')) {
        const char *shown = word_tidy(binder->arena, node->text);
        warning_at(binder->faults, node->origin,
                   "%s: this is read as one item; write [%s] for several, or \"%s\" for one", path,
                   shown, shown);
    }
    int count = list->children.count;
    if (count < field->fewest || count > field->most) {
        bool few = count < field->fewest;
        int limit = few ? field->fewest : field->most;
        const char *bound = field->fewest == field->most ? "exactly" : few ? "at least" : "at most";
        complain(binder, node->origin, path,
                 arena_format(binder->arena, "expected %s %d %s, but found %d", bound, limit,
                              plural(limit, "item", "items"), count));
        count = min_int(count, field->most);
    }
    field_resize(field, values, count, binder->arena);
    for (int i = 0; i < count; i++) {
        const Node *item = list->children.at[i];
        const Node *name = node_child(item, "name");
        bool named = name && name->kind == NODE_SCALAR && !strchr(name->text, '.');
        const char *step =
            named ? word_tidy(binder->arena, name->text) : arena_format(binder->arena, "%d", i + 1);
        if (field->defines) {
            define_name(binder, field, name);
        }
        bind_item(binder, field, item, field_item(field, values, i), join(binder, path, step));
    }
}

static void check_keys(Binder *binder, Strings keys, const Node *map, const char *path) {
    const char *noun = binder->noun ? binder->noun : "key";
    for (int i = 0; i < map->children.count && binder->faults->errors < MOST_FAULTS; i++) {
        const Node *child = map->children.at[i];
        bool known = false;
        EACH (key, keys) {
            known = known || words_match(*key, child->key);
        }
        Text why = {0};
        if (!known) {
            text_add(&why, "unknown %s '%s'", noun, word_tidy(binder->arena, child->key));
            bool is_bare = child->kind == NODE_EMPTY;
            if (is_bare && strchr(child->key, ':')) {
                text_add(&why, "; put a space after the colon");
            } else if (is_bare && i > 0 &&
                       map->children.at[i - 1]->origin.line == child->origin.line) {
                text_add(&why,
                         "; if it belongs with what is before the comma, put quotes round both");
            } else {
                word_suggest(&why, child->key, keys.at, keys.count);
            }
        } else if (node_child(map, child->key) != child) {
            text_add(&why, "the %s '%s' is given twice", noun, child->key);
        }
        if (why.length > 0) {
            complain(binder, child->key_origin, path, text_finish(&why, binder->arena));
        }
    }
}

// What stands in for a key that was left out, or NULL if it must be given.
static const Node *default_for(Binder *binder, const Field *field, const Node *parent) {
    if (field->fallback) {
        return derived(binder, NODE_SCALAR, field->fallback, parent);
    }
    if (field->optional || field->keys ||
        (field->kind == FIELD_RECORD && field->shape == SHAPE_ONE)) {
        return derived(binder, NODE_EMPTY, NULL, parent);
    }
    return field_is_required(field) ? NULL : derived(binder, NODE_SCALAR, "no", parent);
}

static const Node *value_for(Binder *binder, const Field *field, const char *key, const Node *map,
                             const char *path) {
    const Node *node = node_child(map, key);
    node = node ? node : default_for(binder, field, map);
    if (!node && !binder->partial) {
        Text why = {0};
        text_add(&why, "'%s' is missing", key);
        if (field->help) {
            text_add(&why, " (%s)", field->help);
        }
        complain(binder, map->origin, path, text_finish(&why, binder->arena));
    }
    return node;
}

static bool expect_map(Binder *binder, const Node *node, const char *path) {
    if (node->kind == NODE_MAP || node->kind == NODE_EMPTY) {
        return true;
    }
    complain_of_shape(binder, &whole_record, node, path);
    return false;
}

static void bind_keyed_array(Binder *binder, const Field *field, const Node *map, void *values,
                             const char *path) {
    if (!expect_map(binder, map, path)) {
        return;
    }
    check_keys(binder, (Strings){field->most, (const char **)field->keys}, map, path);
    Field one = *field;
    one.shape = SHAPE_ONE;
    one.keys = NULL;
    for (int i = 0; i < field->most; i++) {
        const Node *node = value_for(binder, &one, field->keys[i], map, path);
        if (node) {
            bind_item(binder, field, node, field_item(field, values, i),
                      join(binder, path, field->keys[i]));
        }
    }
}

static void bind_fields(Binder *binder, const Record *record, const Node *map, void *values,
                        const char *path) {
    for (const Field *field = record->fields; field < record->fields + record->count; field++) {
        if (field->flatten) {
            bind_fields(binder, field->record, map, field_item(field, values, 0), path);
            continue;
        }
        const char *inner = join(binder, path, field->name);
        if (field->keys) {
            const Node *given = node_child(map, field->name);
            bind_keyed_array(binder, field, given ? given : derived(binder, NODE_EMPTY, NULL, map),
                             values, inner);
            continue;
        }
        const Node *node = value_for(binder, field, field->name, map, path);
        if (field->shape == SHAPE_ONE && node) {
            bind_item(binder, field, node, field_item(field, values, 0), inner);
        } else if (field->shape == SHAPE_ONE) {
            field_set_absent(field, field_item(field, values, 0));
        } else if (node && (node->kind != NODE_EMPTY || !field->optional)) {
            bind_list(binder, field, node, values, inner);
        }
    }
}

static void bind_map(Binder *binder, const Record *record, const Node *map, void *values,
                     const char *path) {
    if (expect_map(binder, map, path)) {
        check_keys(binder, record_keys(record, binder->arena), map, path);
        bind_fields(binder, record, map, values, path);
    }
}

void bind_fields_only(Binder *binder, const Record *record, const Node *node, void *values,
                      const char *prefix) {
    memset(values, 0, record->size);
    remember(binder, &whole_record, node, values, prefix);
    bind_map(binder, record, node, values, prefix);
}

static bool is_space(const NameUse *use, const char *space) {
    return space && strcmp(use->field->space, space) == 0;
}

void bind_names(Binder *binder, const char *space_to_put_off) {
    int put_off = 0;
    EACH (use, binder->name_uses) {
        if (is_space(use, space_to_put_off) || is_space(use, binder->late_space)) {
            binder->name_uses.at[put_off++] = *use;
        } else {
            parse_scalar(binder, use->field, use->node, use->item, use->path);
        }
    }
    binder->name_uses.count = put_off;
}

bool bind_record(Binder *binder, const Record *record, const Node *node, void *values,
                 const char *prefix) {
    int errors = binder->faults->errors;
    bind_fields_only(binder, record, node, values, prefix);
    bind_names(binder, NULL);
    return binder->faults->errors == errors;
}

bool bind_pairs(const Record *record, const char *const *words, int count, void *values,
                const Catalog *catalog, const char *noun, Faults *faults) {
    Arena arena = {0};
    Catalog unchanged = catalog ? *catalog : (Catalog){0};
    Binder binder = {.arena = &arena, .catalog = &unchanged, .faults = faults, .noun = noun};
    const Node *map = node_from_pairs(&arena, words, count, (Origin){0});
    bool bound = bind_record(&binder, record, map, values, "");
    arena_free(&arena);
    return bound;
}

const Bound *bound_at(const Binder *binder, const void *item) {
    for (int i = binder->bound.count - 1; i >= 0; i--) {
        if (binder->bound.at[i].item == item) {
            return &binder->bound.at[i];
        }
    }
    return NULL;
}

static Origin origin_of(const Binder *binder, const void *item) {
    const Bound *bound = binder->faults->list.count < MOST_FAULTS ? bound_at(binder, item) : NULL;
    if (bound) {
        return bound->origin;
    }
    return binder->bound.count > 0 ? binder->bound.at[0].origin : (Origin){0};
}

bool bind_fault(const Binder *binder, const void *item, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(binder->faults, origin_of(binder, item), false, format, arguments);
    va_end(arguments);
    return false;
}

bool bind_warning(const Binder *binder, const void *item, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_vadd(binder->faults, origin_of(binder, item), true, format, arguments);
    va_end(arguments);
    return false;
}

bool bound_is_a_value(const Bound *place) {
    return place->field->kind != FIELD_RECORD && strcmp(place->field->name, "name") != 0;
}
