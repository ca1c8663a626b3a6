// Where pieces start or arrive.
#pragma once

#include "skirmish/map.h"

// Where unit `index` of `count` starts if it has no place of its own. They are spread along the
// middle of the side's zone, or failing that along its home edge.
Point side_start(const Game *game, int side, int index, int count);

// At places that are fixed at load

// With no map, this does nothing, and tell_deployment has a person do it.
static inline void deploy_piece(const Play *play, int piece, Place place) {
    if (play_has_map(play)) {
        *place_of(play, piece) = place;
    }
}

static inline void tell_deployment(Play *play, const char *who) {
    TELL_TABLE(play, "Put %s on the table, where the scenario says.", who);
}

// At places that are drawn in secret, or that the owner chooses

enum { MOST_ZONES = 50 };

// The scenario keys `at` and `in`: a point, or somewhere in one of some features.
typedef struct Start {
    Point at;
    SHORT_LIST(int, MOST_ZONES) in;
} Start;
extern const Record start_record;

typedef struct Deployment {
    int piece;
    const Start *start;
    Point otherwise; // if the start gives neither
    Bearing facing;
} Deployment;

Point draw_start(const Game *game, const Deployment *deployment, Random *random);
bool start_holds(const Game *game, const Start *start, Point at); // in one of its features

// Refuses a place that the owner may not choose.
Verdict check_deployment(Play *play, const Deployment *deployment, Location chosen);

// Puts the piece at the location, if one is given, and otherwise draws its start.
Position order_deploy(Play *play, const Deployment *deployment, Location chosen);
