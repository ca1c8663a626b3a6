// What the rules ask of the table, and the orders that they give it.
#pragma once

#include "rules/vietnam/battle.h"

enum { MOST_PIECES_ASKED = MOST_UNITS + MOST_MARKERS + 36 };
typedef SHORT_LIST(int, MOST_PIECES_ASKED) Pieces;

static inline void pieces_add(Pieces *pieces, bool wanted, int piece) {
    if (wanted && pieces->count < MOST_PIECES_ASKED) {
        pieces->at[pieces->count++] = piece;
    }
}

// Somewhere that a command names. One member is given, and the others are NONE.
typedef struct Aim {
    int piece, feature, heading;
    Point point;
} Aim;

static inline Aim aim_of(const Action *action) {
    return (Aim){action->target, action->feature, action->option, action->to};
}

static inline Aim aim_at(int piece) {
    return (Aim){piece, NONE, NONE, {NONE, NONE}};
}

static inline int aims_given(Aim aim) {
    return (aim.piece != NONE) + (aim.feature != NONE) + (aim.heading != NONE) +
           (aim.point.x != NONE);
}

// What a piece stands in.
typedef struct Stand {
    int in, ground;
    bool cover;
} Stand;

// Moving: marching.c

typedef enum Course { TO_AIM, AWAY, TO_COVER } Course;

typedef struct March {
    int unit;
    Course course;
    Aim aim;
    Length allowance; // in good going
    Length at_most;   // on the tape, or NONE
    Length short_by;  // it stops this far from its aim
} March;

typedef struct Halt {
    Stand stand;
    int met; // the trap or enemy that stopped it, or NONE
    bool arrived, exposed, rough;
} Halt;

Halt vietnam_march(Battle *battle, const March *march, const Pieces *hazards);

// Puts a piece where the scenario says, or where its owner does if there is an aim.
Stand vietnam_deploy(Battle *battle, int piece, Aim aim);
bool vietnam_may_start_at(const Battle *battle, int piece, Aim aim);
Stand vietnam_wander(Battle *battle, int civilians, Bearing bearing, Length length);

// Puts pieces at an aim, as seen from `from`.
void vietnam_put(Battle *battle, const Pieces *pieces, int from, Aim aim);
void vietnam_put_one(Battle *battle, int piece, int from, Aim aim);
void vietnam_face(Battle *battle, int unit, Aim aim);

// Measuring: ground.c

typedef enum Arc { DEAD_AHEAD, IN_FRONT, OUT_OF_ARC } Arc;

typedef struct Line {
    bool clear;
    int inches; // rounded up
    Arc arc;
    bool flank; // the firer is outside the target's own front
} Line;

// With `as_it_moved`, the best moment of the target's last move counts.
Line vietnam_line(const Battle *battle, int firer, Aim aim, bool as_it_moved);

typedef struct Nearness {
    int from; // who looks or measures, unless there is an aim
    Length reach;
    bool in_sight;
    bool one_will_do;
    const Aim *around;
    bool whole_feature; // measure from all of the aim's feature
} Nearness;

// Each of these keeps the pieces that qualify, nearest first.
void vietnam_keep_near(const Battle *battle, Pieces *pieces, Nearness nearness);
void vietnam_keep_behind(const Battle *battle, Pieces *pieces, int firer, int target);
void vietnam_keep_watchers(const Battle *battle, Pieces *pieces, int mover);
// This also moves the mission's marker to where the fire lands.
void vietnam_keep_shelled(Battle *battle, Pieces *pieces, int mission, const AccuracyResult *fall);

bool vietnam_are_within(const Battle *battle, int piece, int other, Length reach);

// The map itself, for the questions above and for views and players: map.c

static inline Point point_of(const Battle *battle, int piece) {
    return place_of(battle->play, piece)->at;
}

const Start *vietnam_start_of(const Battle *battle, int piece);
Point vietnam_aim_point(const Battle *battle, int from, Aim aim);
Stand vietnam_stand_at(const Battle *battle, Point at);
bool vietnam_sees(const Battle *battle, int looker, Point at);
bool vietnam_see_each_other(const Battle *battle, int piece, int other);
Line vietnam_line_to(const Battle *battle, int firer, int target, Point at);
Point vietnam_home_point(const Battle *battle, int side, Point from);
Bearing vietnam_forward(const Battle *battle, int side);
Point vietnam_draw_start(const Battle *battle, int piece, Random *random);
Point vietnam_draw_point_in(const Battle *battle, int index, Random *random);
int vietnam_nearest_enemy_seen(const Battle *battle, int unit); // or NONE
void vietnam_word_aim(const Battle *battle, Aim aim, Text *out);
void vietnam_word_pieces(const Battle *battle, const Pieces *pieces, const char *last, Text *out);
