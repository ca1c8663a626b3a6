#include "table/terrain.h"

#include "base/hash.h"
#include "table/grid.h"
#include "table/relief.h"
#include "table/shape.h"
#include "table/spots.h"

#include <string.h>

// The names in use, hashed, since a table may have tens of thousands.
typedef struct Names {
    Arena arena;
    const char **keys;
    size_t room;
} Names;

// Returns false if the name was taken.
static bool claim_name(Names *names, const char *name) {
    const char *key = word_key(&names->arena, name);
    size_t slot = hash_string(0, key) % names->room;
    for (; names->keys[slot]; slot = (slot + 1) % names->room) {
        if (strcmp(names->keys[slot], key) == 0) {
            return false;
        }
    }
    names->keys[slot] = key;
    return true;
}

static bool claim_given_name(Names *names, const FeaturePlan *plan, Binder *binder) {
    if (!*word_key(&names->arena, plan->name) || strchr(plan->name, '\n')) {
        return bind_fault(binder, plan, "a name must be one line, and not blank");
    }
    return claim_name(names, plan->name) ||
           bind_fault(binder, plan, "there is already a %s called '%s'", SPACE_TERRAIN,
                      word_tidy(&names->arena, plan->name));
}

static bool name_features(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder) {
    Names names = {.room = 2 * (size_t)plan->terrain.count + 1};
    names.keys = ARENA_NEW(&names.arena, const char *, names.room);
    int *numbers = ARENA_NEW(&names.arena, int, kinds.count);
    bool sound = true;
    EACH (given, plan->terrain) {
        sound = (!given->name || claim_given_name(&names, given, binder)) && sound;
    }
    for (int i = 0; i < plan->terrain.count; i++) {
        const FeaturePlan *given = &plan->terrain.at[i];
        const char *name = given->name;
        while (!name && given->kind >= 0 && given->kind < kinds.count) {
            const char *kind = terrain_kind_at(kinds, given->kind)->name;
            name = arena_format(binder->arena, "%s %d", word_key(&names.arena, kind ? kind : ""),
                                ++numbers[given->kind]);
            name = claim_name(&names, name) ? name : NULL;
        }
        table->features.at[i].name = name;
        catalog_add(binder->catalog, SPACE_TERRAIN, name, NULL);
    }
    arena_free(&names.arena);
    return sound;
}

static bool build_feature(Feature *feature, const FeaturePlan *plan, const Table *table,
                          TerrainKinds kinds, Binder *binder) {
    feature->kind = plan->kind;
    if (plan->kind < 0 || plan->kind >= kinds.count) {
        return false;
    }
    const TerrainKind *kind = terrain_kind_at(kinds, plan->kind);
    feature->form = kind->form;
    feature->look = kind->look;
    return shape_build(feature, plan, table, binder) && relief_raise(feature, plan, table, binder);
}

static bool index_terrain(Table *table, const TablePlan *plan, Binder *binder) {
    Segments segments = {0};
    if (!segments_cut(&segments, table, plan, binder)) {
        return false;
    }
    table->grid = grid_build(table, segments, binder->arena);
    relief_stack(table);
    table->spots = spots_build(table, binder->arena);
    return true;
}

bool table_build(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder) {
    int count = plan->terrain.count;
    bool sound = plan->table.width > 0 && plan->table.depth > 0;
    *table = (Table){
        .width = sound ? plan->table.width : LONGEST_TABLE_SIDE,
        .depth = sound ? plan->table.depth : LONGEST_TABLE_SIDE,
        .features = {count, ARENA_NEW(binder->arena, Feature, count)},
    };
    sound = name_features(table, plan, kinds, binder) && sound;
    sound = relief_take_kinds(table, plan, kinds, binder) && sound;
    int edges = 0;
    for (int i = 0; i < count; i++) {
        Feature *feature = &table->features.at[i];
        if (!build_feature(feature, &plan->terrain.at[i], table, kinds, binder)) {
            sound = false;
            continue;
        }
        edges += feature_edge_count(feature);
        if (edges > MOST_TERRAIN_EDGES) {
            return bind_fault(binder, &plan->terrain.at[i],
                              "with '%s', the terrain has more than the limit of 100,000 edges",
                              word_tidy(binder->arena, feature->name));
        }
    }
    return sound && index_terrain(table, plan, binder);
}

bool table_holds(const Table *table, Point point) {
    return box_holds((Box){{0, 0}, {table->width, table->depth}}, point);
}

Point table_clamp(const Table *table, Point point) {
    return (Point){clamp_int(point.x, 0, table->width), clamp_int(point.y, 0, table->depth)};
}

Point table_nearest_on_edge(const Table *table, Edge edge, Point to) {
    Point point = table_clamp(table, to);
    if (edge == EDGE_NORTH || edge == EDGE_SOUTH) {
        return (Point){point.x, edge == EDGE_NORTH ? 0 : table->depth};
    }
    return (Point){edge == EDGE_WEST ? 0 : table->width, point.y};
}
