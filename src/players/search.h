// The searching player. docs/opponent.md describes the method.
#pragma once

#include "platform/slice.h"
#include "players/player.h"

// A search for the side to act, of so many play-outs. Nothing that the side cannot know, the seed
// included, has any part in it. It can give a reason only if the play has `words`.
Search *search_new(const Play *play, int budget, Temperament temperament, Chooser *chooser);
void search_free(Search *search);

// Returns whether it is finished. It uses the Game and its chooser, but not the play that it began
// from, which other threads may read meanwhile.
bool search_advance(Search *search, Slice slice);

// The best action so far. A reason goes to play->words.
Action search_conclude(Search *search, const Play *play);
