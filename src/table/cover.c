#include "table/cover.h"

#include "table/mover.h"
#include "table/spots.h"

// How far round from straight ahead a wall still shields, and a spot still looks out.
enum { ARC = 75 };

// A spot is not worth a search unless it might be this much nearer than the best so far.
enum { WORTH_FINDING = INCH };

// The search looks at a few spots first, since one of the nearest usually serves.
enum { FEW_TRIED = 3, MOST_TRIED = 24 };

int spot_count(const Table *table) {
    return table->spots->list.count;
}

const Spot *spot_at(const Table *table, int index) {
    assert(index >= 0 && index < spot_count(table));
    return &table->spots->list.at[index];
}

int spots_near(const Table *table, Point at, Length reach, int *found, int most) {
    return point_index_nearest(&table->spots->point_index, at, reach, found,
                               min_int(most, MOST_SPOTS_FOUND));
}

bool spot_faces(const Spot *spot, Point point) {
    return spot->facing == NONE || point_in_arc(point, spot->at, spot->facing, ARC);
}

bool spot_shields(const Spot *spot, Point threat) {
    return spot->type != SPOT_WALL || spot_faces(spot, threat);
}

typedef struct SpotTest {
    const Mover *mover;
    const CoverSearch *search;
} SpotTest;

static bool suits(const void *context, int index) {
    const SpotTest *test = context;
    const CoverSearch *search = test->search;
    const Spot *spot = spot_at(&test->mover->table, index);
    if (spot->level != 0 ||
        (search->at_least > 0 && points_within(search->from, spot->at, search->at_least - 1))) {
        return false;
    }
    if (search->retiring && distance_squared(spot->at, search->threat) <=
                                distance_squared(search->from, search->threat)) {
        return false;
    }
    for (int i = 0; i < search->taken_count; i++) {
        if (points_within(search->taken[i], spot->at, INCH / 2)) {
            return false;
        }
    }
    bool hemmed_in = spot->type != SPOT_WALL && test->mover->plan.going[spot->cover.kind].blocks;
    return !hemmed_in && (!search->threatened || spot_shields(spot, search->threat));
}

// The cheapest way, unless that is too long and the straight one is open.
static Route way_to(const Mover *mover, Point from, Point to, Length reach) {
    Route way = route_find(mover, from, to);
    return way.arrives && way.length > reach ? route_straight(mover, from, to) : way;
}

// No route is shorter than the straight line, so the search ends at the first spot that lies
// further off than the best route so far.
int cover_nearest(const Mover *mover, const CoverSearch *search, Route *route) {
    const Table *table = &mover->table;
    SpotTest test = {mover, search};
    int found[MOST_TRIED];
    int best = NONE;
    Length reach = search->reach;
    int tried = 0;
    for (int most = FEW_TRIED; best == NONE && tried < most; most = MOST_TRIED) {
        int count = point_index_nearest_of(&table->spots->point_index, search->from, reach,
                                           (PointFilter){suits, &test}, found, most);
        for (; tried < count; tried++) {
            Point at = spot_at(table, found[tried])->at;
            if (reach < 0 || !points_within(search->from, at, reach)) {
                return best;
            }
            Route way = way_to(mover, search->from, at, reach);
            if (way.arrives && way.length <= reach) {
                best = found[tried];
                reach = way.length - WORTH_FINDING;
                if (route) {
                    *route = way;
                }
            }
        }
        if (count < most) {
            break;
        }
    }
    return best;
}
