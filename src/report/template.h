// HTML and SVG, from the Mustache templates in web/templates. Every value is escaped: there is no
// way to put markup in a page but to write it in a template.
#pragma once

#include "base/field_json.h"

// Adds a template, by its file's name, filled in from `data`, which is released. A number may be
// asked for as {{n.percent}} (52.3%), {{n.tenths}} (4.0), {{n.signed}} (+4.0) or {{n.grouped}}
// (12,345).
void template_fill(const char *name, json_t *data, Text *out);

// mustache.js parses the templates during the build, and web/templates.mjs writes them as these.
typedef enum TagKind {
    TAG_END,
    TAG_TEXT,
    TAG_VALUE,
    TAG_SECTION,
    TAG_INVERTED,
    TAG_PARTIAL
} TagKind;

typedef struct Tag {
    TagKind kind;
    const char *text; // the text, the value's dotted name, or the partial's file
    const struct Tag *inner;
} Tag;

// A partial for each file.
extern const Tag templates[];
