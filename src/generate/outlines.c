#include "generate/outlines.h"

enum { GATEWAY = 3 * INCH };

const char *const outline_words[] = {"box", "patch", "line", "ring", NULL};

Point oval_point(Box box, Bearing bearing, int percent) {
    enum { UNIT = 1000 };
    Point middle = point_midway(box.low, box.high);
    Point way = point_on_bearing((Point){0, 0}, bearing, UNIT);
    return (Point){
        middle.x + (Length)((int64_t)way.x * (box.high.x - middle.x) * percent / UNIT / 100),
        middle.y + (Length)((int64_t)way.y * (box.high.y - middle.y) * percent / UNIT / 100)};
}

static Points patch_in(Box box, Random *random, Arena *arena) {
    Points corners = {0};
    int count = random_between(random, 6, 7);
    Bearing first = random_below(random, 360 / count);
    for (int i = 0; i < count; i++) {
        int percent = random_between(random, 88, 116);
        LIST_ADD(arena, corners, oval_point(box, first + i * 360 / count, percent));
    }
    return corners;
}

// It runs the long way, and wanders within the short.
static Points line_in(Box box, Random *random, Arena *arena) {
    Points points = {0};
    bool runs_across = box.high.x - box.low.x >= box.high.y - box.low.y;
    for (int i = 0; i <= 2; i++) {
        Point along = point_between(box.low, box.high, i, 2);
        Point aside = point_between(box.low, box.high, random_between(random, 0, 4), 4);
        LIST_ADD(arena, points,
                 runs_across ? (Point){along.x, aside.y} : (Point){aside.x, along.y});
    }
    return points;
}

// A wall round the box, with a gateway in one side.
static Points ring_in(Box box, Random *random, Arena *arena) {
    const Point corners[] = {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    int first = random_below(random, COUNT_OF(corners));
    Point last = corners[(first + 3) % 4];
    Point gate = point_midway(last, corners[first]);
    Points points = {0};
    LIST_ADD(arena, points, point_toward(gate, corners[first], GATEWAY / 2));
    for (int i = 0; i < COUNT_OF(corners); i++) {
        LIST_ADD(arena, points, corners[(first + i) % 4]);
    }
    LIST_ADD(arena, points, point_toward(gate, last, GATEWAY / 2));
    return points;
}

Points outline_in(Outline outline, Box box, Random *random, Arena *arena) {
    return outline == OUTLINE_PATCH  ? patch_in(box, random, arena)
           : outline == OUTLINE_LINE ? line_in(box, random, arena)
           : outline == OUTLINE_RING ? ring_in(box, random, arena)
                                     : (Points){0};
}

Points outline_winding(Points through, Random *random, Arena *arena) {
    Points points = {0};
    LIST_ADD(arena, points, through.at[0]);
    for (int i = 1; i < through.count; i++) {
        Point from = through.at[i - 1];
        Point to = through.at[i];
        Length most = distance_between(from, to) / 8;
        Length aside = random_between(random, -most, most);
        LIST_ADD(arena, points,
                 point_offset(point_midway(from, to), bearing_between(from, to), 0, aside));
        LIST_ADD(arena, points, to);
    }
    return points;
}
