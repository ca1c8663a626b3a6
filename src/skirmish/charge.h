// Charging on the map: figures go one at a time, the nearest first, each to a free place beside an
// enemy. A rule set's own question words the charge.
#pragma once

#include "skirmish/bases.h"

// The most who can fight one figure.
enum { MOST_IN_MOB = 3 };

typedef struct Charge {
    Band chargers, targets;       // neither is empty; any charger who is in contact stays there
    Length reach[MOST_IN_BAND];   // of each charger
    Length or_else[MOST_IN_BAND]; // how far he goes if he cannot make contact; NONE to stay
    const Mover *mover;
    uint64_t barred; // a bit for each kind of terrain that nobody may enter
    int front;       // the degrees either side of a target's facing that are not his flank
    Audience knowers;
} Charge;

typedef struct Charged {
    Band reached;   // chargers who made contact
    Band flanked;   // targets who were struck from the side or rear
    uint64_t kinds; // of terrain, as in a Walk
} Charged;

Charged charge_carry_out(const Play *play, const Charge *charge);

// These two move nobody.
bool charge_would_reach(const Play *play, const Charge *charge);
// The terrain on each one's straight way to the nearest target; 0 if all are in contact.
uint64_t charge_kinds_ahead(const Play *play, const Charge *charge);
