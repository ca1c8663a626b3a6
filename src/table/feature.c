// Questions about one feature.
#include "table/terrain.h"

#include <stdlib.h>

// Counting windings, and not crossings, keeps a strip whole where it overlaps itself.
bool feature_holds(const Feature *feature, Point point) {
    if (!feature->closed || !box_holds(feature->box, point)) {
        return false;
    }
    int windings = 0;
    Point a = feature->points.at[feature->points.count - 1];
    EACH (corner, feature->points) {
        Point b = *corner;
        if ((a.y <= point.y || b.y <= point.y) && (a.y >= point.y || b.y >= point.y)) {
            int64_t side = side_of(a, b, point);
            if (side == 0 && box_holds(box_of(a, b), point)) {
                return true;
            }
            windings += (b.y > point.y && side > 0) - (a.y > point.y && side < 0);
        }
        a = b;
    }
    return windings != 0;
}

Point feature_nearest_on_boundary(const Feature *feature, Point to) {
    Point best = feature->points.at[0];
    int64_t least = INT64_MAX;
    for (int i = 0; i < feature_edge_count(feature); i++) {
        Point near = segment_nearest_point(feature->points.at[i], feature_edge_end(feature, i), to);
        int64_t distance = distance_squared(near, to);
        if (distance < least) {
            least = distance;
            best = near;
        }
    }
    return best;
}

Length feature_distance(const Feature *feature, Point from) {
    if (feature_holds(feature, from)) {
        return 0;
    }
    return distance_between(from, feature_nearest_on_boundary(feature, from));
}

// A walk is measured in sixteenths of a Length, ahead of the walker (x) and to his right (y).
enum { SIXTEENTHS = 16, NEVER = INT_MAX, MOST_NUDGES = 4 };

static int approach_corner(Point corner, int margin) {
    if (abs(corner.y) > margin || corner.x < 0) {
        return NEVER;
    }
    int64_t square = (int64_t)margin * margin - (int64_t)corner.y * corner.y;
    return max_int(0, corner.x - (int)root_rounded_up(square));
}

// Where the walk crosses the edge, once that is moved `margin` toward the walker.
static int approach_edge(Point a, Point b, int margin) {
    Point left = a.y < b.y ? a : b;
    Point right = a.y < b.y ? b : a;
    if (left.y > margin || right.y < -margin || a.y == b.y || (a.x < 0 && b.x < 0)) {
        return NEVER;
    }
    int64_t length = distance_between(a, b);
    int64_t across = right.y - left.y;
    int64_t along = right.x - left.x;
    int64_t to_walk = -left.y - along * margin / length;
    if (to_walk < 0 || to_walk > across) {
        return NEVER;
    }
    int64_t reached = left.x + along * to_walk / across - across * margin / length;
    return reached < -SIXTEENTHS ? NEVER : max_int(0, (int)reached);
}

static bool is_within(const Feature *feature, Point point, Length margin) {
    Box near = box_grown((Box){point, point}, margin);
    if (!boxes_meet(feature->box, near)) {
        return false;
    }
    for (int i = 0; i < feature_edge_count(feature); i++) {
        Point a = feature->points.at[i];
        Point b = feature_edge_end(feature, i);
        if (boxes_meet(box_of(a, b), near) &&
            points_within(segment_nearest_point(a, b, point), point, margin)) {
            return true;
        }
    }
    return feature_holds(feature, point);
}

static bool line_misses(Box box, Point from, Point to) {
    int64_t reach = (int64_t)abs(to.x - from.x) * (box.high.y - box.low.y) +
                    (int64_t)abs(to.y - from.y) * (box.high.x - box.low.x);
    return llabs(side_of(from, to, box.low) + side_of(from, to, box.high)) > reach;
}

static int first_approach(const Feature *feature, Point from, Point to, Length margin) {
    enum { FINE = 256 };
    int64_t length = root_rounded_up(distance_squared(from, to) * FINE * FINE);
    int first = NEVER;
    Point before = {0};
    for (int i = 0; i <= feature_edge_count(feature); i++) {
        Point corner = feature->points.at[i < feature->points.count ? i : 0];
        Point seen = {(int)(progress_of(from, to, corner) * FINE * SIXTEENTHS / length),
                      (int)(side_of(from, to, corner) * FINE * SIXTEENTHS / length)};
        first = min_int(first, approach_corner(seen, margin * SIXTEENTHS));
        if (i > 0) {
            first = min_int(first, approach_edge(before, seen, margin * SIXTEENTHS));
        }
        before = seen;
    }
    return first == NEVER ? NEVER : (first + SIXTEENTHS - 1) / SIXTEENTHS;
}

Length feature_approach(const Feature *feature, Point from, Point to, Length margin) {
    Box near = box_grown(feature->box, margin);
    if (!boxes_meet(near, box_of(from, to)) || line_misses(near, from, to)) {
        return NONE;
    }
    if (is_within(feature, from, margin)) {
        return 0;
    }
    Length whole = distance_between(from, to);
    Length first = whole == 0 ? NEVER : first_approach(feature, from, to, margin);
    if (first > whole) {
        return first != NEVER && is_within(feature, to, margin) ? whole : NONE;
    }
    // point_along rounds toward the start, which could leave the walker a hair short.
    for (Length tried = first; tried <= min_int(first + MOST_NUDGES, whole); tried++) {
        if (is_within(feature, point_along(from, to, tried), margin)) {
            return tried;
        }
    }
    return first;
}
