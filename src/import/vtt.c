// Universal VTT, as Dungeondraft, Dungeon Alchemist and others write it. Its units are squares.
#include "import/tracing.h"

#include <string.h>

// Ends that are within this part of a square of each other were meant to meet.
enum { JOINED_WITHIN = 10 };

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
    const TerrainKind *wall = kind_called(tracing->kinds, "wall");
    if (!wall && json_array_size(lines) > 0) {
        tracing_warn(tracing, "%s has no lines of sight and no walls, so the map's are left out",
                     tracing->file->set->id);
    }
    for (size_t i = 0; wall && i < json_array_size(lines); i++) {
        Vertices line = vertices_in(json_array_get(lines, i), origin, &tracing->arena);
        tracing_add(tracing, (Shape){wall, NULL, line, .height = WALL_HEIGHT});
    }
}

static void trace_doors(Tracing *tracing, const json_t *portals, Vertex origin) {
    const TerrainKind *door = kind_called(tracing->kinds, "door");
    for (size_t i = 0; door && i < json_array_size(portals); i++) {
        const json_t *portal = json_array_get(portals, i);
        Vertices ends = vertices_in(json_object_get(portal, "bounds"), origin, &tracing->arena);
        tracing_add(tracing, (Shape){door, NULL, ends,
                                     .shut = json_is_true(json_object_get(portal, "closed"))});
    }
}

// The format says only whether a portal lets light through, which a window and an open door both
// do.
typedef struct Portal {
    Traced *traced;
    bool is_chosen;
} Portal;
typedef LIST(Portal) Portals;

// "window" is for all that are not numbered, and "2=window" for the second.
static bool choose_portals(Tracing *tracing, Portals portals, const char *choice, bool numbered) {
    static const char *const words[] = {"door", "window", NULL};
    const char *equals = strchr(choice, '=');
    int word = word_find(words, equals ? equals + 1 : choice);
    int number = 0;
    if (word == NONE ||
        (equals && (!parse_int(arena_substring(&tracing->arena, choice, (size_t)(equals - choice)),
                               &number) ||
                    number < 1 || number > portals.count))) {
        return fault(tracing->faults,
                     "'%s' is no choice for the portals, of which %d may be open doors or windows; "
                     "write door or window for all, or 1=window for one",
                     word_tidy(&tracing->arena, choice), portals.count);
    }
    for (int i = 0; i < portals.count && numbered == (equals != NULL); i++) {
        const TerrainKind *kind =
            number == 0 || number == i + 1 ? kind_called(tracing->kinds, words[word]) : NULL;
        if (kind) {
            portals.at[i].traced->shape.kind = kind;
            portals.at[i].is_chosen = true;
        }
    }
    return true;
}

static Point middle_of(const Portal *portal) {
    return point_midway(portal->traced->points.at[0], portal->traced->points.at[1]);
}

static json_t *portal_to_json(const Portal *portal, int number) {
    return JSON_OBJECT({"number", json_integer(number)}, {"at", point_to_json(middle_of(portal))},
                       {"form", json_text(form_words[portal->traced->shape.kind->form])});
}

static void list_portals(Tracing *tracing, Portals portals) {
    json_object_set_new(tracing->ground, "portals",
                        JSON_ARRAY(i, portals.count, portal_to_json(&portals.at[i], i + 1)));
    Text unchosen = {0};
    for (int i = 0; i < portals.count; i++) {
        if (!portals.at[i].is_chosen) {
            text_separate(&unchosen, "; ");
            text_add(&unchosen, "%d at %s", i + 1, spell_point(middle_of(&portals.at[i])).text);
        }
    }
    if (unchosen.length > 0) {
        tracing_warn(tracing,
                     "the format cannot tell a window from an open door, and these portals are "
                     "taken for doors: %s. Choose for all, as in --portals window, or for each, as "
                     "in --portals door,1=window",
                     text_finish(&unchosen, &tracing->arena));
    }
}

static bool settle_portals(Tracing *tracing) {
    Portals portals = {0};
    EACH (traced, tracing->traced) {
        if (traced->shape.kind->form == FORM_DOOR && !traced->shape.shut && traced->points.count) {
            LIST_ADD(&tracing->arena, portals, (Portal){traced});
        }
    }
    for (int numbered = false; numbered <= true; numbered++) {
        for (const char *c = tracing->file->portals; c && *c; c += *c == ',') {
            const char *choice = arena_substring(&tracing->arena, c, strcspn(c, ","));
            c += strlen(choice);
            if (!choose_portals(tracing, portals, choice, numbered)) {
                return false;
            }
        }
    }
    if (portals.count > 0) {
        list_portals(tracing, portals);
    }
    return true;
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
    if (tracing->edges <= MOST_TERRAIN_EDGES &&
        !tracing_join_lines(tracing, tracing->square / JOINED_WITHIN)) {
        return false;
    }
    if (text_in(map, "image")) {
        keep_picture(tracing, text_in(map, "image"));
    }
    return settle_portals(tracing) && tracing_end(tracing);
}
