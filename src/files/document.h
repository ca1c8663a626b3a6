// YAML, and so JSON, to and from a tree of nodes.
#pragma once

#include "base/node.h"

enum { LARGEST_DOCUMENT = 8 * 1024 * 1024 };

// Whether the tags !printed, !ruling and !house are believed. In a user's file, every value is his.
typedef enum Marks { ALL_HOUSE, AS_MARKED } Marks;

// Each returns NULL if the text is not YAML. Lesser faults, such as a repeated key, are reported
// and read past.
Node *document_parse(Arena *arena, const char *name, const char *bytes, size_t size, Marks marks,
                     Faults *faults);
Node *document_read(Arena *arena, const char *path, Faults *faults);

// Adds YAML that document_parse reads back as the same tree.
void document_write(const Node *node, Marks marks, Text *out);
