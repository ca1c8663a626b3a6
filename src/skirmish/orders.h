// Orders to the table. The map carries each out, or a person is told to.
#pragma once

#include "skirmish/map.h"

// `from` is the piece that a feature or a heading is judged from, whose facing they take; or NONE.
void order_put(Play *play, Pieces pieces, int from, Location to);

// They take on its last move too, as if they had come with it.
void order_join(Play *play, Pieces pieces, int with);

// Puts down the aiming mark of some support.
void order_mark(Play *play, int piece, Location target);

void order_face(Play *play, int piece, Location toward); // it stays as it is if none is given
void order_wheel(Play *play, int piece, Location toward, int most_degrees);
void order_turn(Play *play, int piece, int degrees); // clockwise
void order_remove(Play *play, int piece);

// Moving

// A piece turns toward its goal only on the first two.
typedef enum Course { TO_LOCATION, TO_COVER, AWAY, FROM_LOCATION, AHEAD, ASTERN } Course;

// GO_ROUND finds a way round what cannot be crossed, where GO_STRAIGHT stops at it.
typedef enum Travel { GO_STRAIGHT, GO_ROUND, FLY } Travel;

// Pieces that stop a move when it first comes within reach of one.
typedef struct Hazards {
    Pieces pieces;
    Length reach;
} Hazards;

// Shortens a walk of this length to the first hazard on it, if there is one, and says which.
void map_stop_at_hazard(const Play *play, Hazards hazards, const Route *route, Length *length,
                        int *met);

typedef struct Move {
    int piece;
    Course course;
    Location to;
    Length allowance; // in good going
    Length at_most;   // on the tape, or NONE
    Length short_by;  // it stops this far from where it is going

    const Mover *mover;
    Travel travel;
    uint64_t rough; // a bit for each kind of terrain that is bad going
    Hazards enemies, traps;
    Pieces threats; // it goes AWAY from the nearest of these, or with none, toward home
    bool brief;     // a person is asked only what it met, and whether it arrived
} Move;

typedef struct Halt {
    Position position;
    int met; // the enemy or trap that stopped it, or NONE
    bool arrived;
    bool exposed; // it crossed open ground
    bool rough;
} Halt;

Halt order_move(Play *play, const Move *move);

// Getting away. One who is upstairs comes down as he goes.

typedef struct Retreat {
    int piece;
    const Mover *mover;
    Length reach;
    Pieces threats; // he flees from the nearest of these, or with none, from the enemy's edge
} Retreat;

// To fresh cover that is further from the threat, or else straight away from it. Returns whether
// that takes him over the table's edge.
bool order_retire(Play *play, const Retreat *retreat);

// Toward the nearest of some friends who is within `touch` of cover, or else straight away.
void order_flee_to_friends(Play *play, const Retreat *retreat, Pieces friends, Length touch);

// For a question or an order of a rule set's own, while it measures.
static inline void map_move(const Play *play, int piece, Point to, int storey, Bearing facing) {
    Place *place = place_of(play, piece);
    *place = (Place){to, place->at, storey, facing};
}

static inline void map_turn_to(const Play *play, int piece, int other) {
    place_of(play, piece)->facing = bearing_between(point_of(play, piece), point_of(play, other));
}
