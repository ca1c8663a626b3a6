// A bare table for a roster, with room for the places that the roster gives.
#include "files/load.h"
#include "import/roster.h"
#include "import/tracing.h"

#include <math.h>

// In inches.
enum { MARGIN = 4, SIDE_STEP = 6, SITE_SIDE = 6, SITES_IN_A_ROW = 4, HOUSE_SIDE = 2 };

typedef struct Places {
    Arena arena;
    Vertex farthest, total;
    int points;
    Strings sites; // features that are named
} Places;

static void note_place(Places *places, const Field *field, const json_t *value) {
    if (field->kind == FIELD_POINT && value) {
        Vertex at = {json_number_value(json_array_get(value, 0)),
                     json_number_value(json_array_get(value, 1))};
        places->farthest = (Vertex){fmax(places->farthest.x, at.x), fmax(places->farthest.y, at.y)};
        places->total = (Vertex){places->total.x + at.x, places->total.y + at.y};
        places->points++;
    } else if (field->space && words_match(field->space, SPACE_TERRAIN) && json_is_string(value)) {
        LIST_ADD(&places->arena, places->sites, json_string_value(value));
    }
}

static Places places_in(const Field *list, const json_t *entries) {
    Places places = {0};
    RosterColumns columns = roster_columns(list, &places.arena);
    for (size_t i = 0; i < json_array_size(entries); i++) {
        EACH (column, columns) {
            const json_t *value = roster_cell(json_array_get(entries, i), column);
            bool is_list = column->field->shape != SHAPE_ONE;
            for (size_t j = 0; j < (is_list ? json_array_size(value) : 1); j++) {
                note_place(&places, column->field, is_list ? json_array_get(value, j) : value);
            }
        }
    }
    return places;
}

static bool has_name(const json_t *items, const char *name) {
    for (size_t i = 0; i < json_array_size(items); i++) {
        const char *own = text_in(json_array_get(items, i), "name");
        if (own && words_match(own, name)) {
            return true;
        }
    }
    return false;
}

// Each is plain ground, or a base where units start at those.
static void add_sites(json_t *terrain, TerrainKinds kinds, Places *places) {
    const TerrainKind *kind =
        kind_called(kinds, "base") ? kind_called(kinds, "base") : kind_plain(kinds);
    int added = 0;
    EACH (name, places->sites) {
        if (!has_name(terrain, *name)) {
            int x = SITE_SIDE + (SITE_SIDE + 2) * (added % SITES_IN_A_ROW);
            int y = 2 * SITE_SIDE + (SITE_SIDE + 2) * (added / SITES_IN_A_ROW);
            json_array_append_new(terrain,
                                  json_pack("{ss ss s[ii] s[ii]}", "name", *name, "kind",
                                            kind->name, "at", x, y, "size", SITE_SIDE, SITE_SIDE));
            places->farthest.y = fmax(places->farthest.y, y + SITE_SIDE);
            added++;
        }
    }
}

// Whoever is upstairs needs a building. All are as high as the highest, since they may overlap.
static void add_buildings(json_t *terrain, const TerrainKind *kind, const json_t *entries) {
    int storeys = 0;
    for (size_t i = 0; i < json_array_size(entries); i++) {
        storeys = max_int(storeys, (int)number_in(json_array_get(entries, i), "storey", 0));
    }
    for (size_t i = 0; kind && i < json_array_size(entries); i++) {
        json_t *at = json_object_get(json_array_get(entries, i), "at");
        if (at && number_in(json_array_get(entries, i), "storey", 0) > 0) {
            json_array_append_new(terrain,
                                  json_pack("{ss sO s[ii] si}", "kind", kind->name, "at", at,
                                            "size", HOUSE_SIDE, HOUSE_SIDE, "storeys", storeys));
        }
    }
}

static double widen(json_t *table, const char *key, double farthest) {
    double side = fmax(number_in(table, key, 0), ceil((farthest + MARGIN) / SIDE_STEP) * SIDE_STEP);
    side = fmin(side * INCH, LONGEST_TABLE_SIDE);
    json_object_set_new(table, key, decimal_to_json((Length)side));
    return side / INCH;
}

// The roster's home edge is the one that it stands nearest, and the enemy's is opposite.
static Edge choose_edges(json_t *sides, Vertex middle, Vertex size) {
    double distances[] = {[EDGE_NORTH] = middle.y / size.y,
                          [EDGE_EAST] = 1 - middle.x / size.x,
                          [EDGE_SOUTH] = 1 - middle.y / size.y,
                          [EDGE_WEST] = middle.x / size.x};
    int home = EDGE_SOUTH;
    for (int edge = 0; edge < COUNT_OF(distances); edge++) {
        home = distances[edge] < distances[home] ? edge : home;
    }
    for (size_t i = 0; i < json_array_size(sides); i++) {
        if (json_object_get(json_array_get(sides, i), "edge")) {
            json_object_set_new(json_array_get(sides, i), "edge",
                                json_string(edge_words[(home + 2 * (int)i) % 4]));
        }
    }
    return (Edge)home;
}

// The starter's leader waits at the end of the home edge, where the margin leaves room.
static void stand_aside(json_t *side, const Field *list, Edge home, Vertex size) {
    const char *key;
    json_t *pieces;
    json_object_foreach(side, key, pieces) {
        if (json_is_array(pieces) && !words_match(key, list->name)) {
            json_object_set_new(json_array_get(pieces, 0), "at",
                                json_pack("[ii]", home == EDGE_WEST ? 1 : (int)size.x - 1,
                                          home == EDGE_NORTH ? 1 : (int)size.y - 1));
        }
    }
}

// The starter's own pieces give up any name that the roster has.
static void make_way(json_t *sides, const json_t *entries) {
    for (size_t i = 0; i < json_array_size(sides); i++) {
        const char *key;
        json_t *list;
        json_object_foreach(json_array_get(sides, i), key, list) {
            for (size_t j = 0; j < json_array_size(list); j++) {
                json_t *piece = json_array_get(list, j);
                while (text_in(piece, "name") && has_name(entries, text_in(piece, "name"))) {
                    json_object_set_new(piece, "name",
                                        json_sprintf("Other %s", text_in(piece, "name")));
                }
            }
        }
    }
}

void roster_set_out(json_t *draft, const RuleSet *set, const Field *list, json_t *entries) {
    json_t *sides = json_object_get(draft, "sides");
    json_t *table = json_object_get(draft, "table");
    make_way(sides, entries);
    json_object_set(json_array_get(sides, 0), list->name, entries);
    Places places = places_in(list, entries);
    TerrainKinds kinds = set->terrain_kinds(shipped_book(set)->values);
    json_t *terrain = json_array();
    json_array_extend(terrain, json_object_get(draft, "terrain"));
    add_sites(terrain, kinds, &places);
    add_buildings(terrain, kind_called(kinds, "building"), entries);
    if (json_array_size(terrain) > 0) {
        json_object_set(draft, "terrain", terrain);
    }
    json_decref(terrain);
    Vertex size = {widen(table, "width", places.farthest.x),
                   widen(table, "depth", places.farthest.y)};
    if (places.points > 0) {
        Vertex middle = {places.total.x / places.points, places.total.y / places.points};
        Edge home = choose_edges(sides, middle, size);
        if (words_match(list->name, set->roster)) {
            stand_aside(json_array_get(sides, 0), list, home, size);
        }
    }
    arena_free(&places.arena);
}
