// Splitting the figures who are in contact into fights, as evenly as possible.
#pragma once

#include "skirmish/charge.h"

typedef struct Fight {
    int lone; // NONE when there are no more
    SHORT_LIST(int, MOST_IN_MOB) mob;
    bool obstacle; // a wall or window is between them
    int above;     // the side that stands higher, or NONE
} Fight;

// Before asking for a turn's first fight, set `mover` and zero the rest.
typedef struct Fights {
    const Mover *mover; // what it must climb, or cannot cross, is an obstacle
    bool fought[MOST_FIGURES];
    // The map splits up all the fights at once, and keeps here the lone figure that each mobs.
    bool paired;
    int mobbing[MOST_FIGURES];
} Fights;

// Those in it turn to face each other.
Fight ask_next_fight(Play *play, Fights *fights);

// The attacker takes the defender's place, if there is room to push him back.
void order_push_back(Play *play, int attacker, int defender, const Mover *mover, Length length);
