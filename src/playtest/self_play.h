// Games to learn from. The script plays them, but now and then a piece follows any plan at all, so
// that positions come up which the script alone would never reach.
#pragma once

#include "players/evaluation.h"
#include "players/player.h"

enum { MOST_POSITIONS = 48 };

// One game: positions from evenly through it, and how it ended. It is freed with its arena.
typedef struct PlayedGame {
    Arena arena;
    size_t size; // in bytes
    SHORT_LIST(Measures, MOST_POSITIONS) positions;
    int score;
} PlayedGame;

// The chooser must have an evaluation, which says what is measured.
void self_play(const Game *game, Chooser *chooser, uint64_t seed, PlayedGame *played);
