// Finding a route: on to the network of waypoints, along it, off it, and then cutting the corners.
#include "table/mover.h"

// A straight walk is taken with no search if it costs at most this percentage of the least that
// any route could, plus SLACK.
enum { NEAR_ENOUGH = 110, SLACK = INCH / 2 };

// How many waypoints are looked at for a way on to the network: at first, and at most.
enum { FEW_TRIES = 8, MANY_TRIES = 48 };

typedef struct RouteSearch {
    const Mover *mover;
    Point from, to;
    Length straight; // what the straight walk costs
    Accesses start, end;
    Stops stops;
} RouteSearch;

static void guess_accesses(const Mover *mover, Point point, Accesses *end) {
    int square =
        (point.y >> mover->square_shift) * mover->square_columns + (point.x >> mover->square_shift);
    const NearWaypoints *accesses = &mover->accesses[square];
    Footing footing = table_footing_at(&mover->table, point);
    int rate = min_int(mover_rate(mover, &footing), MOST_RATE);
    end->count = accesses->count;
    for (int i = 0; i < accesses->count; i++) {
        Length length = distance_between(point, mover->waypoints.at[accesses->at[i]]);
        end->at[i] = (Access){accesses->at[i], length * rate / PLAIN_RATE, false};
    }
}

static void find_accesses(const Mover *mover, Point point, Accesses *end) {
    network_accesses(mover, point, FEW_TRIES, end);
    if (end->count == 0) {
        network_accesses(mover, point, MANY_TRIES, end);
    }
}

// Replaces a guessed cost with the walked one. Returns false if that is much higher.
static bool confirm_cost(const Mover *mover, Point point, Access *access) {
    if (access->walked) {
        return true;
    }
    Length guess = access->cost;
    access->cost = mover_leg_cost(mover, point, mover->waypoints.at[access->waypoint]);
    access->walked = true;
    return access->cost <= guess + INCH / 2;
}

static const Hop *hops_to(const Mover *mover, int waypoint) {
    return &mover->hops[waypoint * mover->waypoints.count];
}

// Adds the stops from an access to a waypoint, leaving room for the end. Returns whether all
// fitted.
static bool add_tabulated_stops(RouteSearch *search, const Access *access, int last) {
    const Hop *hops = hops_to(search->mover, last);
    Length whole = access->cost + hops[access->waypoint].cost;
    Stops *stops = &search->stops;
    int at = access->waypoint;
    for (; at != NONE && stops->count < MOST_STOPS - 1; at = hops[at].next) {
        stops->at[stops->count++] = (Stop){search->mover->waypoints.at[at], whole - hops[at].cost};
    }
    return at == NONE;
}

// Adds the stops of the best tabulated way, if that beats going straight. Returns its cost, or
// IMPASSABLE.
static Length take_tabulated_way(RouteSearch *search) {
    const Mover *mover = search->mover;
    for (;;) {
        Length least = search->straight;
        Access *on = NULL;
        Access *off = NULL;
        EACH (last, search->end) {
            const Hop *hops = hops_to(mover, last->waypoint);
            EACH (first, search->start) {
                Length cost = first->cost + hops[first->waypoint].cost + last->cost;
                if (cost < least) {
                    least = cost;
                    on = first;
                    off = last;
                }
            }
        }
        if (!on) {
            return IMPASSABLE;
        }
        if (confirm_cost(mover, search->from, on) && confirm_cost(mover, search->to, off)) {
            Length cost = on->cost + hops_to(mover, off->waypoint)[on->waypoint].cost + off->cost;
            return add_tabulated_stops(search, on, off->waypoint) ? cost : IMPASSABLE;
        }
    }
}

static bool is_reachable(const void *hops, int waypoint) {
    return ((const Hop *)hops)[waypoint].cost != IMPASSABLE;
}

// With no way to the goal, adds the stops that lead nearest to it.
static void take_nearest_way(RouteSearch *search) {
    const Mover *mover = search->mover;
    const Access *access = &search->start.at[0];
    int nearest = access->waypoint;
    PointFilter filter = {is_reachable, hops_to(mover, access->waypoint)};
    point_index_nearest_of(&mover->point_index, search->to, NO_LIMIT, filter, &nearest, 1);
    add_tabulated_stops(search, access, nearest);
}

// Adds the stops between the ends. Returns the cost of going by them to the goal, or IMPASSABLE.
static Length take_way(RouteSearch *search) {
    const Mover *mover = search->mover;
    bool blocked = search->straight == IMPASSABLE;
    bool open = !blocked || mover_can_stand(mover, search->to);
    if (mover->hops && open) {
        guess_accesses(mover, search->from, &search->start);
        guess_accesses(mover, search->to, &search->end);
        Length cost = take_tabulated_way(search);
        if (search->stops.count > 1 || !blocked) {
            return cost;
        }
    }
    find_accesses(mover, search->from, &search->start);
    search->end.count = 0;
    if (open) {
        find_accesses(mover, search->to, &search->end);
    }
    if (!mover->hops) {
        return network_search(mover, &search->start, &search->end, search->to, &search->stops);
    }
    Length cost = take_tabulated_way(search);
    if (search->stops.count == 1 && search->start.count > 0) {
        take_nearest_way(search);
    }
    return cost;
}

// With no way to the goal, ends as near to it as a straight walk gets, from the last stop or from
// the start.
static void end_short(RouteSearch *search) {
    Stops *stops = &search->stops;
    Stop last = stops->at[stops->count - 1];
    Walk walk = walk_straight(search->mover, last.at, search->to);
    Walk direct = walk_straight(search->mover, search->from, search->to);
    if (distance_between(direct.end, search->to) <=
        distance_between(walk.end, search->to) + INCH / 2) {
        stops->count = 1;
        stops->at[stops->count++] = (Stop){direct.end, direct.cost};
    } else {
        stops->at[stops->count++] = (Stop){walk.end, last.cost + walk.cost};
    }
}

static void add_leg(Route *route, Point to, Length cost) {
    route->length += distance_between(route->points.at[route->points.count - 1], to);
    route->cost += cost;
    route->points.at[route->points.count++] = to;
}

// Leaves out each stop that can be passed by at no more cost. Returns whether the rest fitted.
static bool cut_corners(const RouteSearch *search, Route *route) {
    const Stop *stops = search->stops.at;
    int last = search->stops.count - 1;
    int anchor = 0;
    Length leg = stops[1].cost;
    for (int i = 1; i < last; i++) {
        Length onward = stops[i + 1].cost - stops[i].cost;
        bool known = anchor == 0 && point_equal(stops[i + 1].at, search->to);
        Length direct = known ? search->straight
                              : mover_leg_cost(search->mover, stops[anchor].at, stops[i + 1].at);
        if (direct <= leg + onward) {
            leg = direct;
            continue;
        }
        add_leg(route, stops[i].at, leg);
        if (route->points.count == MOST_ROUTE_POINTS) {
            return false;
        }
        anchor = i;
        leg = onward;
    }
    add_leg(route, stops[last].at, leg);
    return true;
}

Route route_find(const Mover *mover, Point from, Point to) {
    const Table *table = &mover->table;
    RouteSearch search;
    search.mover = mover;
    search.from = grid_clamp(table, from);
    search.to = grid_clamp(table, to);
    search.straight = mover_leg_cost(mover, search.from, search.to);
    Stops *stops = &search.stops;
    stops->at[0] = (Stop){search.from, 0};
    stops->count = 1;

    int64_t least = (int64_t)distance_between(search.from, search.to) * mover->cheapest_rate;
    bool plain = search.straight <= least * NEAR_ENOUGH / (100 * PLAIN_RATE) + SLACK;
    Length cost = plain ? IMPASSABLE : take_way(&search);
    if (cost >= search.straight && search.straight != IMPASSABLE) {
        stops->count = 1;
        cost = search.straight;
    }
    if (cost < IMPASSABLE) {
        stops->at[stops->count++] = (Stop){search.to, cost};
    } else {
        end_short(&search);
    }

    Route route = {.points = {1, {search.from}}};
    bool fitted = cut_corners(&search, &route);
    Point *end = &route.points.at[route.points.count - 1];
    if (fitted && point_equal(*end, search.to)) {
        route.arrives = table_holds(table, to);
        *end = table_clamp(table, to);
    }
    route.points.at[0] = table_clamp(table, from);
    return route;
}
