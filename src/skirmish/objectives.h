// How a scenario's objectives stand, and what they score. They are in SkirmishSetting.objectives.
#pragma once

#include "skirmish/sites.h"

// A rule set calls the first as each turn ends, to see what has been reached or captured, and the
// second as the game does.
void note_turn_end(Play *play);
void score_objectives(Play *play);

// A secret one is known only to its own side. A redacted or guessed state has lost it altogether.
bool objective_is_known(const Play *play, const Objective *objective, int side);

// Those whom it names; or else all its side's troops.
Pieces objective_troops(const Game *game, const Objective *objective);

// As it would be if the game ended now.
typedef struct Standing {
    int side; // that would score, or NONE
    int points;
    int count; // toward its `figures`
} Standing;

// `holder` is of its site, for one that is to be held or protected.
Standing objective_standing(const Play *play, const Objective *objective, int holder);
Standing map_standing(const Play *play, const Objective *objective);

// For one that does not turn on who holds a place.
static inline bool objective_is_met(const Play *play, const Objective *objective) {
    return objective_standing(play, objective, NONE).side != NONE;
}

// A side's score, with what it would gain from the objectives that `viewer` knows of, but for those
// that turn on who holds a place.
int points_in_hand(const Play *play, int side, int viewer);

static inline bool objective_is_plain(const Objective *objective) {
    return objective->kind == OBJECTIVE_HOLD && !objective->secret;
}

static inline bool objective_is_to_hold(const Play *play, const Objective *objective) {
    return objective->kind == OBJECTIVE_HOLD &&
           objective_is_known(play, objective, objective->side);
}

static inline bool objective_scores_for(const Objective *objective, int side) {
    return side != NONE && (objective->side == NONE || objective->side == side);
}

// For the layer itself.
void add_objective_state(Game *game);
void redact_objectives(Play *play, int side);
