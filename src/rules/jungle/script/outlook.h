// The scripted player sizes up each band, lists its options, and takes the one that does most for
// each point spent.
#pragma once

#include "game/odds.h"
#include "rules/jungle/chapters.h"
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

typedef struct Situation {
    const Battle *known;
    int side, points;
    bool is_pressed;   // it would not win if time ran out now
    bool has_fighters; // in a group of three or more
    Parties own, enemy;
    int rank;        // of the party that is being weighed
    Options options; // each action is by any figure of its band
} Situation;

// How one party stands toward the enemy.
typedef struct Outlook {
    const Party *party;
    const Party *nearest, *next; // either may be NULL
    const Party *marksmen;       // the enemy whose fire is most to be feared, or NULL
    bool is_led, is_engaged;
    bool is_needed;        // a character whom groups of fighters rely on
    bool is_lying_in_wait; // spears that are unseen, with no need to hurry
    bool is_in_ambush;     // all of it is hidden, and lying still
    int shot;              // the worth of its best volley, loaded or not
    Assignment assignment;
} Outlook;

Style script_style_of(const Battle *known, int figure);
void script_consider(Situation *situation, Action action, int worth, int cost, const char *why);

// attack.c

// Roughly what a volley would be worth at this range, wherever the two are now.
int script_volley_from(const Battle *known, const Party *party, const Party *target, Length range,
                       CoverRank cover);
int script_weigh_shooting(Situation *situation, const Outlook *outlook);
void script_weigh_charging(Situation *situation, const Outlook *outlook);
bool script_has_way_in(const Battle *known, const Action *charge);

// position.c

// What a party wants of a Move.
typedef struct Intent {
    const Situation *situation;
    const Outlook *outlook;
    bool has_goal;
    Point goal;
    Length stand_off; // it need come no nearer
    int urge;         // percent
    int caution;      // percent
    const char *why;
    int worth_here, danger_here; // of staying
    int cost_here;               // of a Move on the ground that it is on
    int hope;                    // no Move can be worth more for each point; 0 if it will not move
} Intent;

Intent script_intend_move(const Situation *situation, const Outlook *outlook);
void script_weigh_moving(Situation *situation, Intent intent);
