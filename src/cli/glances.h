// Commands at the console that only look: they change nothing in the game.
#pragma once

#include "umpire/umpire.h"

typedef struct Glance {
    const char *name, *usage, *help;
    void (*write)(const Umpire *umpire, const View *view, const char *argument, Text *out);
} Glance;

extern const Glance glances[]; // ends with a NULL name
