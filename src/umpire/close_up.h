// A campaign's fire base as it stands between alarms: the table that an assault would be fought on,
// with the sentries at their posts and the rest in the bunkers.
#pragma once

#include "game/engagement.h"
#include "umpire/umpire.h"

typedef struct CloseUp {
    Game *game;
    View view; // with only the garrison's counters, and no choices
} CloseUp;

bool umpire_has_close_up(const Umpire *umpire);

// Returns false, with nothing to free, if there is none.
bool close_up_open(const Umpire *umpire, CloseUp *close_up);

// The table of a battle that is still to be fought, with all whose places the viewers may know.
bool close_up_of_battle(const Engagement *engagement, Audience viewers, CloseUp *close_up);

void close_up_free(CloseUp *close_up);
