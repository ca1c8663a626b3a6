// Universal VTT, as Dungeondraft, Dungeon Alchemist and others write it. Its units are squares.
#include "import/tracing.h"

#include <math.h>
#include <string.h>

// Ends of a line that are this near each other were meant to meet.
static const double HAIR = 0.05;

enum { WALL_HEIGHT = 3 * INCH };

static Vertex vertex_in(const json_t *object, Vertex origin) {
    return (Vertex){number_in(object, "x", 0) - origin.x, number_in(object, "y", 0) - origin.y};
}

static Vertices vertices_in(const json_t *list, Vertex origin, Arena *arena) {
    Vertices vertices = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        LIST_ADD(arena, vertices, vertex_in(json_array_get(list, i), origin));
    }
    return vertices;
}

static void trace_walls(Tracing *tracing, const json_t *lines, Vertex origin) {
    const TerrainKind *wall = tracing_kind_like(tracing, FORM_WALL, LOOK_WALL);
    if (!wall && json_array_size(lines) > 0) {
        tracing_warn(tracing, "%s has no walls, so the map's are left out", tracing->file->set->id);
    }
    for (size_t i = 0; wall && i < json_array_size(lines); i++) {
        Arena arena = {0};
        Vertices line = vertices_in(json_array_get(lines, i), origin, &arena);
        Vertex *last = line.count > 2 ? &line.at[line.count - 1] : NULL;
        if (last && hypot(last->x - line.at[0].x, last->y - line.at[0].y) < HAIR) {
            *last = line.at[0];
        }
        tracing_add(tracing,
                    (Shape){wall, NULL, line,
                            .extras = json_pack("{so}", "height", decimal_to_json(WALL_HEIGHT))});
        arena_free(&arena);
    }
}

static void trace_doors(Tracing *tracing, const json_t *portals, Vertex origin) {
    const TerrainKind *door = tracing_kind_like(tracing, FORM_DOOR, LOOK_OPENING);
    if (!door && json_array_size(portals) > 0) {
        tracing_warn(tracing, "%s has no doors, so the map's are left as gaps",
                     tracing->file->set->id);
    }
    for (size_t i = 0; door && i < json_array_size(portals); i++) {
        const json_t *portal = json_array_get(portals, i);
        tracing_add(tracing,
                    (Shape){door, NULL,
                            vertices_in(json_object_get(portal, "bounds"), origin, &tracing->arena),
                            .extras = json_is_true(json_object_get(portal, "closed"))
                                          ? json_pack("{sb}", "solid", true)
                                          : NULL});
    }
}

// The file does not say what kind of picture it holds, but its first bytes do.
static void keep_picture(Tracing *tracing, const char *base64) {
    static const struct {
        const char *start, *type;
    } types[] = {{"iVBOR", "png"}, {"/9j/", "jpeg"}, {"UklGR", "webp"}, {"R0lGOD", "gif"}};
    for (int i = 0; i < COUNT_OF(types); i++) {
        if (strncmp(base64, types[i].start, strlen(types[i].start)) == 0 &&
            word_is_printable(base64)) {
            const json_t *table = json_object_get(tracing->ground, "table");
            json_object_set_new(
                tracing->ground, "backdrop",
                json_pack("{s[OO] so}", "size", json_object_get(table, "width"),
                          json_object_get(table, "depth"), "picture",
                          json_sprintf("data:image/%s;base64,%s", types[i].type, base64)));
            return;
        }
    }
    tracing_warn(tracing, "its picture is not PNG, JPEG or WebP, and is left out");
}

bool vtt_trace(Tracing *tracing, const json_t *map) {
    const json_t *resolution = json_object_get(map, "resolution");
    Vertex origin = vertex_in(json_object_get(resolution, "map_origin"), (Vertex){0});
    if (!json_object_get(resolution, "map_size")) {
        return fault_at(tracing->faults, (Origin){.file = tracing->file->name},
                        "its 'resolution' has no 'map_size'");
    }
    if (!tracing_begin(tracing, vertex_in(json_object_get(resolution, "map_size"), (Vertex){0}))) {
        return false;
    }
    trace_walls(tracing, json_object_get(map, "line_of_sight"), origin);
    trace_walls(tracing, json_object_get(map, "objects_line_of_sight"), origin);
    trace_doors(tracing, json_object_get(map, "portals"), origin);
    const char *picture = json_string_value(json_object_get(map, "image"));
    if (picture && *picture) {
        keep_picture(tracing, picture);
    }
    return true;
}
