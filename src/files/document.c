// libyaml accepts repeated keys, and limits neither depth nor aliases, so this does.
#include "files/document.h"

#include "platform/file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { DEEPEST = 64, MOST_NODES = 1000000, MOST_ANCHORS = 1000 };

#define NO_BREAK_SPACE "\xC2\xA0"
#define NO_BREAK_CAUSE "a no-break space, as copied from a web page, must be retyped as a plain one"

typedef struct Anchor {
    const char *name;
    const Node *node;
} Anchor;

typedef struct Reader {
    Arena *arena;
    const char *name, *bytes, *end;
    Marks marks;
    Faults *faults;
    yaml_parser_t parser;
    yaml_event_t event; // the one in hand
    LIST(Anchor) anchors;
    int nodes;
    const char *looked_at; // by typed_at, last time
    size_t looked_at_index;
} Reader;

static Origin origin_at(const Reader *reader, yaml_mark_t mark) {
    return (Origin){reader->name, (int)mark.line + 1, (int)mark.column + 1};
}

static void *refuse(Reader *reader, const char *cause) {
    fault_at(reader->faults, origin_at(reader, reader->event.start_mark), "%s", cause);
    return NULL;
}

static void report_bad_bytes(Reader *reader) {
    Origin origin = {reader->name, 1, 1};
    for (size_t i = 0; i < reader->parser.problem_offset; i++) {
        origin.line += reader->bytes[i] == '\n';
        origin.column =
            reader->bytes[i] == '\n' ? 1 : origin.column + ((reader->bytes[i] & 0xC0) != 0x80);
    }
    fault_at(reader->faults, origin, "the file must be text, saved as UTF-8 (%s)",
             reader->parser.problem);
}

// What was typed from one of libyaml's marks on, which count characters and not bytes.
static Phrase typed_at(Reader *reader, size_t index) {
    if (!reader->looked_at || index < reader->looked_at_index) {
        bool is_marked = reader->bytes < reader->end && *reader->bytes == '\xEF';
        reader->looked_at = reader->bytes + (is_marked ? 3 : 0);
        reader->looked_at_index = 0;
    }
    while (reader->looked_at_index < index && reader->looked_at < reader->end) {
        reader->looked_at++;
        reader->looked_at_index +=
            reader->looked_at == reader->end || (*reader->looked_at & 0xC0) != 0x80;
    }
    Phrase typed = {0};
    memcpy(typed.text, reader->looked_at,
           (size_t)clamp_int((int)(reader->end - reader->looked_at), 0, sizeof typed.text - 1));
    return typed;
}

// The likely cause of bad syntax, or NULL. A slip is often noticed only on the next line.
static const char *likely_slip(Reader *reader) {
    yaml_mark_t mark = reader->parser.problem_mark;
    Phrase here = typed_at(reader, mark.index);
    Phrase before =
        typed_at(reader, mark.index > sizeof here / 2 ? mark.index - sizeof here / 2 : 0);
    const char *problem = reader->parser.problem;
    return strncmp(here.text, "```", 3) == 0     ? "delete the lines of backticks round the text"
           : strstr(before.text, NO_BREAK_SPACE) ? NO_BREAK_CAUSE
           : *here.text == '\t'                  ? "indent with spaces, not tabs"
           : strstr(problem, "cannot start any token") ? "quote text that begins with a symbol"
           : strstr(problem, "mapping values") ? "check the indentation, put a space after each "
                                                 "key's colon, and quote text that holds one"
           : strstr(problem, "expected key") || strstr(problem, "'-' indicator")
               ? "check the indentation, and that quotes go round the whole of a text"
               : NULL;
}

static void report_bad_syntax(Reader *reader) {
    const yaml_parser_t *parser = &reader->parser;
    Text why = {0};
    const char *slip = likely_slip(reader);
    if (slip) {
        text_add(&why, "%s (", slip);
    }
    text_add(&why, "%s", parser->problem);
    if (parser->context) {
        text_add(&why, " %s that began on line %zu", parser->context,
                 parser->context_mark.line + 1);
    }
    text_add(&why, "%s", slip ? ")" : "");
    fault_at(reader->faults, origin_at(reader, parser->problem_mark), "%s", text_string(&why));
    text_free(&why);
}

static bool next_event(Reader *reader) {
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event)) {
        return true;
    }
    if (reader->parser.error == YAML_MEMORY_ERROR) {
        abort();
    }
    (reader->parser.error == YAML_READER_ERROR ? report_bad_bytes : report_bad_syntax)(reader);
    return false;
}

static Node *new_node(Reader *reader, int depth) {
    if (depth > DEEPEST) {
        return refuse(reader, "this is nested over 64 deep");
    }
    if (++reader->nodes > MOST_NODES) {
        return refuse(reader,
                      "the file holds over 1,000,000 values, counting each use of an alias");
    }
    return node_new(reader->arena, NODE_EMPTY, origin_at(reader, reader->event.start_mark));
}

static Node *copy_tree(Reader *reader, const Node *original, int depth) {
    // Each use of long text counts for more, or a few aliases could fill the memory.
    reader->nodes += original->text ? (int)(strlen(original->text) / 16) : 0;
    Node *copy = new_node(reader, depth);
    if (!copy) {
        return NULL;
    }
    *copy = *original;
    copy->children.count = 0;
    copy->children.at = NULL;
    EACH (child, original->children) {
        Node *inner = copy_tree(reader, *child, depth + 1);
        if (!inner) {
            return NULL;
        }
        LIST_ADD(reader->arena, copy->children, inner);
    }
    return copy;
}

static Node *read_alias(Reader *reader, int depth) {
    const char *name = (const char *)reader->event.data.alias.anchor;
    for (int i = reader->anchors.count - 1; i >= 0; i--) {
        if (strcmp(reader->anchors.at[i].name, name) == 0) {
            return copy_tree(reader, reader->anchors.at[i].node, depth);
        }
    }
    return refuse(reader, arena_format(reader->arena, "nothing above is marked &%s", name));
}

static Source source_of(Reader *reader, const char *tag, Source inherited) {
    if (!tag || *tag != '!' || !tag[1]) {
        return inherited;
    }
    int source = word_find(source_words, tag + 1);
    if (source == NONE) {
        refuse(reader, "text that begins with '!' must be in quotes");
    }
    return source == NONE || reader->marks == ALL_HOUSE ? inherited : (Source)source;
}

static void read_scalar(Reader *reader, Node *node) {
    const char *text = (const char *)reader->event.data.scalar.value;
    if (strlen(text) != reader->event.data.scalar.length) {
        refuse(reader, "text cannot hold a null character");
    }
    node->quoted = reader->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    bool is_null = !*text || strcmp(text, "~") == 0 || strcmp(text, "null") == 0;
    if (node->quoted || !is_null) {
        node->kind = NODE_SCALAR;
        node->text = arena_string(reader->arena, text);
    }
    // "Hill #3" is "Hill" and a comment.
    if (!node->quoted && *text && !isdigit((unsigned char)*text)) {
        Phrase after = typed_at(reader, reader->event.end_mark.index);
        if (strncmp(after.text, " #", 2) == 0 && isdigit((unsigned char)after.text[2])) {
            warning_at(reader->faults, node->origin,
                       "the '#' after '%s' begins a comment; if it is part of the text, put quotes "
                       "round the whole",
                       word_tidy(reader->arena, text));
        }
    }
}

typedef struct SortedKey {
    const char *key;
    int index;
} SortedKey;

static int compare_keys(const void *a, const void *b) {
    const SortedKey *left = a;
    const SortedKey *right = b;
    int order = strcmp(left->key, right->key);
    return order != 0 ? order : left->index - right->index;
}

// Only a repeat among the first `written` children is a fault: the rest came from a merge.
static void drop_repeated_keys(Reader *reader, Node *map, int written) {
    Arena scratch = {0};
    int count = map->children.count;
    Node **children = map->children.at;
    SortedKey *keys = ARENA_NEW(&scratch, SortedKey, count + 1);
    for (int i = 0; i < count; i++) {
        keys[i] = (SortedKey){word_key(&scratch, children[i]->key), i};
    }
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);
    for (int i = 1, first = 0; i < count; i++) {
        if (strcmp(keys[i].key, keys[first].key) != 0) {
            first = i;
            continue;
        }
        const Node *repeat = children[keys[i].index];
        if (keys[i].index < written) {
            fault_at(reader->faults, repeat->key_origin,
                     "the key '%s' is repeated; it was first given on line %d",
                     word_tidy(&scratch, repeat->key),
                     children[keys[first].index]->key_origin.line);
        }
        children[keys[i].index] = NULL;
    }
    map->children.count = 0;
    for (int i = 0; i < count; i++) {
        if (children[i]) {
            children[map->children.count++] = children[i];
        }
    }
    arena_free(&scratch);
}

static Node *read_node(Reader *reader, Source inherited, int depth);

static bool read_list(Reader *reader, Node *list, int depth) {
    list->kind = NODE_LIST;
    while (next_event(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) {
            return true;
        }
        Node *item = read_node(reader, list->source, depth + 1);
        if (!item) {
            return false;
        }
        if (item->text && !item->quoted && strstr(item->text, " - ") &&
            reader->event.end_mark.line > reader->event.start_mark.line) {
            warning_at(reader->faults, item->origin,
                       "'%s' is read as one item; if it is several, line up their dashes",
                       word_tidy(reader->arena, item->text));
        }
        node_append(reader->arena, list, NULL, item);
    }
    return false;
}

// `<<` takes a map, or a list of them, of which the earlier win.
static void merge(Reader *reader, const Node *value, Node *merged, bool is_listed) {
    if (value->kind != NODE_MAP && (value->kind != NODE_LIST || is_listed)) {
        fault_at(reader->faults, value->origin,
                 "'<<' needs keys with values, as in '<<: *a' or '<<: [*a, *b]'");
        return;
    }
    EACH (child, value->children) {
        if (value->kind == NODE_LIST) {
            merge(reader, *child, merged, true);
        } else {
            LIST_ADD(reader->arena, merged->children, *child);
        }
    }
}

static bool read_map(Reader *reader, Node *map, int depth) {
    map->kind = NODE_MAP;
    Node merged = {0};
    while (next_event(reader) && reader->event.type != YAML_MAPPING_END_EVENT) {
        const Node *key = read_node(reader, map->source, depth + 1);
        Node *value = key && next_event(reader) ? read_node(reader, map->source, depth + 1) : NULL;
        if (!value) {
            return false;
        }
        if (key->kind != NODE_SCALAR) {
            fault_at(reader->faults, key->origin, "a key must be a word");
        } else if (!key->quoted && key->origin.column == 1 &&
                   strncmp(key->text, NO_BREAK_SPACE, 2) == 0) {
            fault_at(reader->faults, key->origin, NO_BREAK_CAUSE);
        } else if (strcmp(key->text, "<<") == 0) {
            merge(reader, value, &merged, false);
        } else {
            value->key_quoted = key->quoted;
            value->key_origin = key->origin;
            value->origin = value->kind == NODE_EMPTY ? key->origin : value->origin;
            node_append(reader->arena, map, key->text, value);
        }
    }
    int written = map->children.count;
    EACH (shared, merged.children) {
        LIST_ADD(reader->arena, map->children, *shared);
    }
    drop_repeated_keys(reader, map, written);
    return reader->event.type == YAML_MAPPING_END_EVENT;
}

static Node *read_node(Reader *reader, Source inherited, int depth) {
    yaml_event_type_t type = reader->event.type;
    if (type == YAML_ALIAS_EVENT) {
        return read_alias(reader, depth);
    }
    Node *node = new_node(reader, depth);
    if (!node) {
        return NULL;
    }
    // Scalars, lists and maps all begin with these two members.
    const char *anchor =
        arena_string(reader->arena, (const char *)reader->event.data.scalar.anchor);
    node->source = source_of(reader, (const char *)reader->event.data.scalar.tag, inherited);
    if (type == YAML_SCALAR_EVENT) {
        read_scalar(reader, node);
    } else if (!(type == YAML_MAPPING_START_EVENT ? read_map : read_list)(reader, node, depth)) {
        return NULL;
    }
    if (anchor && reader->anchors.count == MOST_ANCHORS) {
        return refuse(reader, "the file has over 1,000 anchors");
    }
    if (anchor) {
        LIST_ADD(reader->arena, reader->anchors, (Anchor){anchor, node});
    }
    return node;
}

static bool skip_events(Reader *reader, int count) {
    while (count > 0 && next_event(reader)) {
        count--;
    }
    return count == 0;
}

// A line of --- at either end makes an empty document, which does not count.
static Node *read_stream(Reader *reader) {
    Node *root = node_new(reader->arena, NODE_EMPTY, (Origin){reader->name, 1, 1});
    while (skip_events(reader, 2)) {
        if (reader->event.type == YAML_STREAM_END_EVENT) {
            return root;
        }
        Origin start = origin_at(reader, reader->event.start_mark);
        Node *next = next_event(reader) ? read_node(reader, SOURCE_HOUSE, 0) : NULL;
        if (!next) {
            return NULL;
        }
        if (next->kind != NODE_EMPTY && root->kind != NODE_EMPTY) {
            fault_at(reader->faults, start,
                     "a second document begins here, but a file holds only one");
            return NULL;
        }
        root = next->kind == NODE_EMPTY ? root : next;
    }
    return NULL;
}

Node *document_parse(Arena *arena, const char *name, const char *bytes, size_t size, Marks marks,
                     Faults *faults) {
    Reader reader = {arena, arena_string(arena, name), bytes, bytes + size, marks, faults};
    if (!yaml_parser_initialize(&reader.parser)) {
        abort();
    }
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)bytes, size);
    Node *root = read_stream(&reader);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return root;
}

Node *document_read(Arena *arena, const char *path, Faults *faults) {
    static const char SAVE_HEADER[] = "SQLite format 3";
    Text bytes = {0};
    bool read = file_read(path, LARGEST_DOCUMENT, &bytes, faults);
    Node *root = NULL;
    if (strcmp(text_string(&bytes), SAVE_HEADER) == 0) {
        fault_at(faults, (Origin){.file = path},
                 "this is a saved game, and a YAML file is wanted here");
    } else if (read) {
        root = document_parse(arena, path, text_string(&bytes), bytes.length, ALL_HOUSE, faults);
    }
    text_free(&bytes);
    return root;
}
