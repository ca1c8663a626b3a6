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

// Rounded up, so that `distance_between(a, b) <= reach` agrees with points_within.
Length distance_between(Point a, Point b);

// The point `length` along the line from `from` through `toward`, never further from `from` than
// that. A negative length goes the other way. If the two are one point, it is that point.
Point point_along(Point from, Point toward, Length length);

Point point_on_bearing(Point from, Bearing bearing, Length length);
Bearing bearing_between(Point from, Point to);

// The smaller angle between two bearings, 0 to 180.
int bearing_difference(Bearing a, Bearing b);

Point segment_nearest_point(Point start, Point end, Point to);
