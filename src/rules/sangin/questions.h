// All that the rules ask of the table, and all that they tell it to do. Whatever a person answers,
// a list comes back with each figure once, and only such figures as were asked about.
#pragma once

#include "game/table_source.h"
#include "rules/sangin/map.h"

typedef SHORT_LIST(int, MOST_FIGURES) Figures;

#define FIGURES_FIELD(Type, member, words) \
    SHORT_LIST_FIELD(Type, member, AS_NAME(SPACE_PIECE), .optional = true, .help = (words))

// Drops all but figures on the table, and any that is named twice.
void sangin_tidy(const Skirmish *sk, Figures *figures);

// ask_sight.c

// The looker is a figure, or the piece of some support.
Line sangin_ask_line(const Skirmish *sk, int looker, int target);

typedef struct Sighting {
    int figure; // NONE if nobody is there
    Line line;
} Sighting;

// The easiest enemy to spot where the active man looks, among those whom he has not.
Sighting sangin_ask_search(const Skirmish *sk, const Action *look);

typedef struct Review {
    Figures lost;    // enemies between whom and him a sighting has been broken
    Figures exposed; // he, and hidden enemies, if in the open and in sight
} Review;

// After a figure has moved or changed stance. With NONE, it lists every hidden man who is exposed.
void sangin_ask_review(const Skirmish *sk, int figure, Review *review);

int sangin_ask_landmark(const Skirmish *sk, int figure, bool before_moving);

// ask_nearness.c

typedef enum Kin { ANYONE_ALIVE, ABLE_FRIEND, CRYING_FRIEND, ABLE_ENEMY } Kin;

typedef struct Circle {
    int figure;
    Length reach;
    Kin kin;
    bool in_sight;
} Circle;

void sangin_ask_who_is_near(const Skirmish *sk, Circle circle, Figures *found);
bool sangin_ask_is_anyone_near(const Skirmish *sk, Circle circle);
bool sangin_ask_are_within(const Skirmish *sk, int figure, int other, Length reach);
int sangin_ask_nearest_friend(const Skirmish *sk, int figure); // in sight, or NONE
bool sangin_ask_touches_supply(const Skirmish *sk, int figure);
bool sangin_ask_must_aid(const Skirmish *sk, int figure, int casualty);

// ask_burst.c

typedef struct Burst {
    const Blast *blast;
    int by;  // a figure, or the piece of some support
    int aim; // the same
    Scatter scatter;
} Burst;

typedef struct Caught {
    Figures kill, damage, walled;
} Caught;

void sangin_ask_caught(const Skirmish *sk, const Burst *burst, Caught *caught);
void sangin_order_aim(const Skirmish *sk, int piece, const Action *call);

// orders.c. Those that return a yes or no say whether he has gone over the table's edge.

bool sangin_order_move(const Skirmish *sk, const Move *move);
bool sangin_order_retirement(const Skirmish *sk, int figure);
void sangin_order_panic(const Skirmish *sk, int figure, Length reach);
void sangin_order_removal(const Skirmish *sk, int piece);
