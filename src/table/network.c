// The links between waypoints, and the search for the cheapest way along them.
#include "base/heap.h"
#include "table/mover.h"

#include <string.h>

// Each waypoint seeks this many links; fewer on a crowded table.
enum { LINKS = 16, FEW_LINKS = 6, CROWDED = 20000 };

enum { SLOTS = 4096, MOST_REACHED = SLOTS * 3 / 4, SLOT_BITS = 12, MOST_SQUARES = 1024 };

// Weighted A*: the estimate of what is left counts at this percentage. A search then looks at far
// fewer waypoints, for a slightly dearer route.
enum { ESTIMATE_PERCENT = 160 };

typedef struct Reached {
    int waypoint;
    Length cost;
    int before; // a slot, or NONE
    bool settled;
} Reached;

// A search of fixed size. A waypoint's slot is its own index wherever that is free.
typedef struct Search {
    const Mover *mover;
    const Point *goal; // to head for, or NULL to spread evenly
    bool used[SLOTS];
    Reached reached[SLOTS];
    int reached_count;
    int64_t heap[SLOTS]; // each a priority and then a slot, the least first
    int heap_count;
} Search;

static void search_begin(Search *search, const Mover *mover, const Point *goal) {
    search->mover = mover;
    search->goal = goal;
    search->reached_count = search->heap_count = 0;
    memset(search->used, 0, sizeof search->used);
}

static inline void reach(Search *search, int waypoint, Length cost, int before) {
    int slot = waypoint & (SLOTS - 1);
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): a used slot is filled
    while (search->used[slot] && search->reached[slot].waypoint != waypoint) {
        slot = (slot + SLOTS / 2 + 1) & (SLOTS - 1);
    }
    Reached *reached = &search->reached[slot];
    bool fresh = !search->used[slot];
    if ((fresh ? search->reached_count == MOST_REACHED
               : cost >= reached->cost || reached->settled) ||
        search->heap_count == SLOTS || cost >= IMPASSABLE) {
        return;
    }
    search->reached_count += fresh;
    search->used[slot] = true;
    *reached = (Reached){waypoint, cost, before, false};
    int64_t priority = cost;
    if (search->goal) {
        Length left = distance_between(search->mover->waypoints.at[waypoint], *search->goal);
        priority +=
            (int64_t)left * search->mover->cheapest_rate * ESTIMATE_PERCENT / (100 * PLAIN_RATE);
    }
    heap_push(search->heap, search->heap_count++, priority << SLOT_BITS | slot);
}

// Settles the most promising waypoint, and returns its slot; NONE when none is left.
static int settle_next(Search *search) {
    const Mover *mover = search->mover;
    while (search->heap_count > 0) {
        int slot = (int)(heap_pop(search->heap, search->heap_count--) & (SLOTS - 1));
        Reached *reached = &search->reached[slot];
        if (!reached->settled) {
            reached->settled = true;
            const Link *past = &mover->links[mover->link_starts[reached->waypoint + 1]];
            for (const Link *link = &mover->links[mover->link_starts[reached->waypoint]];
                 link < past; link++) {
                reach(search, link->to, reached->cost + link->cost, slot);
            }
            return slot;
        }
    }
    return NONE;
}

// Adds the stops that lead to a slot, leaving room for the end. Returns false if some did not fit.
static bool add_stops(const Search *search, int last, Stops *stops) {
    int count = 0;
    for (int slot = last; slot != NONE; slot = search->reached[slot].before) {
        count++;
    }
    int kept = min_int(count, MOST_STOPS - 1 - stops->count);
    for (int i = count - 1, slot = last; i >= 0; i--, slot = search->reached[slot].before) {
        const Reached *reached = &search->reached[slot];
        if (i < kept) {
            stops->at[stops->count + i] =
                (Stop){search->mover->waypoints.at[reached->waypoint], reached->cost};
        }
    }
    stops->count += kept;
    return kept == count;
}

Length network_search(const Mover *mover, const Accesses *start, const Accesses *end, Point goal,
                      Stops *stops) {
    Search search;
    search_begin(&search, mover, &goal);
    EACH (access, *start) {
        reach(&search, access->waypoint, access->cost, NONE);
    }
    int nearest = NONE;
    int64_t least = INT64_MAX;
    for (int slot = settle_next(&search); slot != NONE; slot = settle_next(&search)) {
        const Reached *reached = &search.reached[slot];
        EACH (access, *end) {
            if (access->waypoint == reached->waypoint) {
                return add_stops(&search, slot, stops) ? reached->cost + access->cost : IMPASSABLE;
            }
        }
        int64_t left = distance_squared(mover->waypoints.at[reached->waypoint], goal);
        nearest = left < least ? slot : nearest;
        least = left < least ? left : least;
    }
    add_stops(&search, nearest, stops);
    return IMPASSABLE;
}

typedef struct Pair {
    int one, other;
    Length cost;
} Pair;

// Each waypoint's pairs are together, in the order of the waypoints.
typedef struct Pairs {
    int count;
    Pair *at;
    int *starts;
} Pairs;

static bool has_paired(const Pairs *pairs, int one, int other) {
    for (int i = pairs->starts[one]; i < pairs->starts[one + 1]; i++) {
        if (pairs->at[i].other == other) {
            return true;
        }
    }
    return false;
}

// Tries the `most` nearest waypoints, but for the first `tried`. Returns how many links it lacks.
static int pair_up(const Mover *mover, Pairs *pairs, int one, int tried, int most, int wanted) {
    const Point *points = mover->waypoints.at;
    int near[MOST_NEAREST];
    int count = point_index_nearest(&mover->point_index, points[one], NO_LIMIT, near, most);
    for (int i = tried; i < count && wanted > 0; i++) {
        int other = near[i];
        if (other < one && has_paired(pairs, other, one)) {
            wanted--;
        } else if (other != one) {
            Length cost = mover_leg_cost(mover, points[one], points[other]);
            if (cost != IMPASSABLE) {
                pairs->at[pairs->count++] = (Pair){one, other, cost};
                wanted--;
            }
        }
    }
    return wanted;
}

// In a corridor, most of the nearest waypoints are behind its walls, so the search goes wider.
static Pairs find_pairs(const Mover *mover, Arena *scratch) {
    int count = mover->waypoints.count;
    int links = count > CROWDED ? FEW_LINKS : LINKS;
    Pairs pairs = {0, ARENA_NEW(scratch, Pair, links * count), ARENA_NEW(scratch, int, count + 1)};
    for (int one = 0; one < count; one++) {
        int lacking = pair_up(mover, &pairs, one, 0, links * 3 / 2, links);
        if (lacking > links / 4) {
            pair_up(mover, &pairs, one, links * 3 / 2, links * 4, lacking);
        }
        pairs.starts[one + 1] = pairs.count;
    }
    return pairs;
}

static void link_waypoints(Mover *mover, Arena *arena) {
    Arena scratch = {0};
    Pairs pairs = find_pairs(mover, &scratch);
    int *starts = mover->link_starts = ARENA_NEW(arena, int, mover->waypoints.count + 1);
    mover->links = ARENA_NEW(arena, Link, 2 * pairs.count);
    EACH (pair, pairs) {
        starts[pair->one]++;
        starts[pair->other]++;
    }
    for (int i = 1; i <= mover->waypoints.count; i++) {
        starts[i] += starts[i - 1];
    }
    EACH (pair, pairs) {
        mover->links[--starts[pair->one]] = (Link){pair->other, pair->cost};
        mover->links[--starts[pair->other]] = (Link){pair->one, pair->cost};
    }
    arena_free(&scratch);
}

// Links cost the same both ways, so a search from a waypoint finds every way to it.
static void tabulate_hops(Mover *mover, Arena *arena) {
    int count = mover->waypoints.count;
    mover->hops = ARENA_NEW(arena, Hop, count * count);
    Search search;
    for (int to = 0; to < count; to++) {
        search_begin(&search, mover, NULL);
        reach(&search, to, 0, NONE);
        while (settle_next(&search) != NONE) {
        }
        for (int from = 0; from < count; from++) {
            const Reached *reached = &search.reached[from];
            mover->hops[to * count + from] =
                search.used[from] ? (Hop){reached->cost, reached->before} : (Hop){IMPASSABLE, NONE};
        }
    }
}

// A square's accesses are the nearest waypoints that can be walked to from its middle.
static void choose_accesses(Mover *mover, Arena *arena) {
    const Table *table = &mover->table;
    int shift = 0;
    while ((int64_t)((table->width >> shift) + 1) * ((table->depth >> shift) + 1) > MOST_SQUARES) {
        shift++;
    }
    int columns = (table->width >> shift) + 1;
    int squares = columns * ((table->depth >> shift) + 1);
    mover->square_shift = shift;
    mover->square_columns = columns;
    mover->accesses = ARENA_NEW(arena, NearWaypoints, squares);
    for (int i = 0; i < squares; i++) {
        Point middle = {((2 * (i % columns) + 1) << shift) / 2,
                        ((2 * (i / columns) + 1) << shift) / 2};
        Accesses end;
        network_accesses(mover, grid_clamp(table, middle), 2 * ACCESSES, &end);
        EACH (access, end) {
            mover->accesses[i].at[mover->accesses[i].count++] = access->waypoint;
        }
    }
}

void network_accesses(const Mover *mover, Point point, int tries, Accesses *end) {
    int near[MOST_NEAREST];
    int count = point_index_nearest(&mover->point_index, point, NO_LIMIT, near, tries);
    end->count = 0;
    for (int i = 0; i < count && end->count < ACCESSES; i++) {
        Length cost = mover_leg_cost(mover, point, mover->waypoints.at[near[i]]);
        if (cost != IMPASSABLE) {
            end->at[end->count++] = (Access){near[i], cost, true};
        }
    }
}

static int cheapest_rate(const Mover *mover) {
    const Table *table = &mover->table;
    int rate = table->ground == NONE ? PLAIN_RATE : mover->plan.going[table->ground].rate;
    EACH (feature, table->features) {
        const Going *going = &mover->plan.going[feature->kind];
        rate = feature->closed && !going->blocks ? min_int(rate, going->rate) : rate;
    }
    return rate;
}

const Mover *mover_build(const Table *table, const MoverPlan *plan, Arena *arena) {
    enum { USUAL_CLEARANCE = 4 * INCH / 10, MOST_TOLL = 1000 * INCH };
    Mover *mover = ARENA_NEW(arena, Mover, 1);
    mover->table = *table;
    mover->plan = *plan;
    mover->plan.climbs = plan->climbs > 0 ? plan->climbs : NO_LIMIT;
    mover->plan.clearance = plan->clearance > 0 ? plan->clearance : USUAL_CLEARANCE;
    for (int i = 0; i < MOST_TERRAIN_KINDS; i++) {
        Going *going = &mover->plan.going[i];
        going->rate = going->rate > 0 ? min_int(going->rate, MOST_RATE) : PLAIN_RATE;
        going->toll = clamp_int(going->toll, 0, MOST_TOLL);
    }
    mover->cheapest_rate = cheapest_rate(mover);
    mover->waypoints = waypoints_place(mover, arena);
    mover->point_index = point_index_build(table, mover->waypoints, arena);
    link_waypoints(mover, arena);
    if (mover->waypoints.count <= MOST_TABULATED) {
        tabulate_hops(mover, arena);
        choose_accesses(mover, arena);
    }
    return mover;
}
