// A procedure's input, in which one word may give several values: range=3..30, range=3..30:3 or
// cover=none,light.
#pragma once

#include "game/rulebook.h"

enum { MOST_VARIANTS = 1000 };

typedef struct Variant {
    const char *value; // of the varied input
    const void *input;
} Variant;

typedef struct Variation {
    const Field *varied; // NULL if none is; there is then one variant
    LIST(Variant) variants;
} Variation;

bool variation_read(Variation *variation, const Procedure *procedure, Strings words,
                    const Rulebook *book, Arena *arena, Faults *faults);
