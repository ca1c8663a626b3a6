// Commands at the console that only look: they change nothing in the game.
#pragma once

#include "umpire/umpire.h"

typedef struct ConsoleQuery {
    const char *name, *usage, *help;
    void (*write)(const Umpire *umpire, const View *view, const char *argument, Text *out);
} ConsoleQuery;

extern const ConsoleQuery console_queries[]; // ends with a NULL name
