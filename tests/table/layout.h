// Tables for tests, written one feature to a line and read by the real binder:
//
//     "wall 10,10 20,10 height=2\n"
//     "house at=5,5 size=4\n"
//     "table width=24 ground=scrub\n"
#pragma once

#include "dice/random.h"
#include "table/cover.h"

// In the order of the kinds in layout.c.
enum {
    WOOD,
    JUNGLE,
    CROPS,
    TRENCH,
    SCRUB,
    TRAIL,
    RIVER,
    WALL,
    HIGH_WALL,
    FENCE,
    HOUSE,
    HILL,
    DOOR,
    WINDOW,
};

// Each lasts until the next is laid out. The first fails the test on any fault.
const Table *lay_out(const char *features);
const char *faults_of(const char *features);

// Features of every kind strewn over a table 48" square, with corners on whole inches.
const Table *lay_out_at_random(Random *random, int features);

// Men pay 2" to cross a wall and 1" for a fence, go at half speed in wood and jungle, and are
// stopped by a river or a high wall. Vehicles are also stopped by walls, houses and jungle.
MoverPlan men_plan(void);
MoverPlan vehicle_plan(void);
const Mover *mover_for(const Table *table, MoverPlan plan);

static inline Point inches(double x, double y) {
    return (Point){(Length)(x * INCH + (x < 0 ? -0.5 : 0.5)),
                   (Length)(y * INCH + (y < 0 ? -0.5 : 0.5))};
}

// Half of them are on whole inches, and so are often in line with corners and walls.
Point any_point(Random *random, const Table *table);

#define assert_point(point, east, south)                    \
    do {                                                    \
        assert_int_equal((point).x, inches(east, south).x); \
        assert_int_equal((point).y, inches(east, south).y); \
    } while (0)
