// The object layers of a Tiled map, and the kind of terrain that each object is.
#include "import/tiled.h"

#include <math.h>
#include <string.h>

// Some may prove to be off the map, so more are read than a table can hold.
enum { MOST_VERTICES = 10 * MOST_TERRAIN_EDGES };

// More would crowd out the warnings that matter.
enum { MOST_OBJECTS_NAMED = 20 };

typedef struct Tiled {
    Tracing *tracing;
    const json_t *map;
    Layout layout;
    json_t *files;
    LIST(Shape) shapes;
    int vertices, left_out;
} Tiled;

// What a layer, and the groups that it is in, give to its objects.
typedef struct Setting {
    Vertex offset;
    const TerrainKind *kind;
    const char *word; // what it is called
} Setting;

static const char *class_of(const json_t *object) {
    return text_in(object, text_in(object, "class") ? "class" : "type");
}

// XML says "0" and "1", where JSON says false and true.
static bool flag_in(const json_t *object, const char *key, bool fallback) {
    const json_t *value = json_object_get(object, key);
    return json_is_boolean(value) ? json_is_true(value) : number_in(object, key, fallback) != 0;
}

static void leave_out(Tracing *tracing, const char *what, const json_t *thing, const char *why) {
    Arena arena = {0};
    const char *name = text_in(thing, "name");
    tracing_warn(tracing, "the %s '%s' is %s, and is left out", what,
                 name ? word_tidy(&arena, name)
                      : arena_format(&arena, "%g", number_in(thing, "id", 0)),
                 why);
    arena_free(&arena);
}

static const TerrainKind *kind_for(const Tracing *tracing, const char *word,
                                   const TerrainKind *fallback) {
    const TerrainKind *kind = word ? kind_called(tracing->kinds, word) : NULL;
    return kind ? kind : fallback;
}

static void read_object(Tiled *tiled, const json_t *object, Setting setting) {
    Tracing *tracing = tiled->tracing;
    Shape shape = tiled_shape(&tiled->layout, object, setting.offset, &tracing->arena);
    tiled->vertices += shape.vertices.count;
    // What an object says of itself is not overruled by its layer.
    const char *word = class_of(object);
    shape.kind = word           ? kind_for(tracing, word, NULL)
                 : setting.kind ? setting.kind
                                : kind_for(tracing, shape.name, NULL);
    const char *why = !flag_in(object, "visible", true)               ? "hidden"
                      : json_object_get(object, "text")               ? "text"
                      : json_object_get(object, "gid") && !shape.kind ? "a tile of no known kind"
                      : shape.vertices.count == 0                     ? "only a point"
                                                                      : NULL;
    if (why) {
        if (++tiled->left_out <= MOST_OBJECTS_NAMED) {
            leave_out(tracing, "object", object, why);
        }
        return;
    }
    if (!shape.kind) {
        word = word ? word : setting.word;
        shape.kind = kind_plain(tracing->kinds);
        tracing_warn(tracing, "'%s' is no kind of terrain in %s, and is kept as '%s'",
                     word_tidy(&tracing->arena, word ? word : ""), tracing->file->set->id,
                     shape.kind->name);
    }
    LIST_ADD(&tracing->arena, tiled->shapes, shape);
}

static void read_layers(Tiled *tiled, const json_t *layers, Setting outer) {
    Tracing *tracing = tiled->tracing;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *layer = json_array_get(layers, i);
        const char *type = text_in(layer, "type");
        const char *name = text_in(layer, "name");
        const char *class = text_in(layer, "class");
        if (!flag_in(layer, "visible", true)) {
            leave_out(tracing, "layer", layer, "hidden");
            continue;
        }
        if (type && strstr(type, "layer")) {
            leave_out(tracing, "layer", layer, *type == 't' ? "tiles, not objects" : "a picture");
        }
        Setting setting = {{outer.offset.x + number_in(layer, "offsetx", 0),
                            outer.offset.y + number_in(layer, "offsety", 0)},
                           kind_for(tracing, class, kind_for(tracing, name, outer.kind)),
                           class ? class : name};
        const json_t *objects = json_object_get(layer, "objects");
        for (size_t j = 0; j < json_array_size(objects) && tiled->vertices <= MOST_VERTICES; j++) {
            json_t *object =
                tiled_object(tracing, tiled->map, json_array_get(objects, j), tiled->files);
            read_object(tiled, object, setting);
            json_decref(object);
        }
        read_layers(tiled, json_object_get(layer, "layers"), setting);
    }
}

// By whole squares, so that what was on Tiled's grid is on the table's.
static void grow_to_fit(Tiled *tiled) {
    static const double SLACK = 1e-6;
    Vertex low = {0};
    Vertex high = tiled->layout.size;
    EACH (shape, tiled->shapes) {
        EACH (vertex, shape->vertices) {
            low = (Vertex){fmin(low.x, floor(vertex->x + SLACK)),
                           fmin(low.y, floor(vertex->y + SLACK))};
            high.x = vertex->x > high.x + SLACK ? ceil(vertex->x - SLACK) : high.x;
            high.y = vertex->y > high.y + SLACK ? ceil(vertex->y - SLACK) : high.y;
        }
    }
    EACH (shape, tiled->shapes) {
        EACH (vertex, shape->vertices) {
            *vertex = (Vertex){vertex->x - low.x, vertex->y - low.y};
        }
    }
    tiled->layout.size = (Vertex){high.x - low.x, high.y - low.y};
}

bool tiled_trace(Tracing *tracing, const json_t *map) {
    Tiled tiled = {tracing, map};
    if (!tiled_layout(tracing, map, &tiled.layout)) {
        return false;
    }
    tiled.files = json_object();
    read_layers(&tiled, json_object_get(map, "layers"), (Setting){0});
    json_decref(tiled.files);
    if (tiled.left_out > MOST_OBJECTS_NAMED) {
        tracing_warn(tracing, "in all, %d such objects are left out", tiled.left_out);
    }
    if (flag_in(map, "infinite", false)) {
        grow_to_fit(&tiled);
    }
    if (!tracing_begin(tracing, tiled.layout.size)) {
        return false;
    }
    tracing->edges = tiled.vertices > MOST_VERTICES ? tiled.vertices : 0;
    EACH (shape, tiled.shapes) {
        tracing_add(tracing, *shape);
    }
    if (tracing->traced.count == 0) {
        tracing_warn(tracing, "no terrain was found; only object layers are read, and not tiles");
    }
    return tracing_end(tracing);
}
