// The scripted player. It keeps nothing between actions. Of the enemy it reads only the scenario,
// the units in view, and the markers and casualties that its side has found.
#pragma once

#include "game/offers.h"
#include "rules/vietnam/chapters.h"
#include "skirmish/tactics.h"

// What one unit makes of its position, and what it has decided.
typedef struct Outlook {
    const Battle *battle;
    int unit, side;
    const Unit *self;
    Point at;
    int turns_left;

    int nearest; // enemy in view on the ground, or NONE
    Length gap;  // to that; NO_LIMIT with none

    int target; // that it can best fire on, or NONE
    int chance; // in percent
    LineOfFire line;

    Assignment assignment;
    Action action;
    const char *why;
} Outlook;

// Each of the `outlook_decide` functions returns true once it has chosen an action.

// Chooses this one, if the rules allow it.
bool outlook_choose(Outlook *outlook, Action action, const char *why);

// script.c
bool outlook_decide_to_fire(Outlook *outlook, int least_chance);
bool outlook_decide_to_assault(Outlook *outlook);
bool outlook_is_near_friends(const Outlook *outlook, Point at, Length reach); // or civilians

// messages.c
bool outlook_decide_message(Outlook *outlook);
int outlook_enemies_near(const Outlook *outlook, Point at, Length reach); // men, in view
bool outlook_is_under_own_fire(const Outlook *outlook, Point at);

// advance.c
typedef struct Destination {
    Point at;
    int feature; // or NONE
    const char *why;
    bool is_search;
} Destination;
Destination outlook_destination(const Outlook *outlook);
bool outlook_is_hurried(const Outlook *outlook); // on its way there
bool outlook_decide_advance(Outlook *outlook);

// errands.c
bool outlook_decide_errand(Outlook *outlook);

// ambush.c
bool outlook_decide_ambush(Outlook *outlook);

// vehicles.c
bool outlook_decide_for_passenger(Outlook *outlook);
bool outlook_decide_for_vehicle(Outlook *outlook);
bool outlook_decide_for_helicopter(Outlook *outlook);
