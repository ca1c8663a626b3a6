// All that the rules ask of the table, and all that they tell it to do.
#pragma once

#include "rules/popup/raid.h"

// How a move ended.
typedef struct Halt {
    int site; // the one reached, or the one that the command never left; NONE in the open
    bool home;
} Halt;

Halt popup_march(Raid *raid, Command command, const Action *move);
void popup_close_with_site(Raid *raid, Command command, int site, bool entered);
void popup_fall_back(Raid *raid, Command command);
void popup_close_up(Raid *raid, int piece, int with);
void popup_deploy(Raid *raid, int squad);
bool popup_are_within(const Raid *raid, int piece, int other, Length reach);

// For players: what the map would make of a move.
typedef struct Foresight {
    Halt halt;
    Point stop;
} Foresight;

Foresight popup_foresee(const Raid *raid, const Action *move);
