// What these rules tell the skirmish layer when they ask about the table, and their own questions.
#pragma once

#include "rules/vietnam/battle.h"

// With `as_it_moved`, the best moment of the target's last move counts.
LineOfFire vietnam_line(const Battle *battle, int firer, Location target, bool as_it_moved);

// Keeps those who could see the move to their front, the nearest first.
void vietnam_keep_watchers(const Battle *battle, PieceList *watchers, int mover);

bool vietnam_are_within(const Battle *battle, int piece, int other, Length reach);

// Of those on the ground.
void vietnam_list_enemies_in_view(const Battle *battle, int unit, PieceList *enemies);

Position vietnam_wander(Battle *battle, int civilians, Bearing bearing, Length length);
