// Moving over the ground: what a walk meets, and the way round what cannot be crossed.
//
// At load, a rule set builds a Mover for each class of thing that moves. In play:
//
//     Route route = route_find(mover, figure->at, goal);
//     Walk walk = route_advance(mover, &route, 6 * INCH);
//     figure->at = walk.end;
//
// A mover is a point, and other figures are not in its way. All of this is at level 0: stairs are
// anywhere in a building, and are the rule set's business. For upper levels see walk_indoors.
#pragma once

#include "table/terrain.h"

enum { PLAIN_RATE = 100, MOST_RATE = 2000, NO_LIMIT = INT_MAX };

// What one kind of terrain does to one class of mover. Zeroed, it does nothing.
typedef struct Going {
    bool blocks; // an area, hill or building cannot be entered, or a line cannot be crossed
    int rate;    // the cost of each inch in it, in percent: 200 is half speed; 0 means PLAIN_RATE
    Length toll; // added to the cost for crossing a line, or going through a door or window
} Going;

typedef struct MoverPlan {
    Going going[MOST_TERRAIN_KINDS]; // by kind
    Length climbs;     // walls higher than this block it, whatever their kind; 0 for no such limit
    bool uses_windows; // it may go through a window that is written; otherwise only through doors
    Length clearance;  // how wide of corners its routes turn; 0 for 0.4"
} MoverPlan;

// Read-only once built. It keeps a copy of the Table struct, which may therefore be moved.
typedef struct Mover Mover;

// Takes a few milliseconds on an ordinary table, so classes that move alike should share one.
const Mover *mover_build(const Table *table, const MoverPlan *plan, Arena *arena);

// On the table, and not in anything that blocks it.
bool mover_can_stand(const Mover *mover, Point at);

// A wall climbed, or a door or window gone through.
typedef struct Crossing {
    Form form;           // FORM_WALL, FORM_DOOR or FORM_WINDOW
    int feature;         // for a door that was not written, its building
    int kind;            // of that feature
    Length along;        // from the start of the walk
    Point before, after; // places to stand just short of it, and just past it
} Crossing;

enum { MOST_CROSSINGS = 8, MOST_ROUTE_POINTS = 32 };

typedef struct Walk {
    Point end;      // where it stopped, which is always a place where the mover can stand
    bool arrived;   // at the end of the line or route
    bool blocked;   // it stopped just short of something that it cannot cross
    int blocker;    // that feature, or NONE
    Length length;  // walked
    Length cost;    // each stretch at its rate, and the tolls
    uint64_t kinds; // bit k is set if it went through or across kind k; see walk_met
    int worst_kind; // of the ground with the highest rate, where it began included; NONE if bare
    int worst_rate;
    SHORT_LIST(Crossing, MOST_CROSSINGS) crossings; // the first few, in order
} Walk;

static inline bool walk_met(const Walk *walk, int kind) {
    return kind != NONE && (walk->kinds >> kind & 1);
}

// As far along a straight line as the mover can go. It stops at the table's edge. One that begins
// in something that blocks it may walk out.
Walk walk_straight(const Mover *mover, Point from, Point to);

// How far a figure upstairs or on a roof gets along a straight line without leaving his building.
Point walk_indoors(const Table *table, Point from, Point to);

typedef struct Route {
    bool
        arrives; // if not, there is no way or it is too long to hold, and this goes part of the way
    Length length, cost;
    SHORT_LIST(Point, MOST_ROUTE_POINTS) points; // the start, each turn, and the end
} Route;

// A cheap way from one point to another: close to the cheapest, though not always that.
Route route_find(const Mover *mover, Point from, Point to);

// A route of one leg, for a mover who must go straight. Walking it stops at whatever blocks it.
Route route_straight(const Mover *mover, Point from, Point to);

// Walks a route, for at most this length; NO_LIMIT walks it all.
Walk route_advance(const Mover *mover, const Route *route, Length length);

// Walks a route until this cost is spent. It stops short of a toll that it cannot pay.
Walk route_spend(const Mover *mover, const Route *route, Length cost);
