// Finding a route: on to the network of waypoints, along it, off it, and then cutting the corners.
#include "table/mover.h"

// A straight walk is taken without more thought if it costs within this percentage of the least
// that any way could, and the slack.
enum { NEAR_ENOUGH = 110, SLACK = INCH / 2 };

// How many waypoints are looked at for a way on to the network: at first, and at most.
enum { FEW_TRIES = 8, MANY_TRIES = 48 };

typedef struct Journey {
    const Mover *mover;
    Point from, to;
    Length straight; // what the straight walk costs
    End start, end;
    Stops stops;
} Journey;

static void guess_gates(const Mover *mover, Point point, End *end) {
    int square =
        (point.y >> mover->gate_shift) * mover->gate_columns + (point.x >> mover->gate_shift);
    const Gates *gates = &mover->gates[square];
    Footing footing = table_footing_at(&mover->table, point);
    int rate = min_int(mover_rate(mover, &footing), MOST_RATE);
    end->count = gates->count;
    for (int i = 0; i < gates->count; i++) {
        Length length = distance_between(point, mover->waypoints.at[gates->at[i]]);
        end->at[i] = (Gate){gates->at[i], length * rate / PLAIN_RATE, false};
    }
}

static void find_gates(const Mover *mover, Point point, End *end) {
    network_gates(mover, point, FEW_TRIES, end);
    if (end->count == 0) {
        network_gates(mover, point, MANY_TRIES, end);
    }
}

// Replaces a guess with the truth. Returns false if that is much worse.
static bool bears_out(const Mover *mover, Point point, Gate *gate) {
    if (gate->walked) {
        return true;
    }
    Length guess = gate->cost;
    gate->cost = mover_leg_cost(mover, point, mover->waypoints.at[gate->waypoint]);
    gate->walked = true;
    return gate->cost <= guess + INCH / 2;
}

static const Hop *hops_to(const Mover *mover, int waypoint) {
    return &mover->chart[waypoint * mover->waypoints.count];
}

// Adds the stops from a gate to a waypoint, leaving room for the end. Returns whether all fitted.
static bool add_charted_stops(Journey *journey, const Gate *gate, int last) {
    const Hop *hops = hops_to(journey->mover, last);
    Length whole = gate->cost + hops[gate->waypoint].cost;
    Stops *stops = &journey->stops;
    int at = gate->waypoint;
    for (; at != NONE && stops->count < MOST_STOPS - 1; at = hops[at].next) {
        stops->at[stops->count++] = (Stop){journey->mover->waypoints.at[at], whole - hops[at].cost};
    }
    return at == NONE;
}

// Adds the stops of the best charted way, if that beats going straight. Returns its cost, or
// NO_WAY.
static Length take_charted_way(Journey *journey) {
    const Mover *mover = journey->mover;
    for (;;) {
        Length least = journey->straight;
        Gate *on = NULL;
        Gate *off = NULL;
        EACH (last, journey->end) {
            const Hop *hops = hops_to(mover, last->waypoint);
            EACH (first, journey->start) {
                Length cost = first->cost + hops[first->waypoint].cost + last->cost;
                if (cost < least) {
                    least = cost;
                    on = first;
                    off = last;
                }
            }
        }
        if (!on) {
            return NO_WAY;
        }
        if (bears_out(mover, journey->from, on) && bears_out(mover, journey->to, off)) {
            Length cost = on->cost + hops_to(mover, off->waypoint)[on->waypoint].cost + off->cost;
            return add_charted_stops(journey, on, off->waypoint) ? cost : NO_WAY;
        }
    }
}

static bool is_charted(const void *hops, int waypoint) {
    return ((const Hop *)hops)[waypoint].cost != NO_WAY;
}

// With no way to the goal, adds the stops that lead nearest to it.
static void take_nearest_way(Journey *journey) {
    const Mover *mover = journey->mover;
    const Gate *gate = &journey->start.at[0];
    int nearest = gate->waypoint;
    Sieve sieve = {is_charted, hops_to(mover, gate->waypoint)};
    scatter_sift(&mover->scatter, journey->to, NO_LIMIT, sieve, &nearest, 1);
    add_charted_stops(journey, gate, nearest);
}

// Adds the stops between the ends. Returns the cost of going by them to the goal, or NO_WAY.
static Length take_way(Journey *journey) {
    const Mover *mover = journey->mover;
    bool blocked = journey->straight == NO_WAY;
    bool open = !blocked || mover_can_stand(mover, journey->to);
    if (mover->chart && open) {
        guess_gates(mover, journey->from, &journey->start);
        guess_gates(mover, journey->to, &journey->end);
        Length cost = take_charted_way(journey);
        if (journey->stops.count > 1 || !blocked) {
            return cost;
        }
    }
    find_gates(mover, journey->from, &journey->start);
    journey->end.count = 0;
    if (open) {
        find_gates(mover, journey->to, &journey->end);
    }
    if (!mover->chart) {
        return network_search(mover, &journey->start, &journey->end, journey->to, &journey->stops);
    }
    Length cost = take_charted_way(journey);
    if (journey->stops.count == 1 && journey->start.count > 0) {
        take_nearest_way(journey);
    }
    return cost;
}

// With no way to the goal, ends as near to it as a straight walk gets, from the last stop or from
// the start.
static void end_short(Journey *journey) {
    Stops *stops = &journey->stops;
    Stop last = stops->at[stops->count - 1];
    Walk walk = walk_straight(journey->mover, last.at, journey->to);
    Walk direct = walk_straight(journey->mover, journey->from, journey->to);
    if (distance_between(direct.end, journey->to) <=
        distance_between(walk.end, journey->to) + INCH / 2) {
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
static bool cut_corners(const Journey *journey, Route *route) {
    const Stop *stops = journey->stops.at;
    int last = journey->stops.count - 1;
    int anchor = 0;
    Length leg = stops[1].cost;
    for (int i = 1; i < last; i++) {
        Length onward = stops[i + 1].cost - stops[i].cost;
        bool known = anchor == 0 && point_equal(stops[i + 1].at, journey->to);
        Length direct = known ? journey->straight
                              : mover_leg_cost(journey->mover, stops[anchor].at, stops[i + 1].at);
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
    Journey journey;
    journey.mover = mover;
    journey.from = grid_clamp(table, from);
    journey.to = grid_clamp(table, to);
    journey.straight = mover_leg_cost(mover, journey.from, journey.to);
    Stops *stops = &journey.stops;
    stops->at[0] = (Stop){journey.from, 0};
    stops->count = 1;

    int64_t least = (int64_t)distance_between(journey.from, journey.to) * mover->cheapest_rate;
    bool plain = journey.straight <= least * NEAR_ENOUGH / (100 * PLAIN_RATE) + SLACK;
    Length cost = plain ? NO_WAY : take_way(&journey);
    if (cost >= journey.straight && journey.straight != NO_WAY) {
        stops->count = 1;
        cost = journey.straight;
    }
    if (cost < NO_WAY) {
        stops->at[stops->count++] = (Stop){journey.to, cost};
    } else {
        end_short(&journey);
    }

    Route route = {.points = {1, {journey.from}}};
    bool fitted = cut_corners(&journey, &route);
    Point *end = &route.points.at[route.points.count - 1];
    if (fitted && point_equal(*end, journey.to)) {
        route.arrives = table_holds(table, to);
        *end = table_clamp(table, to);
    }
    route.points.at[0] = table_clamp(table, from);
    return route;
}
