// The scripted player sizes up each band, lists its options, and takes the one that does most for
// each point spent.
#pragma once

#include "game/odds.h"
#include "rules/jungle/table.h"
#include "skirmish/tactics.h"

// Worth is counted in thousandths of an enemy figure put out of action.
enum { A_FIGURE = 1000 };

typedef struct Chances {
    int beats[RUNGS][RUNGS]; // that a die of one rung throws higher than one of another
} Chances;

typedef enum Style { STYLE_SPEARS, STYLE_RIFLES, STYLE_BAGGAGE } Style;

// A band, with what the script needs to know of it.
typedef struct Party {
    Band band;
    Markers markers;
    Style style;
    bool is_character;
    Point centre;
    Length radius;
    Length reach; // of its charge, to the centre of an enemy
} Party;
typedef LIST(Party) Parties;

typedef struct Mind {
    const Skirmish *known;
    int side, points;
    bool is_pressed; // it would not win if time ran out now
    Parties own, enemy;
    Options options; // each action is by any figure of its band
} Mind;

// How one party stands toward the enemy.
typedef struct Outlook {
    const Party *party;
    const Party *nearest, *next; // either may be NULL
    bool is_led, is_engaged;
    bool is_needed;        // a character whom groups of fighters rely on
    bool is_lying_in_wait; // spears that are unseen, with no need to hurry
    int shot;              // the worth of its best volley, loaded or not
} Outlook;

void mind_consider(Mind *mind, Action action, int worth, int cost, const char *why);

// attack.c
int mind_weigh_shooting(Mind *mind, const Outlook *outlook);
void mind_weigh_charging(Mind *mind, const Outlook *outlook);

// position.c
void mind_weigh_moving(Mind *mind, const Outlook *outlook);
