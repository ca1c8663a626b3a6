// The searching player. docs/playtesting.md describes the method.
#pragma once

#include "players/player.h"

// Chooses for the side to act, with so many play-outs. Nothing that the side cannot know, the seed
// included, has any part in it. A reason goes to play->words.
Action search_choose(const Play *play, int budget, Chooser *chooser);
