#include "table/spots.h"

#include "table/grid.h"

// On a crowded table, spots are spread more thinly so as to stay near MOST_SPOTS.
enum {
    APART = 2 * INCH,
    APART_IN_AREAS = 3 * INCH,
    FROM_WALL = 4 * INCH / 10,
    INTO_AREA = 6 * INCH / 10,
    MOST_ACROSS = 128,
    MOST_SPOTS = 100000,
};

typedef struct Builder {
    const Table *table;
    Arena *arena;
    CoverSpots *spots;
    Length apart;
    Length owed; // how much further along this feature the next spot is due
} Builder;

static void add(Builder *builder, Point at, int level, SpotType type, Cover cover, Bearing facing) {
    if (cover.rank > 0 && table_holds(builder->table, at)) {
        LIST_ADD(builder->arena, builder->spots->list, (Spot){at, level, type, cover, facing});
    }
}

static Cover cover_of(const Table *table, int feature, bool roof) {
    int kind = table->features.at[feature].kind;
    const TerrainKind *facts = &table->kinds.at[kind];
    return (Cover){roof ? facts->roof_rank : facts->cover_rank, feature, kind, roof};
}

static void add_indoors(Builder *builder, const Segment *segment, Point at, Bearing facing) {
    const Table *table = builder->table;
    const Feature *building = &table->features.at[segment->feature];
    bool window = segment->gap == FORM_WINDOW && !table->features.at[segment->opening].solid;
    for (int level = 0; level < building->storeys && (window || !building->has_windows); level++) {
        add(builder, at, level, SPOT_WINDOW, cover_of(table, segment->feature, false), facing);
    }
    add(builder, at, building->storeys, SPOT_ROOF, cover_of(table, segment->feature, true), facing);
}

// `side` is 1 for the right of the segment, and -1 for its left.
static void add_beside(Builder *builder, const Segment *segment, Point on, int side) {
    const Table *table = builder->table;
    Point at =
        segment_beside(segment, on, side * (segment->form == FORM_AREA ? INTO_AREA : FROM_WALL));
    Bearing facing = (bearing_between(segment->a, segment->b) + (side > 0 ? 270 : 90)) % 360;
    Cover cover = cover_of(table, segment->feature, false);
    if (segment->form == FORM_WALL) {
        add(builder, at, 0, SPOT_WALL, cover, facing);
        return;
    }
    Point beyond = segment_beside(segment, on, -side * FROM_WALL);
    if (table_footing_at(table, at).feature != segment->feature ||
        table_footing_at(table, beyond).feature == segment->feature) {
        return;
    }
    if (segment->form == FORM_AREA) {
        add(builder, at, 0, SPOT_AREA, cover, facing);
    } else {
        add_indoors(builder, segment, at, facing);
    }
}

static void add_along(Builder *builder, const Segment *segment) {
    Length length = distance_between(segment->a, segment->b);
    builder->owed -= length;
    bool due = builder->owed <= 0 || segment->gap == FORM_WINDOW ||
               (length >= builder->apart / 2 && segment->gap == FORM_WALL);
    if (!due || segment->gap == FORM_DOOR) {
        return;
    }
    builder->owed = builder->apart;
    int parts = max_int(1, (length + builder->apart / 2) / builder->apart);
    for (int i = 0; i < parts; i++) {
        add_beside(builder, segment, segment_part_middle(segment, i, parts), 1);
        add_beside(builder, segment, segment_part_middle(segment, i, parts), -1);
    }
}

static void add_in_area(Builder *builder, Point at) {
    Cover cover = cover_at(builder->table, eye_at(builder->table, at, 0, EYE_STANDING));
    if (cover.rank > 0 && builder->table->kinds.at[cover.kind].form == FORM_AREA) {
        add(builder, at, 0, SPOT_AREA, cover, NONE);
    }
}

static void add_in_areas(Builder *builder) {
    const Table *table = builder->table;
    for (int i = 0; i < table->features.count; i += table->grid->thinning) {
        const Feature *feature = &table->features.at[i];
        if (feature->form == FORM_AREA && table->kinds.at[feature->kind].cover_rank > 0) {
            add_in_area(builder, feature->centre);
        }
    }
    Length step = max_int(APART_IN_AREAS, max_int(table->width, table->depth) / MOST_ACROSS);
    for (Length y = step / 2; y < table->depth; y += step) {
        for (Length x = step / 2; x < table->width; x += step) {
            add_in_area(builder, (Point){x, y});
        }
    }
}

static bool has_spots(const Table *table, const Segment *segment) {
    const TerrainKind *kind = &table->kinds.at[table->features.at[segment->feature].kind];
    return segment->form != FORM_HILL && (kind->cover_rank > 0 || kind->roof_rank > 0);
}

const CoverSpots *spots_build(const Table *table, Arena *arena) {
    Builder builder = {.table = table, .arena = arena, .spots = ARENA_NEW(arena, CoverSpots, 1)};
    int64_t length = 0;
    EACH (segment, table->grid->segments) {
        int rows = max_int(2, table->features.at[segment->feature].storeys + 1);
        length += has_spots(table, segment) ? rows * distance_between(segment->a, segment->b) : 0;
    }
    builder.apart =
        max_int(APART, (Length)(length / MOST_SPOTS)) * min_int(table->grid->thinning, INCH);
    int feature = NONE;
    EACH (segment, table->grid->segments) {
        builder.owed = segment->feature == feature ? builder.owed : 0;
        feature = segment->feature;
        if (has_spots(table, segment) &&
            (segment - table->grid->segments.at) % table->grid->thinning == 0) {
            add_along(&builder, segment);
        }
    }
    add_in_areas(&builder);

    Arena scratch = {0};
    Points points = {0, ARENA_NEW(&scratch, Point, builder.spots->list.count)};
    EACH (spot, builder.spots->list) {
        points.at[points.count++] = spot->at;
    }
    builder.spots->point_index = point_index_build(table, points, arena);
    arena_free(&scratch);
    return builder.spots;
}
