// Plane geometry in whole hundredths of an inch, so that every machine agrees.
#pragma once

#include "base/units.h"

typedef LIST(Point) Points;

typedef struct Box {
    Point low, high;
} Box;

// Whole degrees clockwise from north, 0 to 359.
typedef int Bearing;

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline int64_t distance_squared(Point a, Point b) {
    int64_t east = b.x - a.x;
    int64_t south = b.y - a.y;
    return east * east + south * south;
}

static inline bool points_within(Point a, Point b, Length reach) {
    return distance_squared(a, b) <= (int64_t)reach * reach;
}

// Positive if `point` is on the right of someone who walks from `from` toward `to`, and 0 if it is
// in line. It is the point's distance from that line, times the length of the walk.
static inline int64_t side_of(Point from, Point to, Point point) {
    return (int64_t)(to.x - from.x) * (point.y - from.y) -
           (int64_t)(to.y - from.y) * (point.x - from.x);
}

// How far along that walk the point lies, times the length of the walk.
static inline int64_t progress_of(Point from, Point to, Point point) {
    return (int64_t)(to.x - from.x) * (point.x - from.x) +
           (int64_t)(to.y - from.y) * (point.y - from.y);
}

static inline Point point_midway(Point a, Point b) {
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static inline Box box_of(Point a, Point b) {
    return (Box){{min_int(a.x, b.x), min_int(a.y, b.y)}, {max_int(a.x, b.x), max_int(a.y, b.y)}};
}

static inline Box box_joined(Box a, Box b) {
    return (Box){{min_int(a.low.x, b.low.x), min_int(a.low.y, b.low.y)},
                 {max_int(a.high.x, b.high.x), max_int(a.high.y, b.high.y)}};
}

static inline Box box_grown(Box box, Length by) {
    return (Box){{box.low.x - by, box.low.y - by}, {box.high.x + by, box.high.y + by}};
}

static inline bool box_holds(Box box, Point point) {
    return point.x >= box.low.x && point.x <= box.high.x && point.y >= box.low.y &&
           point.y <= box.high.y;
}

static inline bool boxes_meet(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

int64_t root_rounded_up(int64_t square);

// Rounded up, so that `distance_between(a, b) <= reach` agrees with points_within.
Length distance_between(Point a, Point b);

// The point `length` along the line from `from` through `toward`, never further from `from` than
// that. A negative length goes the other way. If the two are one point, it is that point.
Point point_along(Point from, Point toward, Length length);

// The same, but it stops at `toward`.
static inline Point point_toward(Point from, Point toward, Length length) {
    return points_within(from, toward, length) ? toward : point_along(from, toward, length);
}

Point point_on_bearing(Point from, Bearing bearing, Length length);
Bearing bearing_between(Point from, Point to);

// The smaller angle between two bearings, 0 to 180.
int bearing_difference(Bearing a, Bearing b);

Point segment_nearest_point(Point start, Point end, Point to);
Length segment_distance(Point start, Point end, Point to);

// How far a walker goes before first coming within `reach` of a point that he is nearing, or NONE.
Length segment_approach(Point start, Point end, Point point, Length reach);

// Touching counts.
bool segments_meet(Point a, Point b, Point c, Point d);

// The point `part` / `whole` of the way from one to the other, to the nearest hundredth.
Point point_between(Point from, Point to, int64_t part, int64_t whole);

// The point `ahead` along a bearing, and `right` of that.
Point point_offset(Point from, Bearing bearing, Length ahead, Length right);

// Whether the point is within `degrees` either side of `facing`, seen from `from`. The arc's sides
// count, and so does `from` itself.
bool point_in_arc(Point point, Point from, Bearing facing, int degrees);

// Whether the point is in a rectangle `length` long on a bearing and `breadth` across. Its sides
// count.
bool point_in_rectangle(Point point, Point centre, Bearing bearing, Length length, Length breadth);
