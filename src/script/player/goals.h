// Places that are worth points to a piece.
#pragma once

#include "script/battle.h"

typedef struct Aspiration {
    Location where;
    Point at;
    int site;   // or NONE
    int worth;  // in hundredths of a point, allowing for friends who are nearer to it
    bool waits; // it scores only at the end
} Aspiration;

enum { MOST_GOALS = 6 };
typedef SHORT_LIST(Aspiration, MOST_GOALS) Goals;

// The best first. With no map, `at` means nothing and the dearest is the best.
Goals goals_of(const Play *play, int piece);

// How far there is still to go.
Length way_to_goal(const Game *game, const Aspiration *goal, Point from);

static inline Action action_to(Action action, Location where) {
    action.target = where.piece;
    action.feature = where.feature;
    action.option = where.heading;
    action.to = where.point;
    return action;
}
