// A document as a tree, before it is bound to a struct. Each node knows where it was written.
#pragma once

#include "base/faults.h"
#include "base/words.h"

// Whose figure a rule value is: the designer's, ours, or the user's.
typedef enum Source { SOURCE_PRINTED, SOURCE_RULING, SOURCE_HOUSE } Source;
extern const char *const source_words[];

typedef enum NodeKind { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeKind;

typedef struct Node {
    NodeKind kind;
    const char *text;
    bool quoted;
    LIST(struct Node *) children;
    Origin origin;
    Source source;

    // For a child of a map.
    const char *key;
    bool key_quoted;
    Origin key_origin;
} Node;

Node *node_new(Arena *arena, NodeKind kind, Origin origin);
Node *node_scalar(Arena *arena, const char *text, Origin origin);
void node_append(Arena *arena, Node *parent, const char *key, Node *child);

// A tree of its own, with its own text.
Node *node_copy(Arena *arena, const Node *node);

// The child of a map under this key, or NULL. node_take also removes it.
Node *node_child(const Node *map, const char *key);
Node *node_take(Node *map, const char *key);

// A map from words such as "men=5" and "cover", where a bare name means yes.
Node *node_from_pairs(Arena *arena, const char *const *words, int count, Origin origin);

// Lays `changes` over `base`: maps merge, and anything else replaces. A key may be a dotted path,
// which picks an item of a list by its name or by its place, counted from 1.
void node_overlay(Arena *arena, Node *base, const Node *changes, Faults *faults);

// Gives `node` whatever keys it lacks of those in `defaults`, at every depth.
void node_fill(Arena *arena, Node *node, const Node *defaults);
