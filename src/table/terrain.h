// The table and what stands on it. It is built once, and never changes during a game.
#pragma once

#include "base/bind.h"
#include "table/geometry.h"

#define SPACE_TERRAIN "terrain feature"
#define SPACE_TERRAIN_KIND "kind of terrain"

typedef enum Edge { EDGE_NORTH, EDGE_EAST, EDGE_SOUTH, EDGE_WEST } Edge;
extern const char *const edge_words[];

// How the geometry treats a kind. Walls, doors and windows are lines; the rest are outlines.
typedef enum Form { FORM_AREA, FORM_WALL, FORM_BUILDING, FORM_HILL, FORM_DOOR, FORM_WINDOW } Form;
extern const char *const form_words[];

static inline bool form_is_line(Form form) {
    return form == FORM_WALL || form == FORM_DOOR || form == FORM_WINDOW;
}

// How a map draws a kind.
typedef enum Look {
    LOOK_PLAIN,
    LOOK_TREES,
    LOOK_SCRUB,
    LOOK_CROPS,
    LOOK_WATER,
    LOOK_MARSH,
    LOOK_ROCKS,
    LOOK_HOLLOW,
    LOOK_RISE,
    LOOK_ROAD,
    LOOK_HOUSE,
    LOOK_WALL,
    LOOK_FENCE,
    LOOK_OPENING,
} Look;
extern const char *const look_words[];

// What every rule set says of a kind of terrain. Its own record for a kind begins with this one,
// flattened, in a list that defines SPACE_TERRAIN_KIND.
typedef struct TerrainKind {
    const char *name;
    Form form;
    Look look;
} TerrainKind;
extern const Record terrain_kind_record;

// A rule set's list of kinds, whatever else its records hold.
typedef struct TerrainKinds {
    const TerrainKind *first;
    int count;
    size_t stride;
} TerrainKinds;
#define TERRAIN_KINDS(list) \
    ((TerrainKinds){(const TerrainKind *)(list).at, (list).count, sizeof *(list).at})

static inline const TerrainKind *terrain_kind_at(TerrainKinds kinds, int index) {
    return (const TerrainKind *)((const char *)kinds.first + (size_t)index * kinds.stride);
}

enum { MOST_TERRAIN_EDGES = 100000 };

// A feature as a scenario writes it: `points`, or `at` (its centre) with a `size` or a `radius`.
typedef struct FeaturePlan {
    const char *name; // NULL for "wood 2"
    int kind;
    Points points;
    Point at;
    SHORT_LIST(Length, 2) size;
    Length radius;
    Length width; // makes a strip along the points
    int turn;     // degrees clockwise, for a `size`
} FeaturePlan;

// The `table` and `terrain` keys of a scenario.
typedef struct TablePlan {
    struct TableSize {
        Length width, depth;
    } table;
    LIST(FeaturePlan) terrain;
} TablePlan;
extern const Record table_plan_record;

typedef struct Feature {
    const char *name;
    int kind;
    Form form;
    Look look;
    bool closed; // an outline, and not a line
    Points points;
    Box box;
    Point centre; // inside an outline, or on a line
} Feature;

// Edge `i` runs from points.at[i] to feature_edge_end(feature, i).
static inline int feature_edge_count(const Feature *feature) {
    return feature->points.count - !feature->closed;
}

static inline Point feature_edge_end(const Feature *feature, int edge) {
    return feature->points.at[edge + 1 < feature->points.count ? edge + 1 : 0];
}

typedef struct Table {
    Length width, depth;
    LIST(Feature) features;
} Table;

// Builds the table in the binder's arena. Reports what is wrong with the plan, and returns false.
// Every feature, named or not, is then in the catalog's SPACE_TERRAIN at its own index.
bool table_build(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder);

bool table_holds(const Table *table, Point point);
Point table_clamp(const Table *table, Point point);
Point table_nearest_on_edge(const Table *table, Edge edge, Point to);

// The last-listed outline that holds the point, or NONE. Later features lie on top.
int table_feature_at(const Table *table, Point point);

// The boundary counts as inside. A line holds nothing.
bool feature_holds(const Feature *feature, Point point);

// 0 from inside.
Length feature_distance(const Feature *feature, Point from);
Point feature_nearest_on_boundary(const Feature *feature, Point to);

// How far a walker goes from `from` toward `to` before first being within `margin` of the feature:
// 0 if he starts there, and NONE if he never is.
Length feature_approach(const Feature *feature, Point from, Point to, Length margin);
