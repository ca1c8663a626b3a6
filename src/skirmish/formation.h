// Moving a band of figures as one, on the map. A rule set's own question words the move.
#pragma once

#include "skirmish/bases.h"
#include "table/track.h"

typedef enum Formation { IN_LINE, IN_FILE, IN_RANKS, BY_TRAIL } Formation;

typedef struct BandMove {
    Band movers;
    Point toward;
    Bearing bearing; // that the formation faces
    int formation;   // or NONE to keep the shape that it has
    Length length;   // that any figure may go
    Length advance;  // that the band as a whole is to go
    const Mover *mover;
    const Track *track; // for BY_TRAIL
    Audience knowers;
    bool keeps_clear; // it stops just short of contact, where otherwise it stops on making it
} BandMove;

typedef struct BandMoved {
    Band movers;
    Point ends[MOST_IN_BAND]; // for each mover
    Bearing bearing;
    uint64_t kinds; // of terrain, as in a Walk
    bool contact;
} BandMoved;

// Works out where each would end, and moves nobody. Returns false if the band cannot move.
bool formation_plan(const Play *play, const BandMove *move, BandMoved *moved);
