// The one or two characters that stand for a piece, on its counter and in commands.
#pragma once

#include "game/game.h"

// Gives a badge to each piece that has none, and enters the pieces in the catalog. Saves spell
// their commands with badges, so the same names must always give the same badges.
void name_pieces(Game *game);
