// What a Mover holds: its rules, and a network of waypoints. Private to this folder.
#pragma once

#include "table/point_index.h"
#include "table/route.h"
#include "table/trace.h"

// The cost of what cannot be done. A few may be added together.
enum { IMPASSABLE = INT_MAX / 4 };

enum { MOST_TABULATED = 900, ACCESSES = 4 };

typedef struct Link {
    int to;
    Length cost;
} Link;

// The cheapest way from one waypoint to another.
typedef struct Hop {
    Length cost;
    int next;
} Hop;

// The waypoints that are tried first by a route that starts or ends in one square of the table.
typedef SHORT_LIST(int, ACCESSES) NearWaypoints;

struct Mover {
    Table table;
    MoverPlan plan;    // with its defaults filled in
    int cheapest_rate; // of any ground on this table

    Points waypoints;
    PointIndex point_index;
    int *link_starts; // by waypoint, and one more
    Link *links;

    // With more than MOST_TABULATED waypoints these are NULL, and each route is searched for.
    Hop *hops;               // [to * waypoints.count + from]
    NearWaypoints *accesses; // by square
    int square_shift, square_columns;
};

// walk.c

// The rate of some ground, or IMPASSABLE if it blocks.
int mover_rate(const Mover *mover, const Footing *footing);

// What it costs to cross a segment, or IMPASSABLE.
Length mover_toll(const Mover *mover, const Segment *segment);

// What a straight walk costs, or IMPASSABLE. Both points have been through grid_clamp.
Length mover_leg_cost(const Mover *mover, Point from, Point to);

// waypoints.c

Points waypoints_place(const Mover *mover, Arena *arena);

// network.c

// Where a route joins or leaves the network, and the cost of the leg between there and its end.
typedef struct Access {
    int waypoint;
    Length cost;
    bool walked; // otherwise the cost is a guess
} Access;
typedef SHORT_LIST(Access, ACCESSES) Accesses;

enum { MOST_STOPS = 256 };

// Waypoints in the order that they are passed, each with the cost of getting to it from the start.
typedef struct Stop {
    Point at;
    Length cost;
} Stop;
typedef SHORT_LIST(Stop, MOST_STOPS) Stops;

// The nearest waypoints that can be walked to from a point, among the `tries` nearest of all.
void network_accesses(const Mover *mover, Point point, int tries, Accesses *end);

// Searches a network that has no table of hops, within a fixed effort. Adds the stops that lead
// from `start` to an access of `end`, and returns the cost of the whole way. Failing that it adds
// those that lead nearest to `goal`, and returns IMPASSABLE.
Length network_search(const Mover *mover, const Accesses *start, const Accesses *end, Point goal,
                      Stops *stops);
