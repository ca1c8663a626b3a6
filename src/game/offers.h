// The actions that a side is offered. Free movement appears as a few sensible choices.
#pragma once

#include "game/play.h"

typedef struct Offer {
    Action action;
    const char *label;

    // For an attack: the procedure that would settle it, its input, and the result that matters.
    const Procedure *procedure;
    const void *input;
    const char *result;
} Offer;

// A zeroed one is ready for use. It keeps its room from one gathering to the next.
typedef struct Offers {
    Arena *arena; // NULL when only the actions are wanted
    int count, room;
    Offer *at;
} Offers;

void offers_gather(Offers *offers, const Play *play, Arena *arena);
void offers_free(Offers *offers);

// Checks an action quietly, and asks nobody anything.
bool offers_would_allow(const Play *play, const Action *action);

void offers_add(Offers *offers, Action action, const char *label);

// Works out the label only if it is wanted.
#define OFFER(offers, action, ...) \
    offers_add(offers, action, (offers)->arena ? arena_format((offers)->arena, __VA_ARGS__) : NULL)

static inline bool offers_want_odds(const Offers *offers) {
    return offers->arena != NULL;
}

// Gives the offer just made its exact chances. The input is copied.
void offers_add_odds(Offers *offers, const Procedure *procedure, const void *input,
                     const char *result);
