// The ways to each objective and home, for the scripted player and for the choices offered.
#pragma once

#include "rules/popup/chapters.h"
#include "skirmish/assignments.h"

// A goal is an index in Setting.goals, which begin with the raid's own objectives; or it is this.
enum { GOAL_HOME = -1 };

const struct Routes *popup_survey_routes(const Game *game, Arena *arena);

// How far the goal is, counting each site on the way as the distance that it is likely to cost.
Length popup_route_cost(const Battle *battle, int goal, Point from);

// A command's best move toward the goal.
Action popup_route_move(const Battle *battle, int squad, int goal);

int popup_goal_at(const Battle *battle, int site); // of an objective or a task
Action popup_errand_move(const Battle *battle, int squad, const Assignment *assignment);

// errands.c. `goal` is where the raid's own objectives would take the command.
bool popup_choose_errand(const Battle *battle, int squad, int goal, bool is_laden, Action *action);

// The distance that can still be marched, this cycle included.
static inline Length march_left(const Battle *battle) {
    return (last_turn(battle->play) - battle->play->state->turn + 1) * battle->rules->movement.move;
}
