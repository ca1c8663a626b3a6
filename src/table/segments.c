#include "table/segments.h"

#include "table/grid.h"

#include <stdlib.h>

enum {
    SNAP = 3 * INCH / 10, // how far from its wall an opening's points may be written
    SNAP_AT = INCH,       // and its `at`
    NARROWEST = INCH / 10,
    USUAL_WIDTH = INCH,
    SIDE_WITH_DOOR = 2 * INCH,
};

// Far more than any real map needs, and few enough to be done in a moment.
enum { MOST_CUTS = 4 * MOST_TERRAIN_EDGES, MOST_LOOKS = 200 * MOST_TERRAIN_EDGES };

// Part of an edge, measured from its start, that is a door or a window.
typedef struct Cut {
    int edge;
    Length from, to;
    Form gap;
    int opening;
} Cut;

typedef struct Cutter {
    Table *table;
    Binder *binder;
    Arena scratch;
    Segments edges;
    const Grid *grid; // of the edges
    int *listed_for;  // by edge: one more than the last opening that had it among `near`
    LIST(int) near;
    int looks; // at edges, for all openings so far
    LIST(Cut) cuts;
    bool *has_door; // by feature
    Segments *segments;
} Cutter;

static void list_edges(Cutter *cutter) {
    EACH (feature, cutter->table->features) {
        int index = (int)(feature - cutter->table->features.at);
        for (int i = 0; i < feature_edge_count(feature) && !form_is_opening(feature->form); i++) {
            LIST_ADD(&cutter->scratch, cutter->edges,
                     (Segment){feature->points.at[i], feature_edge_end(feature, i), index,
                               feature->form, FORM_WALL, NONE});
        }
    }
}

static void find_walls_near(Cutter *cutter, int opening) {
    if (!cutter->grid) {
        cutter->grid = grid_build(cutter->table, cutter->edges, &cutter->scratch);
    }
    const Grid *grid = cutter->grid;
    Box cells = grid_cells_of(grid, box_grown(cutter->table->features.at[opening].box, SNAP_AT));
    cutter->near.count = 0;
    for (int row = cells.low.y; row <= cells.high.y; row++) {
        const Cell *first = &grid->cells[row * grid->columns + cells.low.x];
        const Cell *past = first + (cells.high.x - cells.low.x) + 1;
        cutter->looks += (int)(past->entries - first->entries);
        for (const Entry *entry = first->entries; entry < past->entries; entry++) {
            Form form = cutter->edges.at[entry->segment].form;
            bool is_wall = form == FORM_WALL || form == FORM_BUILDING;
            if (is_wall && cutter->listed_for[entry->segment] != opening + 1) {
                cutter->listed_for[entry->segment] = opening + 1;
                cutter->near.at[cutter->near.count++] = entry->segment;
            }
        }
    }
}

static const Segment *nearest_wall(const Cutter *cutter, Point to, Length reach) {
    const Segment *nearest = NULL;
    EACH (index, cutter->near) {
        const Segment *edge = &cutter->edges.at[*index];
        Length distance = segment_distance(edge->a, edge->b, to);
        if (distance <= reach) {
            nearest = edge;
            reach = distance - 1;
        }
    }
    return nearest;
}

static Length along_edge(const Segment *edge, Point point) {
    return (Length)(progress_of(edge->a, edge->b, point) / distance_between(edge->a, edge->b));
}

static Point on_edge(const Segment *edge, Length along) {
    return point_between(edge->a, edge->b, along, distance_between(edge->a, edge->b));
}

// Gives an opening that is written with `at` its two ends, on the nearest wall.
static bool snap_to_wall(const Cutter *cutter, Feature *opening, const FeaturePlan *plan) {
    const Segment *edge = nearest_wall(cutter, plan->at, SNAP_AT);
    if (!edge) {
        return false;
    }
    Length length = distance_between(edge->a, edge->b);
    Length width = min_int(plan->size.count > 0 ? plan->size.at[0] : USUAL_WIDTH, length);
    Length from = clamp_int(along_edge(edge, plan->at) - width / 2, 0, length - width);
    Point *ends = opening->points.at;
    ends[0] = on_edge(edge, from);
    ends[1] = on_edge(edge, from + width);
    opening->box = box_of(ends[0], ends[1]);
    opening->centre = point_midway(ends[0], ends[1]);
    return true;
}

// Returns how much it cut.
static Length cut_edge(Cutter *cutter, int edge_index, int opening_index) {
    const Segment *edge = &cutter->edges.at[edge_index];
    const Feature *opening = &cutter->table->features.at[opening_index];
    const Point *ends = opening->points.at;
    Length length = distance_between(edge->a, edge->b);
    for (int i = 0; i < 2; i++) {
        if (llabs(side_of(edge->a, edge->b, ends[i])) > (int64_t)SNAP * length) {
            return 0;
        }
    }
    Length one = clamp_int(along_edge(edge, ends[0]), 0, length);
    Length other = clamp_int(along_edge(edge, ends[1]), 0, length);
    if (abs(one - other) < NARROWEST / 2) {
        return 0;
    }
    LIST_ADD(
        &cutter->scratch, cutter->cuts,
        (Cut){edge_index, min_int(one, other), max_int(one, other), opening->form, opening_index});
    cutter->has_door[edge->feature] |= opening->form == FORM_DOOR;
    cutter->table->features.at[edge->feature].has_windows |= opening->form == FORM_WINDOW;
    return abs(one - other);
}

static void add_segment(Cutter *cutter, Segment segment) {
    if (point_equal(segment.a, segment.b)) {
        return;
    }
    LIST_ADD(cutter->binder->arena, *cutter->segments, segment);
    if (segment.gap != FORM_WALL) {
        int wall = segment.feature == segment.opening ? NONE : segment.feature;
        LIST_ADD(cutter->binder->arena, cutter->table->openings,
                 (Opening){segment.a, segment.b, segment.gap, segment.opening, wall});
    }
}

static bool fit_opening(Cutter *cutter, int index, const FeaturePlan *plan) {
    Feature *opening = &cutter->table->features.at[index];
    const Point *ends = opening->points.at;
    const char *name = word_tidy(&cutter->scratch, opening->name);
    find_walls_near(cutter, index);
    if (plan->points.count == 0) {
        if (!snap_to_wall(cutter, opening, plan)) {
            return bind_fault(cutter->binder, plan,
                              "'%s' is on no wall: there is no wall or side of a building within "
                              "%s of %s",
                              name, spell_length(SNAP_AT).text, spell_point(plan->at).text);
        }
    }
    Length cut = 0;
    EACH (edge, cutter->near) {
        cut += cut_edge(cutter, *edge, index);
    }
    if (2 * cut >= distance_between(ends[0], ends[1])) {
        return true;
    }
    if (!nearest_wall(cutter, ends[0], SNAP) || !nearest_wall(cutter, ends[1], SNAP)) {
        bind_warning(cutter->binder, plan,
                     "'%s' is on no wall: put both its points on a wall or the side of a "
                     "building, or on the two ends of a gap",
                     name);
    }
    add_segment(cutter, (Segment){ends[0], ends[1], index, FORM_WALL, opening->form, index});
    return true;
}

static void cut_middle(Cutter *cutter, int edge, Length length) {
    Length width = min_int(USUAL_WIDTH, length);
    Length from = (length - width) / 2;
    LIST_ADD(&cutter->scratch, cutter->cuts, (Cut){edge, from, from + width, FORM_DOOR, NONE});
}

// A door in each side that has room for one; failing any, in the longest.
static void give_doors(Cutter *cutter, int first_edge, int edges) {
    int longest = first_edge;
    Length most = 0;
    for (int i = first_edge; i < first_edge + edges; i++) {
        Length length = distance_between(cutter->edges.at[i].a, cutter->edges.at[i].b);
        if (length >= SIDE_WITH_DOOR) {
            cut_middle(cutter, i, length);
        }
        longest = length > most ? i : longest;
        most = max_int(most, length);
    }
    if (most < SIDE_WITH_DOOR) {
        cut_middle(cutter, longest, most);
    }
}

// By edge, and then along it.
static int compare_cuts(const void *one, const void *other) {
    const Cut *a = one;
    const Cut *b = other;
    if (a->edge != b->edge) {
        return a->edge - b->edge;
    }
    return a->from != b->from ? a->from - b->from
                              : (a->opening > b->opening) - (a->opening < b->opening);
}

// Where two openings overlap, a door keeps its whole width. `cuts` are those of one edge.
static void split_edge(Cutter *cutter, const Segment *edge, const Cut *cuts, int count) {
    Segment segment = *edge;
    Length done = 0;
    const Cut *window = NULL;
    for (int i = 0; i <= count; i++) {
        Length next = i < count ? cuts[i].from : distance_between(edge->a, edge->b);
        const Cut *door = i < count && cuts[i].gap == FORM_DOOR ? &cuts[i] : NULL;
        const Cut *parts[] = {window, NULL, door};
        Length ends[] = {window ? min_int(window->to, next) : 0, next, door ? door->to : 0};
        for (int part = 0; part < COUNT_OF(parts); part++) {
            if (ends[part] > done) {
                done = ends[part];
                segment.b = on_edge(edge, done);
                segment.gap = parts[part] ? parts[part]->gap : FORM_WALL;
                segment.opening = parts[part] ? parts[part]->opening : NONE;
                add_segment(cutter, segment);
                segment.a = segment.b;
            }
        }
        if (i < count && !door && (!window || cuts[i].to > window->to)) {
            window = &cuts[i];
        }
    }
}

static void split_edges(Cutter *cutter) {
    if (cutter->cuts.count > 0) {
        qsort(cutter->cuts.at, (size_t)cutter->cuts.count, sizeof(Cut), compare_cuts);
    }
    int next = 0;
    for (int i = 0; i < cutter->edges.count; i++) {
        int first = next;
        while (next < cutter->cuts.count && cutter->cuts.at[next].edge == i) {
            next++;
        }
        if (next == first) {
            add_segment(cutter, cutter->edges.at[i]);
        } else {
            split_edge(cutter, &cutter->edges.at[i], &cutter->cuts.at[first], next - first);
        }
    }
}

bool segments_cut(Segments *segments, Table *table, const TablePlan *plan, Binder *binder) {
    Cutter cutter = {.table = table, .binder = binder, .segments = segments};
    list_edges(&cutter);
    cutter.listed_for = ARENA_NEW(&cutter.scratch, int, cutter.edges.count);
    cutter.near.at = ARENA_NEW(&cutter.scratch, int, cutter.edges.count);
    cutter.has_door = ARENA_NEW(&cutter.scratch, bool, table->features.count);
    bool sound = true;
    for (int i = 0; i < table->features.count; i++) {
        if (form_is_opening(table->features.at[i].form)) {
            sound = fit_opening(&cutter, i, &plan->terrain.at[i]) && sound;
        }
        if (cutter.cuts.count > MOST_CUTS || cutter.looks > MOST_LOOKS) {
            arena_free(&cutter.scratch);
            return bind_fault(
                binder, &plan->terrain.at[i],
                "too many walls, doors and windows are heaped on one another around '%s'",
                word_tidy(binder->arena, table->features.at[i].name));
        }
    }
    for (int i = 0; i < cutter.edges.count;) {
        int index = cutter.edges.at[i].feature;
        const Feature *feature = &table->features.at[index];
        if (feature->form == FORM_BUILDING && !cutter.has_door[index]) {
            give_doors(&cutter, i, feature_edge_count(feature));
        }
        i += feature_edge_count(feature);
    }
    split_edges(&cutter);
    arena_free(&cutter.scratch);
    return sound;
}
