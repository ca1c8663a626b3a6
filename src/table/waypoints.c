// Where a mover's routes may turn: outside corners, either side of doors, along the better side of
// each boundary, and here and there in the open.
#include "table/mover.h"

#include <stdlib.h>

enum {
    ALONG_WALLS = 8 * INCH,
    ALONG_AREAS = 4 * INCH,
    IN_THE_OPEN = 8 * INCH,
    MOST_ACROSS_THE_OPEN = 12,
    MOST_ALONG_EDGES = 100000,
    MOST_BRIDGES = 4000,
    SQUARE = 2 * INCH,
    UNIT = 1024,
};

typedef struct Placer {
    const Mover *mover;
    Arena *arena;
    Points points;
    int *best_rates; // by SQUARE: the best under any waypoint that only saves cost, or 0
    int columns;
    int corners, bridges; // so far
    int spread;           // of the waypoints along edges; more than 1 on a crowded table
} Placer;

static int rate_at(const Placer *placer, Point point) {
    const Table *table = &placer->mover->table;
    if (!point_equal(grid_clamp(table, point), point)) {
        return IMPASSABLE;
    }
    Footing footing = table_footing_at(table, point);
    return mover_rate(placer->mover, &footing);
}

// For a waypoint without which there might be no way at all.
static void place(Placer *placer, Point point) {
    if (rate_at(placer, point) != IMPASSABLE) {
        LIST_ADD(placer->arena, placer->points, point);
    }
}

// For one that only saves cost, and is not worth having next to another.
static void place_sparingly(Placer *placer, Point point, int rate) {
    if (rate == IMPASSABLE) {
        return;
    }
    int *best = &placer->best_rates[point.y / SQUARE * placer->columns + point.x / SQUARE];
    if (*best == 0 || rate < *best) {
        *best = rate;
        LIST_ADD(placer->arena, placer->points, point);
    }
}

// Of two points either side of a boundary, takes the first if its ground is the better.
static void place_if_better(Placer *placer, Point point, Point other) {
    int rate = rate_at(placer, point);
    int other_rate = rate_at(placer, other);
    if (rate < other_rate && table_holds(&placer->mover->table, other)) {
        if (other_rate == IMPASSABLE) {
            place(placer, point);
        } else {
            place_sparingly(placer, point, rate);
        }
    }
}

static Point unit_toward(Point from, Point to) {
    return point_along((Point){0, 0}, (Point){to.x - from.x, to.y - from.y}, UNIT);
}

// The point `length` into the angle between two steps from a corner; outside it, if negative.
static Point in_angle(Point corner, Point one, Point other, Length length) {
    return point_along(corner, (Point){corner.x + one.x + other.x, corner.y + one.y + other.y},
                       length);
}

// The end of a line counts as a corner that turns right back.
static void place_at_corners(Placer *placer, const Feature *feature) {
    const Point *at = feature->points.at;
    int last = feature->points.count - 1;
    bool loops = !feature->closed && last > 1 && point_equal(at[0], at[last]);
    last -= loops;
    bool closed = feature->closed || loops;
    Length clearance = placer->mover->plan.clearance;
    for (int i = 0; i <= last; i++) {
        if (placer->corners++ % placer->mover->table.grid->thinning != 0) {
            continue;
        }
        Point back = unit_toward(at[i], at[i > 0 ? i - 1 : closed ? last : 1]);
        Point on = unit_toward(at[i], at[i < last ? i + 1 : closed ? 0 : i - 1]);
        Point outside = in_angle(at[i], back, on, -clearance);
        if (point_equal(outside, at[i])) {
            continue;
        }
        if (feature->form == FORM_AREA || feature->form == FORM_HILL) {
            place_if_better(placer, outside, in_angle(at[i], back, on, clearance));
            continue;
        }
        // In a narrow gap, the usual clearance would put it beyond whatever is opposite.
        Point close = in_angle(at[i], back, on, -clearance / 4);
        const Table *table = &placer->mover->table;
        bool roomy = mover_leg_cost(placer->mover, grid_clamp(table, close),
                                    grid_clamp(table, outside)) != IMPASSABLE;
        place(placer, roomy ? outside : close);
    }
}

// Where another outline crosses the edge of ground that blocks, there may be a bridge or a ford.
static void place_at_bridges(Placer *placer, const Segment *segment) {
    const Table *table = &placer->mover->table;
    Point along = unit_toward(segment->a, segment->b);
    Trace trace;
    trace_begin(&trace, table, grid_clamp(table, segment->a), grid_clamp(table, segment->b));
    while (placer->bridges < MOST_BRIDGES / table->grid->thinning && trace_next(&trace)) {
        const Segment *other = trace.segment;
        if (other->form != FORM_AREA || other->feature <= segment->feature ||
            placer->mover->plan.going[table->features.at[other->feature].kind].blocks) {
            continue;
        }
        Point crossed = point_between(trace.from, trace.to, trace.fraction, WHOLE_LINE);
        Point across = unit_toward(other->a, other->b);
        placer->bridges++;
        for (int i = 0; i < 4; i++) {
            Point turned = i < 2 ? across : (Point){-across.x, -across.y};
            Length length = placer->mover->plan.clearance * (i % 2 ? 1 : -1);
            place(placer, in_angle(crossed, along, turned, length));
        }
    }
}

static void place_along(Placer *placer, const Segment *segment) {
    const Mover *mover = placer->mover;
    bool is_ground = segment->form == FORM_AREA || segment->form == FORM_HILL;
    Length length = distance_between(segment->a, segment->b);
    int parts = length / ((is_ground ? ALONG_AREAS : ALONG_WALLS) * placer->spread);
    if (segment->gap != FORM_WALL && mover_toll(mover, segment) != IMPASSABLE) {
        parts = 1;
    } else if (!is_ground && mover_toll(mover, segment) == 0) {
        return;
    }
    for (int i = 0; i < parts; i++) {
        Point middle = segment_part_middle(segment, i, parts);
        Point left = segment_beside(segment, middle, -mover->plan.clearance);
        Point right = segment_beside(segment, middle, mover->plan.clearance);
        if (is_ground) {
            place_if_better(placer, left, right);
            place_if_better(placer, right, left);
        } else {
            place(placer, left);
            place(placer, right);
        }
    }
    if (segment->form == FORM_AREA &&
        mover->plan.going[mover->table.features.at[segment->feature].kind].blocks) {
        place_at_bridges(placer, segment);
    }
}

static void place_in_the_open(Placer *placer) {
    const Table *table = &placer->mover->table;
    int columns = clamp_int(table->width / IN_THE_OPEN, 2, MOST_ACROSS_THE_OPEN);
    int rows = clamp_int(table->depth / IN_THE_OPEN, 2, MOST_ACROSS_THE_OPEN);
    for (int i = 0; i < columns * rows; i++) {
        Point point = {table->width * (2 * (i % columns) + 1) / (2 * columns),
                       table->depth * (2 * (i / columns) + 1) / (2 * rows)};
        place_sparingly(placer, point, rate_at(placer, point));
    }
}

static bool is_in_the_way(const Mover *mover, const Feature *feature) {
    const Going *going = &mover->plan.going[feature->kind];
    if (feature->form == FORM_WALL) {
        return going->blocks || going->toll > 0 || feature->height > mover->plan.climbs;
    }
    return !form_is_opening(feature->form);
}

Points waypoints_place(const Mover *mover, Arena *arena) {
    const Table *table = &mover->table;
    Placer placer = {.mover = mover, .arena = arena, .columns = table->width / SQUARE + 1};
    placer.best_rates =
        memory_zeroed((size_t)placer.columns * (size_t)(table->depth / SQUARE + 1), sizeof(int));
    int64_t length = 0;
    EACH (segment, table->grid->segments) {
        length += distance_between(segment->a, segment->b);
    }
    placer.spread = table->grid->thinning + (int)(length / ALONG_AREAS / MOST_ALONG_EDGES);
    EACH (feature, table->features) {
        if (is_in_the_way(mover, feature)) {
            place_at_corners(&placer, feature);
        }
    }
    for (int i = 0; i < table->grid->segments.count; i += table->grid->thinning) {
        place_along(&placer, &table->grid->segments.at[i]);
    }
    if (placer.points.count > 0) {
        place_in_the_open(&placer);
    }
    free(placer.best_rates);
    return placer.points;
}
