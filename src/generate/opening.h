// No player should lose a man before he has given his first order.
#pragma once

#include "game/game.h"

// Whether, in all but a few starts, nobody is down until each of the first `sides` is to act.
bool opens_quietly(const Game *game, int sides, uint64_t seed);
