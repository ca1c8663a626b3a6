#include "table/geometry.h"

#include <math.h>
#include <stdlib.h>

enum { UNIT = 65536, FINE = 4096 };

// Of 0 to 90 degrees, in UNITs. A table, because maths libraries differ in the last place.
static const int sines[] = {
    0,     1144,  2287,  3430,  4572,  5712,  6850,  7987,  9121,  10252, 11380, 12505, 13626,
    14742, 15855, 16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697,
    28729, 29753, 30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348,
    41243, 42126, 42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931,
    51643, 52339, 53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903,
    59396, 59870, 60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856,
    64104, 64332, 64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536};

static Bearing in_one_turn(int degrees) {
    return (degrees % 360 + 360) % 360;
}

// One UNIT from the origin.
static inline Point heading(int degrees) {
    Bearing bearing = degrees >= 0 && degrees < 360 ? degrees : in_one_turn(degrees);
    if (bearing < 180) {
        return bearing < 90 ? (Point){sines[bearing], -sines[90 - bearing]}
                            : (Point){sines[180 - bearing], sines[bearing - 90]};
    }
    return bearing < 270 ? (Point){-sines[bearing - 180], sines[270 - bearing]}
                         : (Point){-sines[360 - bearing], -sines[bearing - 270]};
}

static int divide_to_nearest(int64_t number, int64_t by) {
    return (int)((number + (number < 0 ? -by : by) / 2) / by);
}

// Floating point only guesses; the answer is settled in integers. With fabs, the compiler knows
// that sqrt cannot fail, and calls no library.
int64_t root_rounded_up(int64_t square) {
    int64_t root = (int64_t)sqrt(fabs((double)square));
    while (root * root < square) {
        root++;
    }
    return root;
}

Length distance_between(Point a, Point b) {
    return (Length)root_rounded_up(distance_squared(a, b));
}

Point point_along(Point from, Point toward, Length length) {
    int64_t whole = root_rounded_up(distance_squared(from, toward) * FINE * FINE);
    if (whole == 0) {
        return from;
    }
    int64_t part = (int64_t)length * FINE;
    return (Point){from.x + (int)((toward.x - from.x) * part / whole),
                   from.y + (int)((toward.y - from.y) * part / whole)};
}

Point point_between(Point from, Point to, int64_t part, int64_t whole) {
    assert(whole > 0);
    return (Point){from.x + divide_to_nearest((to.x - from.x) * part, whole),
                   from.y + divide_to_nearest((to.y - from.y) * part, whole)};
}

Point point_offset(Point from, Bearing bearing, Length ahead, Length right) {
    Point way = heading(bearing);
    int64_t east = (int64_t)way.x * ahead - (int64_t)way.y * right;
    int64_t south = (int64_t)way.y * ahead + (int64_t)way.x * right;
    return (Point){from.x + divide_to_nearest(east, UNIT), from.y + divide_to_nearest(south, UNIT)};
}

Point point_on_bearing(Point from, Bearing bearing, Length length) {
    Point way = heading(bearing);
    return point_along(from, (Point){from.x + way.x, from.y + way.y}, length);
}

Bearing bearing_between(Point from, Point to) {
    int64_t east = abs(to.x - from.x);
    int64_t north = abs(to.y - from.y);
    int low = 0;
    int high = 90;
    while (low < high) {
        // The sum of two headings a degree apart points halfway between them.
        int middle = (low + high) / 2;
        if (east * (sines[90 - middle] + sines[89 - middle]) >
            north * (sines[middle] + sines[middle + 1])) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    int from_north = to.y > from.y ? 180 - low : low;
    return to.x < from.x ? (360 - from_north) % 360 : from_north;
}

int bearing_difference(Bearing a, Bearing b) {
    int turn = in_one_turn(a - b);
    return min_int(turn, 360 - turn);
}

Point segment_nearest_point(Point start, Point end, Point to) {
    int64_t part = progress_of(start, end, to);
    if (part <= 0) {
        return start;
    }
    int64_t whole = distance_squared(start, end);
    return part >= whole ? end : point_between(start, end, part, whole);
}

Length segment_distance(Point start, Point end, Point to) {
    return distance_between(segment_nearest_point(start, end, to), to);
}

static bool on_one_side(int64_t a, int64_t b) {
    return (a > 0 && b > 0) || (a < 0 && b < 0);
}

Length segment_approach(Point start, Point end, Point point, Length reach) {
    int64_t ahead = progress_of(start, end, point);
    if (ahead <= 0) {
        return NONE;
    }
    Length length = distance_between(start, end);
    int64_t aside = llabs(side_of(start, end, point));
    if (aside > (int64_t)reach * length) {
        return NONE;
    }
    aside /= length;
    int64_t met = ahead / length - root_rounded_up((int64_t)reach * reach - aside * aside);
    return met <= length ? max_int(0, (Length)met) : NONE;
}

bool segments_meet(Point a, Point b, Point c, Point d) {
    return !on_one_side(side_of(a, b, c), side_of(a, b, d)) &&
           !on_one_side(side_of(c, d, a), side_of(c, d, b)) &&
           boxes_meet(box_of(a, b), box_of(c, d));
}

bool point_in_arc(Point point, Point from, Bearing facing, int degrees) {
    Point origin = {0, 0};
    Point seen = {point.x - from.x, point.y - from.y};
    if (degrees >= 180) {
        return true;
    }
    bool past_left = side_of(origin, heading(facing - degrees), seen) >= 0;
    if (degrees >= 90) {
        return past_left || side_of(origin, heading(facing + degrees), seen) <= 0;
    }
    return past_left && side_of(origin, heading(facing + degrees), seen) <= 0 &&
           progress_of(origin, heading(facing), seen) >= 0;
}

bool point_in_rectangle(Point point, Point centre, Bearing bearing, Length length, Length breadth) {
    Point origin = {0, 0};
    Point way = heading(bearing);
    Point seen = {point.x - centre.x, point.y - centre.y};
    return 2 * llabs(progress_of(origin, way, seen)) <= (int64_t)length * UNIT &&
           2 * llabs(side_of(origin, way, seen)) <= (int64_t)breadth * UNIT;
}
