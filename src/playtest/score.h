// How well a side does, as one figure: a win is a point, and a game that nobody wins is half of
// one. So an even game scores 50% for each side, however many are drawn.
#pragma once

#include "playtest/simulate.h"

static inline int outcome_half_points(const Outcome *outcome, int side) {
    return outcome->winner == NONE ? 1 : 2 * (outcome->winner == side);
}

static inline Rate tally_score(const Tally *tally, int side) {
    int undecided = tally->games - tally->sides[0].wins - tally->sides[1].wins;
    return rate_with_halves(tally->sides[side].wins, undecided, tally->games);
}
