// The scripted player. It keeps nothing between actions, and of the enemy it reads only the men
// who are shown, the clues, and how many are still at large.
#pragma once

#include "rules/sangin/chapters.h"
#include "skirmish/tactics.h"

enum { MOST_CONTACTS = 8 };

// A known enemy in his sight.
typedef struct Contact {
    int figure;
    Line line;
    int64_t remoteness;
} Contact;

// What the active man makes of his position.
typedef struct Outlook {
    const Battle *battle;
    int me, side;
    const Figure *self;
    Viewpoint here;
    int points;                                  // action points left
    SHORT_LIST(Contact, MOST_CONTACTS) contacts; // the nearest first
    int nearest;                                 // known enemy, in sight or not; or NONE
    int at_large;                                // enemies on the table who are not shown
    int clue;                                    // a feature with a fresh one, or NONE
    Point threat;                                // where the enemy most likely is
} Outlook;

// Something to do, and what each action point spent on it should bring, in hundredths of a victory
// point.
typedef struct Intent {
    Action action;
    int worth;
    int target, chance;
    const Weapon *weapon; // of a shot
} Intent;

static inline bool is_an_action(Action action) {
    return action.verb != NONE;
}

#define NO_ACTION action_of(NONE, NONE)

// Gives the reason for an action, and yields the action.
#define BECAUSE(outlook, action, ...)                                                \
    (SAY((outlook)->battle->play, "%s ", name_of((outlook)->battle, (outlook)->me)), \
     SAY((outlook)->battle->play, __VA_ARGS__), (action))

// script.c
Action sangin_script(const Play *play);
void sangin_assess(const Battle *battle, Outlook *outlook);
bool sangin_is_in_the_open(const Outlook *outlook); // to an enemy whom he can see
int sangin_points_to_come(const Outlook *outlook);  // in the rest of the game
// With nobody to attack, he keeps watch if `or_watch`; otherwise it gives NO_ACTION.
Action sangin_stand_and_fight(const Outlook *outlook, bool or_watch);

// harms.c. A harm is the share of his cost that a man loses, in percent.

enum { FURTHEST_HARM = 40 }; // inches from the mark
enum { ARMOUR_CLASSES = MOST_ARMOUR_KINDS + 2 };

typedef struct WeaponHarm {
    int hit;
    int on_mark[FURTHEST_HARM], astray[FURTHEST_HARM]; // of a blast, by inches from the mark
} WeaponHarm;

// To a man in one class of armour.
typedef struct Harms {
    WeaponHarm *weapons;
    int *blows; // by melee weapon
} Harms;

static inline int armour_class(Armour armour) {
    return armour.kind != NONE ? armour.kind + 2 : armour.worn;
}

static inline const Harms *harms_to(const Battle *battle, int figure) {
    return &battle->setting->harms[armour_class(armour_of(battle, figure))];
}

const Harms *sangin_weigh_weapons(const Values *rules, const Setting *setting, Arena *arena);
void sangin_weigh_vehicles(const Values *rules, const Setting *setting, Arena *arena);

// melee.c

// The action points that it takes to reach an enemy with enough left to fight him: 0 if he is
// beside him, and NONE if he cannot or would not go.
int sangin_points_to_charge(const Outlook *outlook, int enemy);
Action sangin_plan_melee(const Outlook *outlook, int worth_of_shooting);

// attack.c
Intent sangin_plan_attack(const Outlook *outlook);
Action sangin_explain_attack(const Outlook *outlook, const Intent *plan);
Action sangin_plan_call(const Outlook *outlook);

// position.c. Each gives NO_ACTION, or a point whose x is NONE, if it finds nothing.

// The next thing to do to get to a point on the ground: stand, go down, cross a wall, run or walk.
Action sangin_step_toward(const Outlook *outlook, Point to);
Point sangin_find_cover(const Outlook *outlook, Length reach);
Point sangin_next_bound(const Outlook *outlook, Point goal, int site);
Action sangin_improve_position(const Outlook *outlook, int site);
bool sangin_is_danger_close(const Outlook *outlook, Point at);

// care.c
Action sangin_plan_care(const Outlook *outlook, int worth_of_fighting);

// vehicles.c. The goal is where the vehicle is to go.

static inline Action lift_action(const Battle *battle, int casualty, int vehicle) {
    Action lift = action_on(VERB_LIFT, NONE, casualty);
    lift.option = vehicle - battle->setting->vehicles.first;
    return lift;
}

bool sangin_carries_casualty(const Battle *battle, int vehicle);
Action sangin_plan_ride(const Outlook *outlook, Point goal); // for a rider; NO_ACTION to sit tight
Action sangin_plan_boarding(const Outlook *outlook, int vehicle, Point goal);
Action sangin_plan_lift(const Outlook *outlook, int casualty);

// devices.c
Action sangin_plan_detonation(const Outlook *outlook);
bool sangin_is_clearing_the_way(const Outlook *outlook, int figure); // for one of his side
Action sangin_plan_clearing(const Outlook *outlook, bool is_going_on);
