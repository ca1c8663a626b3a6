// Tiled's XML, turned into the shape of its JSON, so that one reader serves both.
#include "import/tracing.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 64 };

typedef struct Converter {
    XML_Parser parser;
    json_t *root;
    json_t *open[DEEPEST]; // NULL for an element that does not matter
    int depth;
    bool is_template;
    const char *refusal;
} Converter;

static void refuse(Converter *converter, const char *why) {
    converter->refusal = why;
    XML_StopParser(converter->parser, XML_FALSE);
}

static json_t *attributes_of(const XML_Char **pairs) {
    json_t *object = json_object();
    for (; *pairs; pairs += 2) {
        json_object_set_new(object, pairs[0], json_string(pairs[1]));
    }
    return object;
}

// "0,0 104,20"
static json_t *points_in(const char *text) {
    json_t *points = json_array();
    for (char *end; text && *text && json_array_size(points) <= MOST_TERRAIN_EDGES; text = end) {
        double x = strtod(text, &end);
        if (end == text || *end != ',') {
            break;
        }
        double y = strtod(end + 1, &end);
        json_array_append_new(points, json_pack("{sf sf}", "x", x, "y", y));
    }
    return points;
}

static json_t *add_to_list(json_t *parent, const char *key, json_t *element) {
    if (!json_is_array(json_object_get(parent, key))) {
        json_object_set_new(parent, key, json_array());
    }
    json_array_append(json_object_get(parent, key), element);
    return element;
}

// Returns the element if its children matter.
static json_t *attach(Converter *converter, json_t *parent, const char *tag, json_t *element) {
    static const char *const layers[] = {"group", "objectgroup", "layer", "imagelayer", NULL};
    static const char *const marks[] = {"ellipse", "capsule", "text", NULL};
    if (word_find(layers, tag) != NONE) {
        json_object_set_new(element, "type", json_string(strcmp(tag, "layer") ? tag : "tilelayer"));
        return add_to_list(parent, "layers", element);
    }
    // A template has one object and one tile set, where a map has lists of them.
    if (strcmp(tag, "object") == 0 || strcmp(tag, "tileset") == 0) {
        if (converter->is_template) {
            json_object_set(parent, tag, element);
        }
        return add_to_list(parent, *tag == 'o' ? "objects" : "tilesets", element);
    }
    if (strcmp(tag, "tile") == 0) {
        return add_to_list(parent, "tiles", element);
    }
    if (strcmp(tag, "polygon") == 0 || strcmp(tag, "polyline") == 0) {
        json_object_set_new(parent, tag, points_in(text_in(element, "points")));
    } else if (strcmp(tag, "tileoffset") == 0) {
        json_object_set(parent, tag, element);
    } else if (strcmp(tag, "image") == 0) {
        json_object_set(parent, "imagewidth", json_object_get(element, "width"));
        json_object_set(parent, "imageheight", json_object_get(element, "height"));
    } else if (word_find(marks, tag) != NONE) {
        json_object_set_new(parent, tag, json_true());
    }
    return NULL;
}

static void XMLCALL begin_element(void *context, const XML_Char *tag, const XML_Char **pairs) {
    Converter *converter = context;
    int depth = converter->depth++;
    if (depth >= DEEPEST) {
        refuse(converter, "it is nested more than 64 deep");
    } else if (depth == 0) {
        converter->open[0] = converter->root = attributes_of(pairs);
        converter->is_template = strcmp(tag, "template") == 0;
        json_object_set_new(converter->root, "layers", json_array());
    } else {
        json_t *parent = converter->open[depth - 1];
        json_t *element = parent ? attributes_of(pairs) : NULL;
        converter->open[depth] = parent ? attach(converter, parent, tag, element) : NULL;
        json_decref(element);
    }
}

static void XMLCALL end_element(void *converter, const XML_Char *tag) {
    (void)tag;
    ((Converter *)converter)->depth--;
}

static void XMLCALL begin_doctype(void *converter, const XML_Char *name, const XML_Char *system,
                                  const XML_Char *public, int declares) {
    (void)name, (void)system, (void)public;
    if (declares) {
        refuse(converter, "it declares entities of its own, which Tiled never does");
    }
}

json_t *tiled_from_xml(const char *name, const char *text, Faults *faults) {
    Converter converter = {XML_ParserCreate("UTF-8")};
    XML_Parser parser = converter.parser;
    if (!parser) {
        abort();
    }
    XML_SetUserData(parser, &converter);
    XML_SetElementHandler(parser, begin_element, end_element);
    XML_SetStartDoctypeDeclHandler(parser, begin_doctype);
    if (XML_Parse(parser, text, (int)strlen(text), XML_TRUE) != XML_STATUS_OK) {
        Origin origin = {name, (int)XML_GetCurrentLineNumber(parser),
                         (int)XML_GetCurrentColumnNumber(parser) + 1};
        fault_at(faults, origin, "the XML cannot be read: %s",
                 converter.refusal ? converter.refusal : XML_ErrorString(XML_GetErrorCode(parser)));
        json_decref(converter.root);
        converter.root = NULL;
    }
    XML_ParserFree(parser);
    return converter.root;
}
