// The keys with which rule sets and scenarios describe terrain.
#include "table/terrain.h"

const char *const edge_words[] = {"north", "east", "south", "west", NULL};
const char *const form_words[] = {"area", "wall", "building", "hill", "door", "window", NULL};
const char *const look_words[] = {"plain", "trees", "scrub",  "crops",   "water",
                                  "marsh", "rocks", "hollow", "rise",    "road",
                                  "house", "wall",  "fence",  "opening", NULL};
const char *const theatre_words[] = {"temperate", "arid", "tropical", "savanna",
                                     "winter",    "map",  NULL};

#define AS_SIZE AS_LENGTH(INCH / 10, 2 * LONGEST_TABLE_SIDE)
#define AS_HEIGHT AS_LENGTH(0, 100 * INCH)

static const Field kind_fields[] = {
    FIELD(TerrainKind, name, AS_TEXT, .help = "what scenarios call it"),
    FIELD(TerrainKind, form, AS_WORD(form_words), .fallback = "area",
          .help = "how sight and movement treat it"),
    FIELD(TerrainKind, look, AS_WORD(look_words), .fallback = "plain",
          .help = "how a map draws it"),
    FIELD(TerrainKind, height, AS_HEIGHT, .optional = true,
          .help = "of a wall, a hill, each storey, or what grows; a standing figure's eye is at 1"),
    FIELD(TerrainKind, storeys, AS_INT(1, MOST_STOREYS), .optional = true,
          .help = "a building's floors, not counting its roof"),
    FIELD(TerrainKind, cover_rank, AS_INT(0, MOST_COVER_RANK), .optional = true,
          .help = "how good its cover is; only the highest on a line of sight counts"),
    FIELD(TerrainKind, roof_rank, AS_INT(0, MOST_COVER_RANK), .optional = true,
          .help = "how good the cover on a building's roof is"),
    FIELD(TerrainKind, see_through, AS_DISTANCE, .optional = true,
          .help = "how far one sees into or through an area"),
    FIELD(TerrainKind, solid, AS_BOOL, .optional = true,
          .help = "a wall, door or window stops sight and blasts; if left out, only a wall does"),
};
const Record terrain_kind_record = RECORD(TerrainKind, kind_fields);

static const Field feature_fields[] = {
    FIELD(FeaturePlan, name, AS_TEXT, .optional = true, .help = "what players call it"),
    FIELD(FeaturePlan, kind, AS_NAME(SPACE_TERRAIN_KIND), .help = "its kind of terrain"),
    LIST_FIELD(FeaturePlan, points, MOST_TERRAIN_EDGES + 1, AS_POINT, .optional = true,
               .help = "the corners of its outline, or the line that it follows"),
    FIELD(FeaturePlan, width, AS_LENGTH(INCH / 10, 100 * INCH), .optional = true,
          .help = "makes a strip this wide along the points"),
    FIELD(FeaturePlan, at, AS_POINT, .optional = true, .help = "its centre"),
    SHORT_LIST_FIELD(FeaturePlan, size, AS_SIZE, .optional = true,
                     .help = "a rectangle's width and depth, or a square's side"),
    FIELD(FeaturePlan, turn, AS_INT(-360, 360), .optional = true,
          .help = "degrees by which a rectangle is turned clockwise"),
    FIELD(FeaturePlan, radius, AS_LENGTH(INCH / 10, LONGEST_TABLE_SIDE), .optional = true,
          .help = "a circle's radius"),
    FIELD(FeaturePlan, height, AS_HEIGHT, .optional = true,
          .help = "in place of its kind's height; for a building, that of each storey"),
    FIELD(FeaturePlan, storeys, AS_INT(1, MOST_STOREYS), .optional = true,
          .help = "a building's floors, not counting its roof"),
    FIELD(FeaturePlan, solid, AS_BOOL, .optional = true,
          .help = "whether a wall, door or window stops sight and blasts"),
};
static const Record feature_record = RECORD(FeaturePlan, feature_fields);

static const Field size_fields[] = {
    FIELD(struct TableSize, width, AS_LENGTH(INCH, LONGEST_TABLE_SIDE), .fallback = "48",
          .help = "from west to east"),
    FIELD(struct TableSize, depth, AS_LENGTH(INCH, LONGEST_TABLE_SIDE), .fallback = "48",
          .help = "from north to south"),
    FIELD(struct TableSize, ground, AS_NAME(SPACE_TERRAIN_KIND), .optional = true,
          .help = "the kind of area that lies wherever no other does"),
    FIELD(struct TableSize, theatre, AS_WORD(theatre_words), .optional = true,
          .help = "the country that it is painted as; this changes no rule"),
};
static const Record size_record = RECORD(struct TableSize, size_fields);

static const Field plan_fields[] = {
    FIELD(TablePlan, table, AS_RECORD(&size_record), .help = "the table's size"),
    LIST_FIELD(TablePlan, terrain, MOST_TERRAIN_EDGES, AS_RECORD(&feature_record), .optional = true,
               .help = "what stands on the table; later features lie on top"),
};
const Record table_plan_record = RECORD(TablePlan, plan_fields);
