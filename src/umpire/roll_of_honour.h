// A story's roll: everyone with a name who has been in one of its games, and what became of him.
#pragma once

#include "skirmish/linked_games.h"
#include "umpire/epilogue.h"

// NULL if the name is not on it.
Veteran *roll_find(const StorySoFar *story, const char *name);

// Brings the roll up to date with the story's latest game, of which `play` is the end.
void roll_add_game(StorySoFar *story, const Play *play, const Epilogue *epilogue, Arena *arena);

// Promotes those who were in that game, and have come through so many.
void roll_promote(StorySoFar *story, const Play *play, int after, Arena *arena);

// Brings back the wounded, whole.
void roll_heal(StorySoFar *story);

static inline bool veteran_is_lost(const Veteran *veteran) {
    return veteran->lot == LOT_KILLED || veteran->lot == LOT_CAPTURED;
}

// Whether his last game was under this one's rules. If not, the keys that he keeps mean nothing.
bool veteran_knows_rules(const StorySoFar *story, const Veteran *veteran, const Game *game);

// Never NULL.
const Carrying *carrying_of(const Game *game);
