// The ways to each objective and home, for the scripted player and for the choices offered.
#pragma once

#include "rules/popup/chapters.h"

// A goal is an objective's index, or this.
enum { GOAL_HOME = -1 };

const struct Routes *popup_survey_routes(const Game *game, Arena *arena);

// How far the goal is, counting each site on the way as the distance that it is likely to cost.
Length popup_route_cost(const Battle *battle, int goal, Point from);

// A command's best move toward the goal.
Action popup_route_move(const Battle *battle, int squad, int goal);
