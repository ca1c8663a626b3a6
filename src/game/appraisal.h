// What a player is told of an order before he gives it: its chances in words, and its dangers.
#pragma once

#include "game/display.h"

typedef struct Odds Odds;
typedef struct View View;

typedef struct Appraisal {
    const char *words; // "38% to hit; 12% to put him down", or NULL
    double merit;      // from 0 to 1, for putting the best first
    bool hopeless;
} Appraisal;

// `odds` are those of the offer's procedure. Both are NULL if it has none.
Appraisal appraise(const Play *known, const Action *action, const Procedure *procedure,
                   const Odds *odds, Arena *arena);

typedef struct Danger {
    Point at;
    Area area;           // empty if the order endangers no ground
    Strings pieces;      // the friends and civilians in it
    const char *warning; // why a person should be asked again, or NULL
} Danger;

// It goes by the view's counters, and so by what the side to act knows.
Danger danger_of(const Play *known, const View *view, const Action *action, Arena *arena);
