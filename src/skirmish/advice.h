// For RuleSet.propose: the orders that the script gives to a person at a table with no map.
#pragma once

#include "game/offers.h"
#include "skirmish/lists.h"

typedef struct Adviser {
    const Play *play;
    Offers *offers;
    const char *name; // of whoever the orders are for
    int actor;        // NONE if commands do not name him
    Pieces enemies;
} Adviser;

// Each gives its order only if the rules allow it. `words` is a sentence: "load, if he can."
void advise_action(const Adviser *adviser, Action action, const char *words);
void advise(const Adviser *adviser, int verb, const char *words);

// One order, for which the person picks the enemy.
void advise_against_enemies(const Adviser *adviser, int verb, const char *words);
