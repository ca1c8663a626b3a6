// The object layers of a Tiled map. Its units are pixels.
#include "import/tracing.h"

#include <math.h>
#include <string.h>

enum { ELLIPSE_SIDES = 24, MOST_TEMPLATES = 1000 };

typedef struct Tiled {
    Tracing *tracing;
    Vertex tile;
    json_t *templates; // by name: each one's object, or null if it could not be read
} Tiled;

static const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? text : NULL;
}

static const char *shown(const Tiled *tiled, const char *text) {
    return word_tidy(&tiled->tracing->faults->arena, text);
}

static json_t *template_called(Tiled *tiled, const char *name) {
    const MapFile *file = tiled->tracing->file;
    if (!json_object_get(tiled->templates, name) &&
        json_object_size(tiled->templates) < MOST_TEMPLATES) {
        Text text = {0};
        Faults faults = {0};
        bool is_there = file->find_template && file->find_template(file->finder, name, &text);
        json_t *parsed =
            is_there ? map_parse(name, text_string(&text), text.length, &faults) : NULL;
        json_t *object = json_object_get(parsed, "object");
        json_object_set(tiled->templates, name, json_is_object(object) ? object : json_null());
        if (!json_is_object(object)) {
            tracing_warn(tiled->tracing,
                         "the template '%s' %s, so its objects have only what the map itself says",
                         shown(tiled, name), is_there ? "cannot be read" : "is missing");
        }
        json_decref(parsed);
        faults_free(&faults);
        text_free(&text);
    }
    return json_object_get(tiled->templates, name);
}

// From the object's own corner, before it is turned.
static Vertices outline_of(const json_t *object, bool *closed, Arena *arena) {
    const json_t *line = json_object_get(object, "polyline");
    const json_t *points = line ? line : json_object_get(object, "polygon");
    Vertex size = {number_in(object, "width", 0), number_in(object, "height", 0)};
    Vertices outline = {0};
    *closed = !line;
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        LIST_ADD(arena, outline, (Vertex){number_in(point, "x", 0), number_in(point, "y", 0)});
    }
    if (points || (size.x == 0 && size.y == 0)) {
        return outline;
    }
    bool is_ellipse = json_is_true(json_object_get(object, "ellipse"));
    for (int i = 0; is_ellipse && i < ELLIPSE_SIDES; i++) {
        double angle = 2 * M_PI * i / ELLIPSE_SIDES;
        LIST_ADD(arena, outline,
                 (Vertex){size.x * (1 + cos(angle)) / 2, size.y * (1 + sin(angle)) / 2});
    }
    // A tile stands on its corner, and a rectangle hangs from it.
    double top = json_object_get(object, "gid") ? -size.y : 0;
    for (int i = 0; !is_ellipse && i < 4; i++) {
        LIST_ADD(arena, outline,
                 (Vertex){i == 1 || i == 2 ? size.x : 0, top + (i >= 2 ? size.y : 0)});
    }
    return outline;
}

// NULL if none fits. `word` gains what it was most nearly called.
static const TerrainKind *kind_of(const Tiled *tiled, const json_t *object, const json_t *layer,
                                  const char **word) {
    const char *words[] = {text_in(object, "class"), text_in(object, "type"),
                           text_in(layer, "class"), text_in(layer, "name")};
    *word = NULL;
    for (int i = 0; i < COUNT_OF(words); i++) {
        const TerrainKind *kind = words[i] ? tracing_kind_called(tiled->tracing, words[i]) : NULL;
        *word = *word ? *word : words[i];
        // What an object says of itself is not overruled by its layer.
        if (kind || (i == 1 && *word)) {
            return kind;
        }
    }
    return NULL;
}

static void trace_object(Tiled *tiled, const json_t *object, const json_t *layer, Vertex offset,
                         Arena *arena) {
    Tracing *tracing = tiled->tracing;
    const char *word;
    Shape shape = {kind_of(tiled, object, layer, &word), text_in(object, "name")};
    shape.vertices = outline_of(object, &shape.closed, arena);
    const char *what = json_object_get(object, "text")                 ? "text"
                       : json_object_get(object, "gid") && !shape.kind ? "a tile of no known kind"
                       : shape.vertices.count == 0                     ? "only a point"
                                                                       : NULL;
    if (what) {
        tracing_warn(tracing, "the object '%s' is %s, and is left out",
                     shown(tiled, shape.name
                                      ? shape.name
                                      : arena_format(arena, "%g", number_in(object, "id", 0))),
                     what);
        return;
    }
    if (!shape.kind) {
        shape.kind = tracing_kind_like(tracing, FORM_AREA, LOOK_PLAIN);
        shape.kind = shape.kind ? shape.kind : tracing->kinds.first;
        tracing_warn(tracing, "'%s' is no kind of terrain in %s, and is kept as '%s'",
                     shown(tiled, word ? word : ""), tracing->file->set->id, shape.kind->name);
    }
    double angle = number_in(object, "rotation", 0) * M_PI / 180;
    Vertex at = {offset.x + number_in(object, "x", 0), offset.y + number_in(object, "y", 0)};
    EACH (vertex, shape.vertices) {
        *vertex =
            (Vertex){(at.x + vertex->x * cos(angle) - vertex->y * sin(angle)) / tiled->tile.x,
                     (at.y + vertex->x * sin(angle) + vertex->y * cos(angle)) / tiled->tile.y};
    }
    tracing_add(tracing, shape);
}

static void trace_layer(Tiled *tiled, const json_t *layer, Vertex offset) {
    offset = (Vertex){offset.x + number_in(layer, "offsetx", 0),
                      offset.y + number_in(layer, "offsety", 0)};
    const json_t *objects = json_object_get(layer, "objects");
    for (size_t i = 0; i < json_array_size(objects) && tiled->tracing->edges <= MOST_TERRAIN_EDGES;
         i++) {
        Arena arena = {0};
        json_t *own = json_array_get(objects, i);
        json_t *object = json_object();
        if (text_in(own, "template")) {
            json_object_update(object, template_called(tiled, text_in(own, "template")));
        }
        json_object_update(object, own);
        trace_object(tiled, object, layer, offset, &arena);
        json_decref(object);
        arena_free(&arena);
    }
    const json_t *layers = json_object_get(layer, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        trace_layer(tiled, json_array_get(layers, i), offset);
    }
}

bool tiled_trace(Tracing *tracing, const json_t *map) {
    Tiled tiled = {tracing, {number_in(map, "tilewidth", 0), number_in(map, "tileheight", 0)}};
    if (!(tiled.tile.x >= 1 && tiled.tile.y >= 1)) {
        return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                        "its 'tilewidth' and 'tileheight' must each be at least 1");
    }
    if (!tracing_begin(tracing,
                       (Vertex){number_in(map, "width", 0), number_in(map, "height", 0)})) {
        return false;
    }
    const char *orientation = text_in(map, "orientation");
    if (orientation && strcmp(orientation, "isometric") == 0) {
        tiled.tile.x = tiled.tile.y;
    } else if (orientation && strcmp(orientation, "orthogonal") != 0) {
        tracing_warn(tracing, "it is %s, and is read as if its tiles were in straight rows",
                     shown(&tiled, orientation));
    }
    tiled.templates = json_object();
    trace_layer(&tiled, map, (Vertex){0});
    json_decref(tiled.templates);
    if (json_array_size(tracing->terrain) == 0) {
        tracing_warn(tracing, "no terrain was found; only object layers are read, and not tiles");
    }
    return true;
}
