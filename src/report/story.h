// A game's goal, its lessons and its epilogue, for a page and for a terminal.
#pragma once

#include "base/json.h"
#include "game/story.h"
#include "umpire/epilogue.h"
#include "umpire/lessons.h"

json_t *scoreboard_to_json(const Scoreboard *board, const Game *game);

// NULL in a game that has no lessons.
json_t *tuition_to_json(Tuition tuition, const Game *game);

// It also fills epilogue.html.
json_t *epilogue_to_json(const Epilogue *epilogue);

// Nothing for a game that is not over.
void epilogue_write(const Umpire *umpire, int width, Text *out);

void lesson_write(const Game *game, DueLesson due, int width, Text *out);
