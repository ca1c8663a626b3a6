// Ground made up from a theme and a seed, for any rule set.
#pragma once

#include "game/engagement.h"

enum { GROUND_SIDE = 36 * INCH, LEAST_GROUND_SIDE = 12 * INCH, MOST_GROUND_FEATURES = 16 };

typedef struct GroundPlan {
    const char *yaml; // the `table` and `terrain` keys
    Strings areas;    // the names of the features that men can be in, from the south
    Strings lane;     // and of those on the straight way to the objective, which is the last
    Point middle;     // of the feature that is fought over
} GroundPlan;

// Each feature takes the first of the rule set's kinds that has the right look, and is left out if
// there is none. The one fought over is called `objective`. The southern 8" are left clear. It is
// laid out for GROUND_SIDE each way, and stretched to `size`.
GroundPlan ground_generate(Theme theme, uint64_t seed, Point size, TerrainKinds kinds,
                           const char *objective, Arena *arena);

// Adds text as a YAML scalar in double quotes.
void yaml_add_quoted(Text *out, const char *text);
