// All that the rules ask of the table, and the orders that they give it. A person's answer may name
// any figure, so each of these keeps only the names that make sense.
#pragma once

#include "rules/jungle/skirmish.h"

// Groups

void jungle_deploy(const Skirmish *skirmish, int unit);

// Whether any of `these` is within `reach` of any of `those`.
bool jungle_ask_within(const Skirmish *skirmish, const Band *these, const Band *those,
                       Length reach);

// Whether a character whom the band follows is near enough to lead it.
bool jungle_ask_led(const Skirmish *skirmish, const Band *band);

// Those who are not chained to the first.
Band jungle_ask_strays(const Skirmish *skirmish, const Band *figures);

// Up to `most` extras who will follow a character, are chained to him, and are not in contact.
Band jungle_ask_crowd(const Skirmish *skirmish, int character, int most);

typedef SHORT_LIST(int, MOST_FIGURES) Figures;

// The hidden figures who are given away, now that `moved` have moved.
void jungle_ask_sighted(const Skirmish *skirmish, const Band *moved, Figures *sighted);

// The side's characters and groups that are in clear sight of the enemy, each by its first figure.
void jungle_ask_in_sight(const Skirmish *skirmish, int side, Figures *in_sight);

// Moving

typedef struct March {
    Band band;
    const Action *way;
    Length length;
    Length surge; // its length if it heads the way of the massed charge; or NONE
    bool running; // from close combat: contact does not hold it, and it keeps clear of more
} March;

typedef struct Marched {
    int ground;  // the worst kind entered, or NONE if nobody can move
    int heading; // asked only in a massed charge
    bool toward; // an enemy further off than a group will close on by itself
    bool contact, split;
} Marched;

March jungle_march_of(const Skirmish *skirmish, const Band *band, const Action *way);
Marched jungle_ask_march(const Skirmish *skirmish, const March *march);
Marched jungle_order_march(const Skirmish *skirmish, const March *march);

typedef struct Rush {
    Band chargers;
    Band joiners; // who go only if they reach
    Band targets;
    int points;   // nobody goes over ground that costs more
    bool surging; // in a massed charge
    bool shifting;
} Rush;

typedef struct Rushed {
    int ground, heading;
    Band reached;
    Band flanked; // enemies struck from the side or rear
} Rushed;

// The worst ground between the chargers and their target, or NONE if all are in contact.
int jungle_ask_charge_ground(const Skirmish *skirmish, const Rush *rush);
Rushed jungle_order_rush(const Skirmish *skirmish, const Rush *rush);

// The short move into fresh contact after close combat.
bool jungle_ask_can_shift(const Skirmish *skirmish, const Band *band);
Band jungle_order_shift(const Skirmish *skirmish, const Band *band); // those who get there

// Shooting

typedef struct Fire {
    Band band, shooters, target;
    bool unled; // they will turn on no other enemy unless it is an immediate threat
} Fire;

typedef struct Aim {
    bool clear, pressing;
} Aim;
Aim jungle_ask_aim(const Skirmish *skirmish, const Fire *fire);

typedef struct LineOfFire {
    int band;    // of range: 0 if he has no shot, and RUNGS + 1 beyond the last
    int instead; // a figure of another band, if he can see only that
    CoverRank cover;
    bool through_own, past_friends, bunched, shielded;
} LineOfFire;

// He turns to face whoever he shoots at.
LineOfFire jungle_order_shot(const Skirmish *skirmish, const Fire *fire, int shooter);

typedef struct Exposure {
    Band figures; // the nearest first
    bool in_file;
} Exposure;
Exposure jungle_ask_exposure(const Skirmish *skirmish, const Band *shooters, const Band *target);

// Close combat

typedef struct Fight {
    int lone; // NONE when there are no more
    SHORT_LIST(int, MOST_IN_MOB) mob;
    bool obstacle;
    int above; // a side, or NONE
} Fight;

// Zero this before asking for the turn's first fight.
typedef struct Fights {
    bool fought[MOST_FIGURES];
    // The map splits up all the fights at once, and keeps here the lone figure that each mobs.
    bool paired;
    int mobbing[MOST_FIGURES];
} Fights;
Fight jungle_ask_next_fight(const Skirmish *skirmish, Fights *fights);

// Where both sides of a fight came up to an obstacle: the side that was holding it, or NONE.
int jungle_ask_holders(const Skirmish *skirmish, int fighter);

void jungle_order_foothold(const Skirmish *skirmish, int attacker, int defender);
