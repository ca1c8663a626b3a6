// The two sides of a battle's scenario.
#pragma once

#include "game/engagement.h"
#include "umpire/blanks.h"

typedef struct Battlefield {
    const SmallGame *game; // or NULL
    Point size;
    Point middle;        // of the objective, where there is no small game
    Strings areas, lane; // the features that may be trapped, as a GroundPlan has them
} Battlefield;

// Adds the entries under `sides`. Returns the names of those that start asleep, each with a comma.
const char *battle_add_forces(const Engagement *engagement, const Battlefield *field, Blanks words,
                              Text *out);
