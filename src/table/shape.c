#include "table/shape.h"

#include "table/segments.h"

#include <stdlib.h>

enum { CIRCLE_SIDES = 18 };

// What is wrong with the keys that give the shape, or NULL.
static const char *misused_keys(const FeaturePlan *plan, bool closed) {
    bool has_points = plan->points.count > 0;
    bool has_size = plan->size.count > 0;
    bool has_radius = plan->radius != NONE;
    bool has_centre = plan->at.x != NONE;
    if (!has_points && !has_size && !has_radius) {
        return "has no shape: give it 'points', or 'at' with a 'size' or a 'radius'";
    }
    if (has_points + has_size + has_radius > 1) {
        return "has two shapes: give it only one of 'points', 'size' and 'radius'";
    }
    if (has_points == has_centre) {
        return has_points ? "has 'points', so it takes no 'at'" : "needs 'at', to place its centre";
    }
    if (plan->width != NONE && !(has_points && closed)) {
        return closed ? "has a 'width', which goes only with 'points'"
                      : "is a line, so it takes no 'width'";
    }
    return plan->turn != NONE && !has_size ? "has a 'turn', which goes only with a 'size'" : NULL;
}

static void add_point(Arena *arena, Points *points, Point point) {
    if (points->count == 0 || !point_equal(points->at[points->count - 1], point)) {
        LIST_ADD(arena, *points, point);
    }
}

static Points rectangle(Arena *arena, const FeaturePlan *plan) {
    Length width = plan->size.at[0];
    Length depth = plan->size.at[plan->size.count - 1];
    Points corners = {0};
    for (int i = 0; i <= 4; i++) {
        Length ahead = depth / 2 - (i == 2 || i == 3 ? depth : 0);
        Length right = (i == 1 || i == 2 ? width : 0) - width / 2;
        Bearing turn = plan->turn == NONE ? 0 : plan->turn;
        add_point(arena, &corners, point_offset(plan->at, turn, ahead, right));
    }
    return corners;
}

static Points circle(Arena *arena, const FeaturePlan *plan) {
    Points corners = {0};
    for (int i = 0; i <= CIRCLE_SIDES; i++) {
        add_point(arena, &corners, point_offset(plan->at, i * 360 / CIRCLE_SIDES, plan->radius, 0));
    }
    return corners;
}

// The step of `length` to the left of someone who walks from one point to the other.
static Point leftward(Point from, Point to, Length length) {
    return point_along((Point){0, 0}, (Point){to.y - from.y, from.x - to.x}, length);
}

static Point moved(Point point, Point by) {
    return (Point){point.x + by.x, point.y + by.y};
}

// A gentle bend is mitred, and a sharp one is cut square.
static void add_bend(Arena *arena, Points *outline, const Point bend[3], Length half) {
    Point origin = {0, 0};
    Point before = leftward(bend[0], bend[1], half);
    Point after = leftward(bend[1], bend[2], half);
    int64_t square = (int64_t)half * half;
    int64_t agreement = progress_of(origin, before, after);
    if (2 * agreement >= -square) {
        Point mitre = point_between(origin, moved(before, after), square, square + agreement);
        add_point(arena, outline, moved(bend[1], mitre));
    } else {
        add_point(arena, outline, moved(bend[1], before));
        add_point(arena, outline, moved(bend[1], after));
    }
}

// Up the left of the line, and back down its right.
static Points strip(Arena *arena, Points line, Length width) {
    Points outline = {0};
    for (int step = 1; step >= -1; step -= 2) {
        const Point *at = step > 0 ? line.at : line.at + line.count - 1;
        add_point(arena, &outline, moved(*at, leftward(*at, at[step], width / 2)));
        for (int i = 2; i < line.count; i++) {
            at += step;
            add_bend(arena, &outline, (Point[]){at[-step], *at, at[step]}, width / 2);
        }
        add_point(arena, &outline, moved(at[step], leftward(*at, at[step], width / 2)));
    }
    return outline;
}

static Points written_points(Arena *arena, const FeaturePlan *plan) {
    if (plan->points.count == 0) {
        return plan->size.count > 0 ? rectangle(arena, plan) : circle(arena, plan);
    }
    Points points = {0};
    EACH (point, plan->points) {
        add_point(arena, &points, *point);
    }
    return points;
}

int64_t shape_signed_area(Points outline) {
    int64_t area = 0;
    for (int i = 2; i < outline.count; i++) {
        area += side_of(outline.at[0], outline.at[i - 1], outline.at[i]);
    }
    return area;
}

static Point middle_of_line(Points line) {
    int64_t left = 0;
    for (int i = 1; i < line.count; i++) {
        left += distance_between(line.at[i - 1], line.at[i]);
    }
    left /= 2;
    for (int i = 1; i < line.count; i++) {
        Length length = distance_between(line.at[i - 1], line.at[i]);
        if (left < length) {
            return point_between(line.at[i - 1], line.at[i], left, length);
        }
        left -= length;
    }
    return line.at[0];
}

// The middle of the box if that is inside; otherwise halfway across the outline's westernmost part.
static Point middle_of_outline(const Feature *feature, const Table *table) {
    Point middle =
        point_midway(table_clamp(table, feature->box.low), table_clamp(table, feature->box.high));
    if (feature_holds(feature, middle)) {
        return middle;
    }
    Length first = INT_MAX;
    Length second = INT_MAX;
    for (int i = 0; i < feature->points.count; i++) {
        Point a = feature->points.at[i];
        Point b = feature_edge_end(feature, i);
        if ((a.y <= middle.y) != (b.y <= middle.y)) {
            Length x = point_between(a, b, abs(middle.y - a.y), abs(b.y - a.y)).x;
            second = min_int(second, max_int(first, x));
            first = min_int(first, x);
        }
    }
    middle.x = second == INT_MAX ? middle.x : (first + second) / 2;
    return feature_holds(feature, middle) ? middle : feature->points.at[0];
}

static bool touches_table(const Feature *feature, const Table *table) {
    Point corners[] = {{0, 0}, {table->width, 0}, {table->width, table->depth}, {0, table->depth}};
    bool touches = table_holds(table, feature->points.at[0]) || feature_holds(feature, corners[0]);
    for (int i = 0; i < 4 * feature_edge_count(feature) && !touches; i++) {
        touches = segments_meet(feature->points.at[i / 4], feature_edge_end(feature, i / 4),
                                corners[i % 4], corners[(i + 1) % 4]);
    }
    return touches;
}

static const char *trace(Feature *feature, const FeaturePlan *plan, const Table *table,
                         Arena *arena) {
    Points points = written_points(arena, plan);
    bool follows_line = !feature->closed || plan->width != NONE;
    if (follows_line && points.count < 2) {
        return "needs at least 2 different points";
    }
    if (follows_line) {
        feature->centre = middle_of_line(points);
        points = feature->closed ? strip(arena, points, plan->width) : points;
    } else {
        points.count -= points.count > 1 && point_equal(points.at[0], points.at[points.count - 1]);
        if (points.count < 3) {
            return "needs at least 3 different points, or a 'width' to make it a strip";
        }
        if (shape_signed_area(points) == 0) {
            return "encloses no ground: list its corners in order, or give it a 'width'";
        }
    }
    feature->points = points;
    feature->box = box_of(points.at[0], points.at[0]);
    EACH (point, points) {
        feature->box = box_joined(feature->box, box_of(*point, *point));
    }
    if (!follows_line) {
        feature->centre = middle_of_outline(feature, table);
    }
    return NULL;
}

// One that is written with `at` is only a point, until it is fitted to its wall.
static const char *trace_opening(Feature *feature, const FeaturePlan *plan, Arena *arena) {
    Points points = {0};
    bool placed = plan->at.x != NONE;
    if (placed) {
        LIST_ADD(arena, points, plan->at);
        LIST_ADD(arena, points, plan->at);
    } else if (plan->points.count > 0 && plan->size.count == 0) {
        points = written_points(arena, plan);
    }
    if (points.count != 2 || (placed && plan->points.count > 0) || plan->size.count > 1 ||
        plan->radius != NONE || plan->width != NONE || plan->turn != NONE) {
        return "needs either 2 different 'points', or 'at' and perhaps one 'size' for its width";
    }
    feature->points = points;
    feature->box = box_of(points.at[0], points.at[1]);
    feature->centre = point_midway(points.at[0], points.at[1]);
    return NULL;
}

// The binder has already complained of any point or length that it could not read.
static bool was_read(const FeaturePlan *plan) {
    EACH (point, plan->points) {
        if (point->x == NONE) {
            return false;
        }
    }
    EACH (side, plan->size) {
        if (*side == NONE) {
            return false;
        }
    }
    return true;
}

bool shape_build(Feature *feature, const FeaturePlan *plan, const Table *table, Binder *binder) {
    if (!was_read(plan)) {
        return false;
    }
    feature->closed = !form_is_line(feature->form);
    const char *why = NULL;
    if (form_is_opening(feature->form)) {
        why = trace_opening(feature, plan, binder->arena);
    } else {
        why = misused_keys(plan, feature->closed);
        why = why ? why : trace(feature, plan, table, binder->arena);
    }
    if (!why && !touches_table(feature, table)) {
        why = arena_format(binder->arena, "lies wholly off the table, which is %s by %s",
                           spell_length(table->width).text, spell_length(table->depth).text);
    }
    return !why ||
           bind_fault(binder, plan, "'%s' %s", word_tidy(binder->arena, feature->name), why);
}
