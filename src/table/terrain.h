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

// The country that a table is painted as. It changes no rule. A MAP is drawn, and not modelled.
typedef enum Theatre {
    THEATRE_TEMPERATE,
    THEATRE_ARID,
    THEATRE_TROPICAL,
    THEATRE_SAVANNA,
    THEATRE_WINTER,
    THEATRE_MAP,
} Theatre;
extern const char *const theatre_words[];

// Heights are those of the models, whatever the ground scale: a standing figure's eye is 1" up.
enum {
    EYE_STANDING = INCH,
    EYE_KNEELING = 7 * INCH / 10,
    EYE_PRONE = INCH / 5,
    SILL_HEIGHT = INCH / 2,
    STOREY_HEIGHT = 2 * INCH,
};

enum { MOST_TERRAIN_KINDS = 64, MOST_STOREYS = 20, MOST_COVER_RANK = 100 };

// What every rule set says of a kind of terrain. Its own record for a kind begins with this one,
// flattened, in a list that defines SPACE_TERRAIN_KIND. Only the name must be written.
typedef struct TerrainKind {
    const char *name;
    Form form;
    Look look;

    // Of a wall (0.5" if NONE), a hill (1"), each storey of a building (2"), or what grows in an
    // area (3"). An area of height 0, such as a trench, covers only those who are in it.
    Length height;
    int storeys;    // of a building; 1 if NONE
    int cover_rank; // higher is better cover, and 0 or NONE is none; the rule set gives it meaning
    int roof_rank;  // the cover of a building's roof, for those on it
    Length see_through; // sight ends after this much of an area; NONE for no limit
    int solid; // a line stops sight and blasts; if NONE, a wall does and a door or window does not
} TerrainKind;
extern const Record terrain_kind_record;

// A rule set's list of kinds, whatever else its records hold.
typedef struct TerrainKinds {
    const TerrainKind *first;
    int count;
    size_t stride;
    const int *ground; // the kind that a table has unless it says otherwise, or NULL for none
    Theatre theatre;   // likewise
    // Optional. What the rule set's own keys mean for a kind, in phrases that "; " separates.
    void (*word_effect)(const TerrainKind *kind, Text *out);
} TerrainKinds;
#define TERRAIN_KINDS(list) \
    ((TerrainKinds){(const TerrainKind *)(list).at, (list).count, sizeof *(list).at})

static inline const TerrainKind *terrain_kind_at(TerrainKinds kinds, int index) {
    return (const TerrainKind *)((const char *)kinds.first + (size_t)index * kinds.stride);
}

enum { MOST_TERRAIN_EDGES = 100000 };

// A feature as a scenario writes it: `points`, or `at` (its centre) with a `size` or a `radius`.
// A door or window has two `points` along a wall, or is `at` a place on one, `size` wide.
typedef struct FeaturePlan {
    const char *name; // NULL for "wood 2"
    int kind;
    Points points;
    Point at;
    SHORT_LIST(Length, 2) size;
    Length radius;
    Length width;  // makes a strip along the points
    int turn;      // degrees clockwise, for a `size`
    Length height; // this and the next two are NONE to follow the kind
    int storeys;
    int solid;
} FeaturePlan;

// The `table` and `terrain` keys of a scenario.
typedef struct TablePlan {
    struct TableSize {
        Length width, depth;
        int ground;  // the kind of area that lies wherever no other does, or NONE
        int theatre; // or NONE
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
    Point centre;  // inside an outline, or on a line
    Length base;   // the height of the hills under its centre
    Length height; // above its base; for a building, of all its storeys
    int storeys;   // 0 unless it is a building, whose levels run from 0 to `storeys`, the roof
    bool solid;
    bool has_windows; // a building with none written is taken to have them all round
} Feature;

// Edge `i` runs from points.at[i] to feature_edge_end(feature, i).
static inline int feature_edge_count(const Feature *feature) {
    return feature->points.count - !feature->closed;
}

static inline Point feature_edge_end(const Feature *feature, int edge) {
    return feature->points.at[edge + 1 < feature->points.count ? edge + 1 : 0];
}

// A door or window, where it was cut. A building with no door written gets one in each side.
typedef struct Opening {
    Point a, b;
    Form form;
    int feature; // NONE for a door that was not written
    int wall;    // the wall or building that it is in, or NONE if it fills a gap between two
} Opening;

typedef struct Table {
    Length width, depth;
    LIST(Feature) features;
    int ground;              // the kind of area that lies wherever no other does, or NONE
    LIST(TerrainKind) kinds; // with every default filled in
    LIST(Opening) openings;
    const struct Grid *grid;        // see grid.h
    const struct CoverSpots *spots; // see cover.h
} Table;

// Builds the table in the binder's arena. Reports what is wrong with the plan, and returns false.
// Every feature, named or not, is then in the catalog's SPACE_TERRAIN at its own index.
bool table_build(Table *table, const TablePlan *plan, TerrainKinds kinds, Binder *binder);

static inline Point table_middle(const Table *table) {
    return (Point){table->width / 2, table->depth / 2};
}

bool table_holds(const Table *table, Point point);
Point table_clamp(const Table *table, Point point);
Point table_nearest_on_edge(const Table *table, Edge edge, Point to);

// What is underfoot. A building lies on top of any area, a later area on top of an earlier one, and
// any area on top of a hill.
typedef struct Footing {
    int feature;   // the one on top, or NONE
    int kind;      // its kind; with no feature, the table's `ground`, which may be NONE
    int building;  // or NONE
    int hill;      // the highest here, or NONE
    Length height; // of its top
} Footing;

// Here, as in sight and movement, a point exactly on an edge counts as a hair to the east of it, or
// failing that to the south.
Footing table_footing_at(const Table *table, Point point);

// The level of the roof over a point: a figure there may be on any level from 0 to this. It is 0
// out of doors.
int table_top_level(const Table *table, Point point);

// The boundary counts as inside. A line holds nothing.
bool feature_holds(const Feature *feature, Point point);

// 0 from inside.
Length feature_distance(const Feature *feature, Point from);
Point feature_nearest_on_boundary(const Feature *feature, Point to);

// How far a walker goes from `from` toward `to` before first being within `margin` of the feature:
// 0 if he starts there, and NONE if he never is.
Length feature_approach(const Feature *feature, Point from, Point to, Length margin);
