#include "files/document.h"

#include <stdlib.h>
#include <yaml.h>

static int add_to_text(void *text, unsigned char *bytes, size_t size) {
    text_add_bytes(text, (const char *)bytes, size);
    return 1;
}

// Given a tree of UTF-8, libyaml can fail only for want of memory.
static void emit(yaml_emitter_t *emitter, yaml_event_t *event, int made) {
    if (!made || !yaml_emitter_emit(emitter, event)) {
        abort();
    }
}

static void emit_scalar(yaml_emitter_t *emitter, const char *tag, const char *text, bool quoted) {
    yaml_event_t event;
    yaml_scalar_style_t style = quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE;
    emit(emitter, &event,
         yaml_scalar_event_initialize(&event, NULL, (yaml_char_t *)tag, (yaml_char_t *)text, -1,
                                      !tag, !tag, style));
}

static bool would_read_as_null(const char *text) {
    return !*text || words_match(text, "~") || words_match(text, "null");
}

static bool holds_a_map(const Node *node) {
    EACH (child, node->children) {
        if ((*child)->kind == NODE_MAP || holds_a_map(*child)) {
            return true;
        }
    }
    return false;
}

static void emit_node(yaml_emitter_t *emitter, const Node *node, Marks marks, Source inherited,
                      bool is_top) {
    static const char *const tags[] = {"!printed", "!ruling", "!house"};
    const char *tag = marks == AS_MARKED && node->source != inherited ? tags[node->source] : NULL;
    yaml_event_t event;
    if (node->kind == NODE_EMPTY) {
        emit_scalar(emitter, tag, "~", false);
        return;
    }
    if (node->kind == NODE_SCALAR) {
        emit_scalar(emitter, tag, node->text, node->quoted || would_read_as_null(node->text));
        return;
    }
    bool is_map = node->kind == NODE_MAP;
    bool on_one_line = !is_top && !holds_a_map(node);
    emit(emitter, &event,
         is_map ? yaml_mapping_start_event_initialize(&event, NULL, (yaml_char_t *)tag, !tag,
                                                      on_one_line ? YAML_FLOW_MAPPING_STYLE
                                                                  : YAML_BLOCK_MAPPING_STYLE)
                : yaml_sequence_start_event_initialize(&event, NULL, (yaml_char_t *)tag, !tag,
                                                       on_one_line ? YAML_FLOW_SEQUENCE_STYLE
                                                                   : YAML_BLOCK_SEQUENCE_STYLE));
    EACH (child, node->children) {
        if (is_map) {
            emit_scalar(emitter, NULL, (*child)->key, would_read_as_null((*child)->key));
        }
        emit_node(emitter, *child, marks, node->source, false);
    }
    emit(emitter, &event,
         is_map ? yaml_mapping_end_event_initialize(&event)
                : yaml_sequence_end_event_initialize(&event));
}

void document_write(const Node *node, Marks marks, Text *out) {
    yaml_emitter_t emitter;
    yaml_event_t event;
    if (!yaml_emitter_initialize(&emitter)) {
        abort();
    }
    yaml_emitter_set_output(&emitter, add_to_text, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    emit(&emitter, &event, yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING));
    emit(&emitter, &event, yaml_document_start_event_initialize(&event, NULL, NULL, NULL, 1));
    emit_node(&emitter, node, marks, SOURCE_HOUSE, true);
    emit(&emitter, &event, yaml_document_end_event_initialize(&event, 1));
    emit(&emitter, &event, yaml_stream_end_event_initialize(&event));
    yaml_emitter_delete(&emitter);
}
