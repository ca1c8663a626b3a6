#include "import/tracing.h"

#include "table/shape.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Beyond this a coordinate is a mistake, and would only overflow.
static const double FARTHEST = 1e10;

double number_in(const json_t *object, const char *key, double fallback) {
    const json_t *value = json_object_get(object, key);
    double number = json_is_number(value)   ? json_number_value(value)
                    : json_is_string(value) ? strtod(json_string_value(value), NULL)
                                            : fallback;
    return fabs(number) < FARTHEST ? number : fallback;
}

const char *text_in(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text && *text ? text : NULL;
}

void tracing_warn(Tracing *tracing, const char *format, ...) {
    Faults *faults = tracing->faults;
    va_list arguments;
    va_start(arguments, format);
    int count = faults->list.count;
    fault_vadd(faults, (Origin){.file = tracing->file->name}, true, format, arguments);
    va_end(arguments);
    for (int i = 0; i < count && faults->list.count > count; i++) {
        faults->list.count -=
            strcmp(faults->list.at[i].message, faults->list.at[count].message) == 0;
    }
}

const TerrainKind *kind_plain(TerrainKinds kinds) {
    const TerrainKind *plain = kind_called(kinds, look_words[LOOK_PLAIN]);
    return plain ? plain : kinds.first;
}

// "Walls" is as good as "wall"; and "trees" or "door" finds whatever the rule set calls them.
const TerrainKind *kind_called(TerrainKinds kinds, const char *word) {
    Arena arena = {0};
    const TerrainKind *found = NULL;
    for (int loosely = false; loosely <= true && !found; loosely++) {
        for (int i = 0; i < kinds.count && !found; i++) {
            const TerrainKind *kind = terrain_kind_at(kinds, i);
            Form form = kind->look == LOOK_HOUSE ? FORM_BUILDING : kind->form;
            const char *names[] = {kind->name, look_words[kind->look],
                                   form == FORM_AREA ? kind->name : form_words[form]};
            for (int name = 0; name < (loosely ? COUNT_OF(names) : 1); name++) {
                bool fits = words_match(word, names[name]) ||
                            words_match(word, arena_format(&arena, "%ss", names[name])) ||
                            words_match(word, arena_format(&arena, "%ses", names[name]));
                found = fits ? kind : found;
            }
        }
    }
    arena_free(&arena);
    return found;
}

static Point point_of(const Tracing *tracing, Vertex vertex) {
    return (Point){(Length)lround(fmin(fmax(vertex.x, 0), tracing->size.x) * tracing->square),
                   (Length)lround(fmin(fmax(vertex.y, 0), tracing->size.y) * tracing->square)};
}

bool tracing_begin(Tracing *tracing, Vertex size) {
    double square = tracing->square;
    if (!(fmin(size.x, size.y) * square >= INCH &&
          fmax(size.x, size.y) * square <= LONGEST_TABLE_SIDE)) {
        return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                        "the table would be %g by %g inches, and each side must be from 1 to 600; "
                        "try another scale",
                        size.x * square / INCH, size.y * square / INCH);
    }
    tracing->size = size;
    Point corner = point_of(tracing, size);
    json_object_set_new(tracing->ground, "table",
                        json_pack("{so so}", "width", decimal_to_json(corner.x), "depth",
                                  decimal_to_json(corner.y)));
    json_object_set_new(tracing->ground, "terrain", json_array());
    return true;
}

// Clipping

// How far inside one of the table's four edges.
static double inside(const Tracing *tracing, Edge edge, Vertex at) {
    return edge == EDGE_NORTH  ? at.y
           : edge == EDGE_WEST ? at.x
           : edge == EDGE_EAST ? tracing->size.x - at.x
                               : tracing->size.y - at.y;
}

static Vertex between(Vertex a, Vertex b, double share) {
    return (Vertex){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

static Vertices clip_outline(Tracing *tracing, Vertices outline) {
    for (Edge edge = EDGE_NORTH; edge <= EDGE_WEST; edge++) {
        Vertices kept = {0};
        for (int i = 0; i < outline.count; i++) {
            Vertex a = outline.at[i];
            Vertex b = outline.at[(i + 1) % outline.count];
            double from = inside(tracing, edge, a);
            double to = inside(tracing, edge, b);
            if (from >= 0) {
                LIST_ADD(&tracing->arena, kept, a);
            }
            if ((from < 0) != (to < 0)) {
                LIST_ADD(&tracing->arena, kept, between(a, b, from / (from - to)));
            }
        }
        outline = kept;
    }
    return outline;
}

// Returns false if none of it is on the table.
static bool clip_segment(const Tracing *tracing, Vertex *a, Vertex *b) {
    for (Edge edge = EDGE_NORTH; edge <= EDGE_WEST; edge++) {
        double from = inside(tracing, edge, *a);
        double to = inside(tracing, edge, *b);
        if (from < 0 && to < 0) {
            return false;
        }
        if (from < 0 || to < 0) {
            *(from < 0 ? a : b) = between(*a, *b, from / (from - to));
        }
    }
    return true;
}

// Keeping

static void add_point(Tracing *tracing, Points *points, Point point) {
    if (points->count == 0 || !point_equal(points->at[points->count - 1], point)) {
        LIST_ADD(&tracing->arena, *points, point);
    }
}

static bool is_strip(const Shape *shape) {
    return !shape->closed && !form_is_line(shape->kind->form);
}

static bool add_feature(Tracing *tracing, const Shape *shape, Points points) {
    if (points.count < 2 || tracing->edges > MOST_TERRAIN_EDGES) {
        return false;
    }
    LIST_ADD(&tracing->arena, tracing->traced, (Traced){*shape, points});
    tracing->edges +=
        is_strip(shape) ? 2 * points.count : points.count - form_is_line(shape->kind->form);
    return true;
}

static bool add_outline(Tracing *tracing, const Shape *shape) {
    Vertices outline = clip_outline(tracing, shape->vertices);
    Points points = {0};
    EACH (vertex, outline) {
        add_point(tracing, &points, point_of(tracing, *vertex));
    }
    if (shape_signed_area(points) == 0) {
        if (outline.count > 0) {
            tracing_warn(tracing, "an outline that encloses no ground on the map is left out");
        }
        return outline.count > 0;
    }
    return add_feature(tracing, shape, points);
}

// A line that leaves the table and comes back becomes two.
static bool add_line(Tracing *tracing, const Shape *shape) {
    Vertices line = shape->vertices;
    Points run = {0};
    bool touches = false;
    for (int i = 0; i < line.count - !shape->closed; i++) {
        Vertex a = line.at[i];
        Vertex b = line.at[(i + 1) % line.count];
        if (!clip_segment(tracing, &a, &b)) {
            continue;
        }
        touches = true;
        if (run.count > 0 && !point_equal(run.at[run.count - 1], point_of(tracing, a))) {
            add_feature(tracing, shape, run);
            run = (Points){0};
        }
        add_point(tracing, &run, point_of(tracing, a));
        add_point(tracing, &run, point_of(tracing, b));
    }
    add_feature(tracing, shape, run);
    return touches || line.count < 2;
}

static double length_between(Vertex a, Vertex b) {
    return hypot(a.x - b.x, a.y - b.y);
}

// A door drawn as a box lies along the box's length.
static Vertices as_opening(Tracing *tracing, const Shape *shape) {
    const Vertex *at = shape->vertices.at;
    int count = shape->vertices.count;
    Vertex ends[] = {at[0], at[shape->closed ? count / 2 : count - 1]};
    if (shape->closed && count == 4) {
        int turn = length_between(at[0], at[1]) >= length_between(at[1], at[2]);
        ends[0] = between(at[turn], at[turn + 1], 0.5);
        ends[1] = between(at[turn + 2], at[(turn + 3) % 4], 0.5);
    }
    return (Vertices){2, arena_copy(&tracing->arena, ends, sizeof ends)};
}

void tracing_add(Tracing *tracing, Shape shape) {
    Form form = shape.kind->form;
    if ((form == FORM_DOOR || form == FORM_WINDOW) && shape.vertices.count > 0) {
        shape.vertices = as_opening(tracing, &shape);
        shape.closed = false;
    }
    bool is_on_table = shape.closed && !form_is_line(form) ? add_outline(tracing, &shape)
                                                           : add_line(tracing, &shape);
    tracing->off_table += !is_on_table;
}

// Writing

// `names` holds each name in use, with how often it has been asked for.
static json_t *unique_name(Arena *arena, json_t *names, const char *wanted) {
    const char *key =
        wanted && word_is_printable(wanted) && !strchr(wanted, '\n') ? word_key(arena, wanted) : "";
    if (!*key) {
        return NULL;
    }
    json_int_t uses = json_integer_value(json_object_get(names, key));
    const char *name = wanted;
    for (; json_object_get(names, word_key(arena, name)); uses++) {
        name = arena_format(arena, "%s %d", wanted, (int)uses + 1);
    }
    json_object_set_new(names, word_key(arena, name), json_integer(1));
    json_object_set_new(names, key, json_integer(uses > 0 ? uses : 1));
    return string_to_json(name);
}

bool tracing_end(Tracing *tracing) {
    if (tracing->edges > MOST_TERRAIN_EDGES) {
        return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                        "it has more than the limit of 100,000 edges");
    }
    if (tracing->off_table > 0) {
        tracing_warn(tracing, "%d %s off the map, and left out", tracing->off_table,
                     plural(tracing->off_table, "shape is", "shapes are"));
    }
    json_t *names = json_object();
    EACH (traced, tracing->traced) {
        const Shape *shape = &traced->shape;
        if (traced->points.count > 0) {
            json_array_append_new(
                json_object_get(tracing->ground, "terrain"),
                JSON_OBJECT({"name", unique_name(&tracing->arena, names, shape->name)},
                            {"kind", json_text(shape->kind->name)},
                            {"points", JSON_LIST(point, traced->points, point_to_json(*point))},
                            {"width", is_strip(shape) ? decimal_to_json(tracing->square) : NULL},
                            {"height", shape->height ? decimal_to_json(shape->height) : NULL},
                            {"solid", shape->shut ? json_true() : NULL}));
        }
    }
    json_decref(names);
    return true;
}
