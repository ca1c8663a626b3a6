#include "generate/layout.h"

#include "base/hash.h"
#include "generate/outlines.h"

enum { TRIES = 40, MOST_FEATURES = 500, MOST_BENDS = 20, MOST_CHOICES = 20, EDGES = 4 };

typedef SHORT_LIST(int, 2) Percents; // one, or the least and the most

// A place, given in one of three ways.
typedef struct PlacePlan {
    Percents across, up;
    const char *beside;
    Length ahead, right;
    Strings inside;
    Length room;
} PlacePlan;

static const Field place_fields[] = {
    SHORT_LIST_FIELD(PlacePlan, across, AS_PERCENT, .fewest = 1, .fallback = "50"),
    SHORT_LIST_FIELD(PlacePlan, up, AS_PERCENT, .fewest = 1, .fallback = "50"),
    FIELD(PlacePlan, beside, AS_TEXT, .optional = true),
    FIELD(PlacePlan, ahead, AS_LENGTH(-LONGEST_TABLE_SIDE, LONGEST_TABLE_SIDE), .fallback = "0"),
    FIELD(PlacePlan, right, AS_LENGTH(-LONGEST_TABLE_SIDE, LONGEST_TABLE_SIDE), .fallback = "0"),
    LIST_FIELD(PlacePlan, inside, MOST_CHOICES, AS_TEXT, .optional = true),
    FIELD(PlacePlan, room, AS_LENGTH(0, 12 * INCH), .fallback = "1"),
};
static const Record place_record = RECORD(PlacePlan, place_fields);

// The keys of a feature that are for the layout. The rest go into the scenario as they are.
typedef struct PlotPlan {
    Outline shape;
    SHORT_LIST(Length, 2) size;
    PlacePlan at;
    LIST(PlacePlan) through;
    Length gap;
    bool spare, beneath;
} PlotPlan;

static const Field plot_fields[] = {
    FIELD(PlotPlan, shape, AS_WORD(outline_words), .fallback = "box"),
    SHORT_LIST_FIELD(PlotPlan, size, AS_LENGTH(0, LONGEST_TABLE_SIDE), .fewest = 2,
                     .optional = true),
    FIELD(PlotPlan, at, AS_RECORD(&place_record)),
    LIST_FIELD(PlotPlan, through, MOST_BENDS, AS_RECORD(&place_record), .fewest = 2,
               .optional = true),
    FIELD(PlotPlan, gap, AS_LENGTH(-12 * INCH, 12 * INCH), .fallback = "1"),
    FIELD(PlotPlan, spare, AS_BOOL),
    FIELD(PlotPlan, beneath, AS_BOOL),
};
static const Record plot_record = RECORD(PlotPlan, plot_fields);

static const Field size_fields[] = {
    FIELD_CALLED("width", Point, x, AS_LENGTH(12 * INCH, LONGEST_TABLE_SIDE)),
    FIELD_CALLED("depth", Point, y, AS_LENGTH(12 * INCH, LONGEST_TABLE_SIDE)),
};
static const Record size_record = RECORD(Point, size_fields);

// Takes the record's keys out of the node, and binds them.
static bool take_keys(const Layout *layout, const Record *record, Node *node, void *values) {
    Node *taken = node_new(layout->arena, NODE_MAP, node->origin);
    for (int i = 0; i < record->count; i++) {
        Node *child = node_take(node, record->fields[i].name);
        if (child) {
            node_append(layout->arena, taken, child->key, child);
        }
    }
    Binder binder = {layout->arena, &(Catalog){0}, layout->faults};
    return bind_record(&binder, record, taken, values, "");
}

// From the first side's view to the table's

Layout layout_begin(uint64_t seed, Arena *arena, Faults *faults) {
    Random random = {random_seed_for(seed, hash_string(0, "compass")), FOR_SET_UP};
    int facing = random_below(&random, 2 * EDGES);
    return (Layout){arena, faults, seed, facing % EDGES, facing >= EDGES};
}

Node *layout_edges(const Layout *layout) {
    const char *const names[] = {[EDGE_NORTH] = "far",
                                 [EDGE_EAST] = layout->is_mirrored ? "left" : "right",
                                 [EDGE_SOUTH] = "home",
                                 [EDGE_WEST] = layout->is_mirrored ? "right" : "left"};
    Node *words = node_new(layout->arena, NODE_MAP, (Origin){0});
    for (int edge = 0; edge < EDGES; edge++) {
        const char *word = edge_words[(edge + layout->quarter_turns) % EDGES];
        node_append(layout->arena, words, names[edge],
                    node_scalar(layout->arena, word, (Origin){0}));
    }
    return words;
}

static Point turned_size(const Layout *layout, Point size) {
    return layout->quarter_turns % 2 ? (Point){size.y, size.x} : size;
}

static Point turned(const Layout *layout, Point at) {
    Point size = layout->size;
    at.x = layout->is_mirrored ? size.x - at.x : at.x;
    for (int i = 0; i < layout->quarter_turns; i++) {
        at = (Point){size.y - at.y, at.x};
        size = (Point){size.y, size.x};
    }
    return at;
}

static Point kept_within(const Layout *layout, Point at, Point margin) {
    return (Point){clamp_int(at.x, margin.x, layout->size.x - margin.x),
                   clamp_int(at.y, margin.y, layout->size.y - margin.y)};
}

// On the table, and to the half inch, so that it can be set out with a tape.
static Point tidied(const Layout *layout, Point at) {
    enum { STEP = INCH / 2 };
    at = (Point){(at.x + STEP / 2) / STEP * STEP, (at.y + STEP / 2) / STEP * STEP};
    return kept_within(layout, at, (Point){0, 0});
}

static Node *length_node(const Layout *layout, Length length, Origin origin) {
    return node_scalar(layout->arena, arena_string(layout->arena, spell_decimal(length).text),
                       origin);
}

static Node *pair_node(const Layout *layout, Point pair, Origin origin) {
    Node *node = node_new(layout->arena, NODE_LIST, origin);
    node_append(layout->arena, node, NULL, length_node(layout, pair.x, origin));
    node_append(layout->arena, node, NULL, length_node(layout, pair.y, origin));
    return node;
}

static Node *point_node(const Layout *layout, Point at, Origin origin) {
    return pair_node(layout, turned(layout, tidied(layout, at)), origin);
}

// Places

static const Plot *plot_called(const Layout *layout, const char *name) {
    EACH (plot, layout->plots) {
        if (name && plot->name && words_match(plot->name, name)) {
            return plot;
        }
    }
    return NULL;
}

static Length draw_share(Percents percents, Length whole, Random *random) {
    int first = percents.at[0];
    int last = percents.at[percents.count - 1];
    return random_between(random, whole * min_int(first, last) / 100,
                          whole * max_int(first, last) / 100);
}

// Within the plot at first, and further and further out as it proves to be crowded.
static Point draw_inside(const Plot *plot, int tries, Random *random) {
    Length spill = max_int(0, tries - TRIES) * INCH / 8;
    Bearing bearing = random_below(random, 360);
    int percent = random_between(random, 10, 70);
    Point at = oval_point(plot->box, bearing, percent);
    if (plot->line.count > 0) {
        const Point *leg = &plot->line.at[random_below(random, plot->line.count - 1)];
        at = point_between(leg[0], leg[1], random_between(random, 1, 19), 20);
    }
    return point_on_bearing(at, bearing, spill);
}

static bool has_room(const Layout *layout, Point at, Length room) {
    EACH (post, layout->posts) {
        if (points_within(*post, at, room - 1)) {
            return false;
        }
    }
    return true;
}

static Point draw_post(Layout *layout, const Plot *plot, Length room, Random *random) {
    Point at;
    int tries = 0;
    do {
        at = kept_within(layout, draw_inside(plot, tries, random), (Point){room / 2, room / 2});
        at = tidied(layout, at);
    } while (!has_room(layout, at, room) && ++tries < 6 * TRIES);
    LIST_ADD(layout->arena, layout->posts, at);
    return at;
}

static Point draw_place(Layout *layout, const PlacePlan *plan, Origin origin, Random *random) {
    const char *name = plan->inside.count > 0
                           ? plan->inside.at[random_below(random, plan->inside.count)]
                           : plan->beside;
    const Plot *plot = plot_called(layout, name);
    if (!name) {
        Length x = draw_share(plan->across, layout->size.x, random);
        return (Point){x, layout->size.y - draw_share(plan->up, layout->size.y, random)};
    }
    if (!plot) {
        fault_at(layout->faults, origin, "no feature called '%s' has been laid out before this",
                 word_tidy(layout->arena, name));
        return (Point){0, 0};
    }
    Point middle = point_midway(plot->box.low, plot->box.high);
    return plan->inside.count > 0 ? draw_post(layout, plot, plan->room, random)
                                  : (Point){middle.x + plan->right, middle.y - plan->ahead};
}

static bool is_place(const Node *node) {
    return node_child(node, "across") || node_child(node, "up") || node_child(node, "beside") ||
           node_child(node, "inside");
}

static void rewrite_places(Layout *layout, Node *node, uint64_t key) {
    for (int i = 0; i < node->children.count && layout->faults->errors == 0; i++) {
        Node **child = &node->children.at[i];
        uint64_t own =
            (*child)->key ? hash_string(key, (*child)->key) : hash_number(key, (uint64_t)i);
        PlacePlan plan = {0};
        Binder binder = {layout->arena, &(Catalog){0}, layout->faults};
        if (!is_place(*child)) {
            rewrite_places(layout, *child, own);
        } else if (bind_record(&binder, &place_record, *child, &plan, "")) {
            Random random = {random_seed_for(layout->seed, own), FOR_SET_UP};
            Origin origin = (*child)->origin;
            Node *point = point_node(layout, draw_place(layout, &plan, origin, &random), origin);
            point->key = (*child)->key;
            *child = point;
        }
    }
}

void layout_places(Layout *layout, Node *node) {
    rewrite_places(layout, node, 0);
}

// Features

static bool way_crosses(const Plot *way, Box box) {
    const Point others[] = {{box.low.x, box.high.y}, {box.high.x, box.low.y}};
    for (const Point *leg = way->line.at; leg + 1 < way->line.at + way->line.count; leg++) {
        if (segments_meet(leg[0], leg[1], box.low, box.high) ||
            segments_meet(leg[0], leg[1], others[0], others[1])) {
            return true;
        }
    }
    return false;
}

// A road may run through a wood, but not through a house or a wall.
static bool is_clear(const Layout *layout, const PlotPlan *plan, Box box) {
    EACH (plot, layout->plots) {
        if (plot->is_way ? plan->shape != OUTLINE_PATCH && way_crosses(plot, box_grown(box, INCH))
                         : plot->takes_room && boxes_meet(plot->room, box_grown(box, plan->gap))) {
            return false;
        }
    }
    return true;
}

// By whole inches, to about half by the last try; but what is small already stays as it is.
static Length shrunk(Length length, int tries) {
    Length less = length * tries / (2 * TRIES) / INCH * INCH;
    return max_int(length - less, min_int(length, 4 * INCH));
}

// Returns whether the place is clear. A patch may hang over the table's edge, and is cut off there.
static bool find_box(Layout *layout, const PlotPlan *plan, Origin origin, Random *random,
                     Box *box) {
    for (int i = 0; i < TRIES && layout->faults->errors == 0; i++) {
        int shrinking = plan->spare ? i : 0;
        Point half = {min_int(shrunk(plan->size.at[0], shrinking), layout->size.x) / 2,
                      min_int(shrunk(plan->size.at[1], shrinking), layout->size.y) / 2};
        Point margin = plan->shape == OUTLINE_PATCH ? (Point){half.x / 2, half.y / 2} : half;
        Point at = tidied(layout, draw_place(layout, &plan->at, origin, random));
        at = kept_within(layout, at, margin);
        *box = (Box){{at.x - half.x, at.y - half.y}, {at.x + half.x, at.y + half.y}};
        if (plan->beneath || (plan->at.beside && !plan->spare) || is_clear(layout, plan, *box)) {
            return true;
        }
    }
    return false;
}

static Points draw_way(Layout *layout, const PlotPlan *plan, Origin origin, Random *random) {
    Points through = {0};
    EACH (place, plan->through) {
        LIST_ADD(layout->arena, through, draw_place(layout, place, origin, random));
    }
    return outline_winding(through, random, layout->arena);
}

static void write_shape(const Layout *layout, Node *feature, Box box, Points points) {
    Arena *arena = layout->arena;
    Origin origin = feature->origin;
    if (points.count == 0) {
        Point size = {box.high.x - box.low.x, box.high.y - box.low.y};
        Point middle = turned(layout, point_midway(box.low, box.high));
        node_append(arena, feature, "at", pair_node(layout, middle, origin));
        node_append(arena, feature, "size", pair_node(layout, turned_size(layout, size), origin));
        return;
    }
    Node *list = node_new(arena, NODE_LIST, origin);
    for (int i = 0; i < points.count; i++) {
        if (i == 0 ||
            !point_equal(tidied(layout, points.at[i]), tidied(layout, points.at[i - 1]))) {
            node_append(arena, list, NULL, point_node(layout, points.at[i], origin));
        }
    }
    node_append(arena, feature, "points", list);
}

// Returns false for a spare feature that finds no room.
static bool lay_feature(Layout *layout, Node *feature, const PlotPlan *plan, int index) {
    Random random = {random_seed_for(layout->seed, hash_string((uint64_t)index, "feature")),
                     FOR_SET_UP};
    const Node *name = node_child(feature, "name");
    Plot plot = {name ? name->text : NULL, .takes_room = !plan->beneath,
                 .is_way = plan->through.count > 0};
    if (plan->spare && plot_called(layout, plot.name)) {
        node_take(feature, "name");
        plot.name = NULL;
    }
    Points points;
    if (plot.is_way) {
        points = draw_way(layout, plan, feature->origin, &random);
        plot.box = box_of(points.at[points.count / 2], points.at[points.count / 2]);
    } else if (plan->size.count == 0) {
        return fault_at(layout->faults, feature->origin,
                        "a feature needs a 'size', or places to go 'through'");
    } else if (find_box(layout, plan, feature->origin, &random, &plot.box) || !plan->spare) {
        points = outline_in(plan->shape, plot.box, &random, layout->arena);
    } else {
        return false;
    }
    plot.line = plot.is_way || plan->shape == OUTLINE_LINE ? points : (Points){0};
    plot.room = plan->shape == OUTLINE_LINE ? box_grown(plot.box, INCH) : plot.box;
    LIST_ADD(layout->arena, layout->plots, plot);
    write_shape(layout, feature, plot.box, points);
    return true;
}

// Spare features take what room the others leave, but all keep their order on the page.
static void lay_features(Layout *layout, Node *terrain) {
    int count = terrain->children.count;
    Node **features = terrain->children.at;
    PlotPlan *plans = ARENA_NEW(layout->arena, PlotPlan, count + 1);
    for (int i = 0; i < count; i++) {
        take_keys(layout, &plot_record, features[i], &plans[i]);
    }
    for (int spare = 0; spare <= 1; spare++) {
        for (int i = 0; i < count && layout->faults->errors == 0; i++) {
            if (plans[i].spare == spare && !lay_feature(layout, features[i], &plans[i], i)) {
                features[i] = NULL;
            }
        }
    }
    terrain->children.count = 0;
    for (int i = 0; i < count; i++) {
        if (features[i]) {
            features[terrain->children.count++] = features[i];
        }
    }
}

static const char *whereabouts_of(const Layout *layout, const Plot *plot) {
    static const char *const ninths[3][3] = {
        {"in the north-west", "in the north", "in the north-east"},
        {"in the west", "in the middle of the table", "in the east"},
        {"in the south-west", "in the south", "in the south-east"}};
    Point size = turned_size(layout, layout->size);
    Point at = turned(layout, tidied(layout, point_midway(plot->box.low, plot->box.high)));
    return ninths[min_int(2, 3 * at.y / size.y)][min_int(2, 3 * at.x / size.x)];
}

Node *layout_ground(Layout *layout, Node *scenario) {
    Node *table = node_child(scenario, "table");
    Node *terrain = node_child(scenario, "terrain");
    if (!table ||
        (terrain && (terrain->kind != NODE_LIST || terrain->children.count > MOST_FEATURES))) {
        fault_at(layout->faults, table ? terrain->origin : scenario->origin,
                 "a mission needs a 'table', and its 'terrain' is a list of at most 500 features");
        return NULL;
    }
    if (!take_keys(layout, &size_record, table, &layout->size)) {
        return NULL;
    }
    Point size = turned_size(layout, layout->size);
    Node *sized = node_new(layout->arena, NODE_MAP, table->origin);
    node_append(layout->arena, sized, "width", length_node(layout, size.x, table->origin));
    node_append(layout->arena, sized, "depth", length_node(layout, size.y, table->origin));
    node_fill(layout->arena, sized, table);
    table->children = sized->children;
    if (terrain) {
        lay_features(layout, terrain);
    }
    Node *whereabouts = node_new(layout->arena, NODE_MAP, scenario->origin);
    EACH (plot, layout->plots) {
        if (plot->name) {
            node_append(layout->arena, whereabouts, plot->name,
                        node_scalar(layout->arena, whereabouts_of(layout, plot), scenario->origin));
        }
    }
    return layout->faults->errors == 0 ? whereabouts : NULL;
}
