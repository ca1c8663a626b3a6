// Where everything starts. A game at a real table holds no places, so its opening is played again
// on the scenario's map.
#pragma once

#include "umpire/umpire.h"

// It has no choices and no events, and shows only what these viewers may know.
void umpire_view_set_up(const Umpire *umpire, Audience viewers, View *view);

// Whether it is played at a real table, with miniatures that must be set up.
bool umpire_has_set_up(const Umpire *umpire);
