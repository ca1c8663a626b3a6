// The links between waypoints, and the search for the cheapest way along them.
#include "table/mover.h"

#include <string.h>

// Each waypoint seeks this many links; fewer on a crowded table.
enum { LINKS = 16, FEW_LINKS = 6, CROWDED = 20000 };

enum { SLOTS = 4096, MOST_VISITS = SLOTS * 3 / 4, SLOT_BITS = 12, MOST_GATE_SQUARES = 1024 };

// A search for a goal counts what is left at this percentage. It then looks at far fewer waypoints,
// for a slightly dearer way.
enum { HASTE = 160 };

typedef struct Visit {
    int waypoint;
    Length cost;
    int before; // a slot, or NONE
    bool settled;
} Visit;

// A search of fixed size. A waypoint's slot is its own index wherever that is free.
typedef struct Search {
    const Mover *mover;
    const Point *goal; // to head for, or NULL to spread evenly
    bool used[SLOTS];
    Visit visits[SLOTS];
    int visit_count;
    int64_t heap[SLOTS]; // each a promise and then a slot, the least first
    int heap_count;
} Search;

static void search_begin(Search *search, const Mover *mover, const Point *goal) {
    search->mover = mover;
    search->goal = goal;
    search->visit_count = search->heap_count = 0;
    memset(search->used, 0, sizeof search->used);
}

static void heap_push(Search *search, int64_t key) {
    int place = search->heap_count++;
    for (; place > 0 && search->heap[(place - 1) / 2] > key; place = (place - 1) / 2) {
        search->heap[place] = search->heap[(place - 1) / 2];
    }
    search->heap[place] = key;
}

static int64_t heap_pop(Search *search) {
    int64_t *heap = search->heap;
    int64_t least = heap[0];
    int64_t key = heap[--search->heap_count];
    int place = 0;
    for (int child = 1; child < search->heap_count; child = 2 * place + 1) {
        child += child + 1 < search->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= key) {
            break;
        }
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = key;
    return least;
}

static inline void reach(Search *search, int waypoint, Length cost, int before) {
    int slot = waypoint & (SLOTS - 1);
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): a used slot is filled
    while (search->used[slot] && search->visits[slot].waypoint != waypoint) {
        slot = (slot + SLOTS / 2 + 1) & (SLOTS - 1);
    }
    Visit *visit = &search->visits[slot];
    bool fresh = !search->used[slot];
    if ((fresh ? search->visit_count == MOST_VISITS : cost >= visit->cost || visit->settled) ||
        search->heap_count == SLOTS || cost >= NO_WAY) {
        return;
    }
    search->visit_count += fresh;
    search->used[slot] = true;
    *visit = (Visit){waypoint, cost, before, false};
    int64_t promise = cost;
    if (search->goal) {
        Length left = distance_between(search->mover->waypoints.at[waypoint], *search->goal);
        promise += (int64_t)left * search->mover->cheapest_rate * HASTE / (100 * PLAIN_RATE);
    }
    heap_push(search, promise << SLOT_BITS | slot);
}

// Settles the most promising waypoint, and returns its slot; NONE when none is left.
static int settle_next(Search *search) {
    const Mover *mover = search->mover;
    while (search->heap_count > 0) {
        int slot = (int)(heap_pop(search) & (SLOTS - 1));
        Visit *visit = &search->visits[slot];
        if (!visit->settled) {
            visit->settled = true;
            const Link *past = &mover->links[mover->link_starts[visit->waypoint + 1]];
            for (const Link *link = &mover->links[mover->link_starts[visit->waypoint]]; link < past;
                 link++) {
                reach(search, link->to, visit->cost + link->cost, slot);
            }
            return slot;
        }
    }
    return NONE;
}

// Adds the stops that lead to a slot, leaving room for the end. Returns false if some did not fit.
static bool add_stops(const Search *search, int last, Stops *stops) {
    int count = 0;
    for (int slot = last; slot != NONE; slot = search->visits[slot].before) {
        count++;
    }
    int kept = min_int(count, MOST_STOPS - 1 - stops->count);
    for (int i = count - 1, slot = last; i >= 0; i--, slot = search->visits[slot].before) {
        const Visit *visit = &search->visits[slot];
        if (i < kept) {
            stops->at[stops->count + i] =
                (Stop){search->mover->waypoints.at[visit->waypoint], visit->cost};
        }
    }
    stops->count += kept;
    return kept == count;
}

Length network_search(const Mover *mover, const End *start, const End *end, Point goal,
                      Stops *stops) {
    Search search;
    search_begin(&search, mover, &goal);
    EACH (gate, *start) {
        reach(&search, gate->waypoint, gate->cost, NONE);
    }
    int nearest = NONE;
    int64_t least = INT64_MAX;
    for (int slot = settle_next(&search); slot != NONE; slot = settle_next(&search)) {
        const Visit *visit = &search.visits[slot];
        EACH (gate, *end) {
            if (gate->waypoint == visit->waypoint) {
                return add_stops(&search, slot, stops) ? visit->cost + gate->cost : NO_WAY;
            }
        }
        int64_t left = distance_squared(mover->waypoints.at[visit->waypoint], goal);
        nearest = left < least ? slot : nearest;
        least = left < least ? left : least;
    }
    add_stops(&search, nearest, stops);
    return NO_WAY;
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
    int count = scatter_nearest(&mover->scatter, points[one], NO_LIMIT, near, most);
    for (int i = tried; i < count && wanted > 0; i++) {
        int other = near[i];
        if (other < one && has_paired(pairs, other, one)) {
            wanted--;
        } else if (other != one) {
            Length cost = mover_leg_cost(mover, points[one], points[other]);
            if (cost != NO_WAY) {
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
static void chart_ways(Mover *mover, Arena *arena) {
    int count = mover->waypoints.count;
    mover->chart = ARENA_NEW(arena, Hop, count * count);
    Search search;
    for (int to = 0; to < count; to++) {
        search_begin(&search, mover, NULL);
        reach(&search, to, 0, NONE);
        while (settle_next(&search) != NONE) {
        }
        for (int from = 0; from < count; from++) {
            const Visit *visit = &search.visits[from];
            mover->chart[to * count + from] =
                search.used[from] ? (Hop){visit->cost, visit->before} : (Hop){NO_WAY, NONE};
        }
    }
}

// A square's gates are the nearest waypoints that can be walked to from its middle.
static void choose_gates(Mover *mover, Arena *arena) {
    const Table *table = &mover->table;
    int shift = 0;
    while ((int64_t)((table->width >> shift) + 1) * ((table->depth >> shift) + 1) >
           MOST_GATE_SQUARES) {
        shift++;
    }
    int columns = (table->width >> shift) + 1;
    int squares = columns * ((table->depth >> shift) + 1);
    mover->gate_shift = shift;
    mover->gate_columns = columns;
    mover->gates = ARENA_NEW(arena, Gates, squares);
    for (int i = 0; i < squares; i++) {
        Point middle = {((2 * (i % columns) + 1) << shift) / 2,
                        ((2 * (i / columns) + 1) << shift) / 2};
        End end;
        network_gates(mover, grid_clamp(table, middle), 2 * GATES, &end);
        EACH (gate, end) {
            mover->gates[i].at[mover->gates[i].count++] = gate->waypoint;
        }
    }
}

void network_gates(const Mover *mover, Point point, int tries, End *end) {
    int near[MOST_NEAREST];
    int count = scatter_nearest(&mover->scatter, point, NO_LIMIT, near, tries);
    end->count = 0;
    for (int i = 0; i < count && end->count < GATES; i++) {
        Length cost = mover_leg_cost(mover, point, mover->waypoints.at[near[i]]);
        if (cost != NO_WAY) {
            end->at[end->count++] = (Gate){near[i], cost, true};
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
    mover->scatter = scatter_build(table, mover->waypoints, arena);
    link_waypoints(mover, arena);
    if (mover->waypoints.count <= MOST_CHARTED) {
        chart_ways(mover, arena);
        choose_gates(mover, arena);
    }
    return mover;
}
