#include "files/retitle.h"

#include "files/document.h"

#include <string.h>

static const char *after_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}

// With no title to replace, the new one goes before the first key.
static void put_title(const Text *yaml, const Node *document, const Node *title, Text *out) {
    const Node *old = node_child(document, "title");
    const char *start = text_string(yaml);
    start += strncmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (int line = (old ? old : document->children.at[0])->key_origin.line; line > 1; line--) {
        start = after_line(start);
    }
    const char *rest = old ? after_line(start) : start;
    while (old && *rest == ' ') {
        rest = after_line(rest);
    }
    Text line = {0};
    document_write(title, ALL_HOUSE, &line);
    text_add_bytes(out, text_string(yaml), (size_t)(start - text_string(yaml)));
    text_add(out, "%.*s%s%s", (int)line.length - 1, text_string(&line),
             strstr(text_string(yaml), "\r\n") ? "\r\n" : "\n", rest);
    text_free(&line);
}

// All that a document says, but for its title.
static const char *body_of(Node *document, Arena *arena) {
    Text body = {0};
    node_take(document, "title");
    document_write(document, ALL_HOUSE, &body);
    return text_finish(&body, arena);
}

bool scenario_retitle(const char *name, const Text *yaml, const char *title, Text *out,
                      Faults *faults) {
    Arena arena = {0};
    Faults ignored = {0};
    Node *before =
        document_parse(&arena, name, text_string(yaml), yaml->length, ALL_HOUSE, &ignored);
    Node *after = NULL;
    if (before && before->kind == NODE_MAP && before->children.count > 0) {
        Node *entry = node_new(&arena, NODE_MAP, (Origin){0});
        node_append(&arena, entry, "title", node_scalar(&arena, title, (Origin){0}));
        entry->children.at[0]->quoted = true;
        put_title(yaml, before, entry, out);
        after = document_parse(&arena, name, text_string(out), out->length, ALL_HOUSE, &ignored);
    }
    const Node *given = after && after->kind == NODE_MAP ? node_child(after, "title") : NULL;
    bool is_done = given && given->text && strcmp(given->text, title) == 0 &&
                   strcmp(body_of(before, &arena), body_of(after, &arena)) == 0;
    faults_free(&ignored);
    arena_free(&arena);
    return is_done || fault(faults,
                            "the way that %s is written does not let its title be changed "
                            "alone; change it in the editor",
                            name);
}
