// For Story.score.
#pragma once

#include "game/story.h"

// The whole of it, for a game that ends as victory.h has it.
void score_by_points(const Play *play, Scoreboard *board, Arena *arena);

// "Ahead: Blue, by 40 points to 25." Once the game is over it is in the past tense.
void word_points(const Play *play, const int points[SIDES], Text *out);

// Lists the objectives and tasks that a redacted state knows of, for a game with a goal of its own.
void list_aims(const Play *play, Scoreboard *board, Arena *arena);
