// Where Tiled draws things: the size of each kind of grid, and the outline of each kind of object.
#include "import/tiled.h"

#include <math.h>
#include <string.h>

enum { ROUND_SIDES = 24 };

static Vertex along(Axes axes, Vertex step) {
    return (Vertex){axes.east.x * step.x + axes.south.x * step.y,
                    axes.east.y * step.x + axes.south.y * step.y};
}

static Vertex sum(Vertex a, Vertex b) {
    return (Vertex){a.x + b.x, a.y + b.y};
}

static Vertex swapped(Vertex vertex, bool swaps) {
    return swaps ? (Vertex){vertex.y, vertex.x} : vertex;
}

// Every other row is shifted by half a tile, and the rows overlap. Columns are the same, sideways.
// A hexagon is one square across its flat sides; a diamond is one square from corner to corner.
static Vertex stagger(const json_t *map, bool is_hexagonal, Layout *layout) {
    const char *axis = text_in(map, "staggeraxis");
    bool swaps = axis && *axis == 'x';
    Vertex tile = swapped(layout->tile, swaps);
    Vertex count = swapped(layout->size, swaps);
    double side = is_hexagonal ? number_in(map, "hexsidelength", 0) : 0;
    Vertex square = {tile.x, is_hexagonal ? tile.x : tile.y};
    double depth = (count.y * (tile.y + side) + tile.y - side) / 2;
    layout->size = swapped((Vertex){count.x + (count.y > 1 ? 0.5 : 0), depth / square.y}, swaps);
    return swapped(square, swaps);
}

bool tiled_layout(Tracing *tracing, const json_t *map, Layout *layout) {
    enum { ORTHOGONAL, ISOMETRIC, OBLIQUE, STAGGERED, HEXAGONAL };
    static const char *const words[] = {"orthogonal", "isometric", "oblique",
                                        "staggered",  "hexagonal", NULL};
    const char *word = text_in(map, "orientation");
    int orientation = word ? word_find(words, word) : ORTHOGONAL;
    Origin origin = {.file = tracing->file->name};
    Vertex tile = {number_in(map, "tilewidth", 0), number_in(map, "tileheight", 0)};
    if (orientation == NONE) {
        return fault_at(tracing->faults, origin, "its orientation, '%s', is not one that is known",
                        word_tidy(&tracing->arena, word));
    }
    if (!(tile.x >= 1 && tile.y >= 1)) {
        return fault_at(tracing->faults, origin,
                        "its 'tilewidth' and 'tileheight' must each be at least 1");
    }
    *layout = (Layout){.to_screen = {{1, 0}, {0, 1}},
                       .size = {number_in(map, "width", 0), number_in(map, "height", 0)},
                       .tile = tile,
                       .is_isometric = orientation == ISOMETRIC};
    Axes *axes = &layout->to_screen;
    Vertex square = tile; // in an object's coordinates
    if (orientation == ISOMETRIC) {
        *axes = (Axes){{tile.x / tile.y / 2, 0.5}, {-tile.x / tile.y / 2, 0.5}};
        square.x = tile.y;
    } else if (orientation == OBLIQUE) {
        axes->east.y = number_in(map, "skewy", 0) / tile.x;
        axes->south.x = number_in(map, "skewx", 0) / tile.y;
    } else if (orientation != ORTHOGONAL) {
        square = stagger(map, orientation == HEXAGONAL, layout);
    }
    double area = axes->east.x * axes->south.y - axes->east.y * axes->south.x;
    Vertex by = {area * square.x, area * square.y};
    layout->to_table = (Axes){{axes->south.y / by.x, -axes->east.y / by.y},
                              {-axes->south.x / by.x, axes->east.x / by.y}};
    return area != 0 || fault_at(tracing->faults, origin, "it is skewed until it is flat");
}

// A box from the origin, with corners of this radius. An ellipse is all corners.
static Vertices rounded_box(Vertex size, Vertex radius, Arena *arena) {
    Vertices outline = {0};
    int steps = radius.x != 0 ? ROUND_SIDES / 4 : 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        int corner = steps > 0 ? (quarter + 2) % 4 : quarter;
        Vertex centre = {corner == 1 || corner == 2 ? size.x - radius.x : radius.x,
                         corner >= 2 ? size.y - radius.y : radius.y};
        for (int i = 0; i <= steps; i++) {
            double angle = 2 * M_PI * (quarter * steps + i) / ROUND_SIDES;
            Vertex vertex = sum(centre, (Vertex){radius.x * cos(angle), radius.y * sin(angle)});
            LIST_ADD(arena, outline, vertex);
        }
    }
    return outline;
}

// A tile is an upright picture, whatever the grid. On an isometric one it stands on the diamond
// that is as wide as it is.
static Vertices tile_outline(const Layout *layout, const json_t *object, Vertex size,
                             Arena *arena) {
    const char *word = text_in(object, "objectalignment");
    if (!word || strcmp(word, "unspecified") == 0) {
        word = layout->is_isometric ? "bottom" : "bottomleft";
    }
    const json_t *offset = json_object_get(object, "tileoffset");
    Vertex corner = {number_in(offset, "x", 0) - size.x * (strstr(word, "left")    ? 0
                                                           : strstr(word, "right") ? 1
                                                                                   : 0.5),
                     number_in(offset, "y", 0) - size.y * (strstr(word, "top")      ? 0
                                                           : strstr(word, "bottom") ? 1
                                                                                    : 0.5)};
    Axes axes = {{1, 0}, {0, 1}};
    if (layout->is_isometric) {
        double side = size.x * layout->tile.y / layout->tile.x;
        corner = sum(corner, (Vertex){size.x / 2, size.y - side});
        size = (Vertex){side, side};
        axes = layout->to_screen;
    }
    Vertices outline = rounded_box(size, (Vertex){0}, arena);
    EACH (vertex, outline) {
        *vertex = sum(corner, along(axes, *vertex));
    }
    return outline;
}

// On the screen, from the object's own place, before it is turned.
static Vertices outline_of(const Layout *layout, const json_t *object, Arena *arena) {
    const json_t *line = json_object_get(object, "polyline");
    const json_t *points = line ? line : json_object_get(object, "polygon");
    Vertex size = {number_in(object, "width", 0), number_in(object, "height", 0)};
    Vertices outline = {0};
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);
        LIST_ADD(arena, outline, (Vertex){number_in(point, "x", 0), number_in(point, "y", 0)});
    }
    if (!points && (size.x != 0 || size.y != 0)) {
        if (json_object_get(object, "gid")) {
            return tile_outline(layout, object, size, arena);
        }
        double narrow = fmin(size.x, size.y) / 2;
        Vertex radius =
            json_is_true(json_object_get(object, "ellipse"))   ? (Vertex){size.x / 2, size.y / 2}
            : json_is_true(json_object_get(object, "capsule")) ? (Vertex){narrow, narrow}
                                                               : (Vertex){0};
        outline = rounded_box(size, radius, arena);
    }
    EACH (vertex, outline) {
        *vertex = along(layout->to_screen, *vertex);
    }
    return outline;
}

Shape tiled_shape(const Layout *layout, const json_t *object, Vertex offset, Arena *arena) {
    Shape shape = {.name = arena_string(arena, text_in(object, "name")),
                   .vertices = outline_of(layout, object, arena),
                   .closed = !json_object_get(object, "polyline")};
    double angle = number_in(object, "rotation", 0) * M_PI / 180;
    Axes turned = {{cos(angle), sin(angle)}, {-sin(angle), cos(angle)}};
    Vertex at = {number_in(object, "x", 0), number_in(object, "y", 0)};
    at = sum(offset, along(layout->to_screen, at));
    EACH (vertex, shape.vertices) {
        *vertex = along(layout->to_table, sum(at, along(turned, *vertex)));
    }
    return shape;
}
