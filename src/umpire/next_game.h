// A story of linked games: how far it has come, and the game that follows.
#pragma once

#include "skirmish/linked_games.h"
#include "umpire/umpire.h"

typedef struct StoryProgress {
    StorySoFar story; // with this game in it, once it is over
    bool is_over;     // this game
    const Branch *branch;
    const char *next_name, *next_title; // NULL where the story ends, or until this game is over
} StoryProgress;

// False for a game that is no part of a story. The result points into the game.
bool story_progress(const Umpire *umpire, StoryProgress *progress, Arena *arena);

// The game that follows, with its survivors. Its `document` stands alone as a scenario, and so does
// the same as `yaml`, which may be NULL. NULL after a fault.
Game *story_next_game(const Umpire *umpire, Text *yaml, Faults *faults);

// The same players, each with the side that has the same name, or else the same place.
Seating story_next_seating(const Umpire *umpire, const Game *next);
