#include "table/muster.h"

#include "table/mover.h"

// Rings of the honeycomb that are tried, beyond those that the figures would fill on open ground.
enum { SPARE_RINGS = 3, MOST_SPARE_RINGS = 24 };

typedef struct Placement {
    const Mover *mover;
    const Muster *muster;
    Point *places;
    int found, wanted;
} Placement;

// The places of a ring are taken in opposite pairs, those abreast of the centre first.
static Point place_in_ring(const Muster *muster, int ring, int nth) {
    static const Point corners[] = {{2, 0}, {1, -1}, {-1, -1}, {-2, 0}}; // in half steps, and ranks
    enum { RANK_PERCENT = 87 };
    int side = nth / 2 / ring;
    int step = nth / 2 % ring;
    int sign = nth % 2 ? -1 : 1;
    int halves = corners[side].x * (ring - step) + corners[side + 1].x * step;
    int ranks = corners[side].y * (ring - step) + corners[side + 1].y * step;
    return point_offset(muster->centre, muster->facing,
                        sign * ranks * (muster->spacing * RANK_PERCENT / 100),
                        sign * halves * muster->spacing / 2);
}

static bool is_crowded(Point place, const Point *others, int count, Length spacing) {
    for (int i = 0; i < count; i++) {
        if (points_within(place, others[i], spacing * 3 / 4)) {
            return true;
        }
    }
    return false;
}

static bool is_with_centre(const Placement *placement, Point place) {
    Walk walk = walk_straight(placement->mover, placement->muster->centre, place);
    return walk.arrived && walk.crossings.count == 0;
}

static void try_place(Placement *placement, Point place, bool together) {
    const Muster *muster = placement->muster;
    if (mover_can_stand(placement->mover, place) &&
        !is_crowded(place, muster->taken, muster->taken_count, muster->spacing) &&
        (together ? is_with_centre(placement, place)
                  : !is_crowded(place, placement->places, placement->found, muster->spacing))) {
        placement->places[placement->found++] = place;
    }
}

static void try_rings(Placement *placement, int rings, bool together) {
    if (placement->found < placement->wanted) {
        try_place(placement, placement->muster->centre, together);
    }
    for (int ring = 1; ring <= rings; ring++) {
        for (int i = 0; i < 6 * ring; i++) {
            if (placement->found == placement->wanted) {
                return;
            }
            try_place(placement, place_in_ring(placement->muster, ring, i), together);
        }
    }
}

int muster_places(const Mover *mover, const Muster *muster, Point *places, int count) {
    Placement placement = {mover, muster, places, 0, count};
    int rings = 0;
    while (3 * rings * (rings + 1) + 1 < count) {
        rings++;
    }
    try_rings(&placement, rings + SPARE_RINGS, true);
    try_rings(&placement, rings + MOST_SPARE_RINGS, false);
    for (int i = placement.found; i < count; i++) {
        places[i] = table_clamp(&mover->table, muster->centre);
    }
    return placement.found;
}
