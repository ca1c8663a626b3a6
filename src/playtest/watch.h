// For following a long run, or cutting it short, from any thread.
#pragma once

#include "base/basics.h"

#include <stdatomic.h>

typedef struct Watch {
    _Atomic(const char *) stage; // a string that lasts for ever
    atomic_llong done, total;    // games, in this stage
    atomic_bool cancelled;

    // Optional. Called now and then, always on the thread that began the run.
    void (*show)(const struct Watch *watch);
} Watch;

// Each takes NULL.
void watch_begin(Watch *watch, const char *stage, int64_t total);
void watch_add(Watch *watch, int done, bool shows);
bool watch_is_cancelled(const void *watch);

// How much of the stage is done, from 0 to 1.
double watch_share(const Watch *watch);
