// An event may `set` rule values, but a Game never changes. So each set of values that the events
// could bring about is bound at load, and the state says which is in force.
#pragma once

#include "game/game.h"

// Fills Game.editions and each EventEffect.change.
void make_editions(Game *game, const Binder *binder);
void free_editions(Game *game);
