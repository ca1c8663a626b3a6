// What a Mover holds: its rules, and a network of waypoints. Private to this folder.
#pragma once

#include "table/route.h"
#include "table/scatter.h"
#include "table/trace.h"

// The cost of what cannot be done. A few may be added together.
enum { NO_WAY = INT_MAX / 4 };

enum { MOST_CHARTED = 900, GATES = 4 };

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
typedef SHORT_LIST(int, GATES) Gates;

struct Mover {
    Table table;
    MoverPlan plan;    // with its defaults filled in
    int cheapest_rate; // of any ground on this table

    Points waypoints;
    Scatter scatter;
    int *link_starts; // by waypoint, and one more
    Link *links;

    // With more than MOST_CHARTED waypoints these are NULL, and each route is searched for.
    Hop *chart;   // [to * waypoints.count + from]
    Gates *gates; // by square
    int gate_shift, gate_columns;
};

// walk.c

// The rate of some ground, or NO_WAY if it blocks.
int mover_rate(const Mover *mover, const Footing *footing);

// What it costs to cross a segment, or NO_WAY.
Length mover_toll(const Mover *mover, const Segment *segment);

// What a straight walk costs, or NO_WAY. Both points have been through grid_clamp.
Length mover_leg_cost(const Mover *mover, Point from, Point to);

// waypoints.c

Points waypoints_place(const Mover *mover, Arena *arena);

// network.c

// A waypoint at one end of a route, and the cost of the leg between it and that end.
typedef struct Gate {
    int waypoint;
    Length cost;
    bool walked; // otherwise the cost is a guess
} Gate;
typedef SHORT_LIST(Gate, GATES) End;

enum { MOST_STOPS = 256 };

// Waypoints in the order that they are passed, each with the cost of getting to it from the start.
typedef struct Stop {
    Point at;
    Length cost;
} Stop;
typedef SHORT_LIST(Stop, MOST_STOPS) Stops;

// The nearest waypoints that can be walked to from a point, among the `tries` nearest of all.
void network_gates(const Mover *mover, Point point, int tries, End *end);

// Searches a network that has no chart, within a fixed effort. Adds the stops that lead from
// `start` to a gate of `end`, and returns the cost of the whole way. Failing that it adds those
// that lead nearest to `goal`, and returns NO_WAY.
Length network_search(const Mover *mover, const End *start, const End *end, Point goal,
                      Stops *stops);
