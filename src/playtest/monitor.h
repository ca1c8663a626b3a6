// For following a long run, or cutting it short, from any thread.
#pragma once

#include "base/basics.h"

#include <stdatomic.h>

typedef struct Monitor {
    _Atomic(const char *) stage; // a string that lasts for ever
    atomic_llong done, total;    // games, in this stage
    atomic_bool cancelled;

    // Optional. Called now and then, always on the thread that began the run.
    void (*show)(const struct Monitor *monitor);
} Monitor;

// Each takes NULL.
void monitor_begin(Monitor *monitor, const char *stage, int64_t total);
void monitor_add(Monitor *monitor, int done, bool shows);
bool monitor_is_cancelled(const void *monitor);

// How much of the stage is done, from 0 to 1.
double monitor_share(const Monitor *monitor);
