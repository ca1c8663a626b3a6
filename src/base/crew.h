// One job, shared among threads.
#pragma once

#include "base/basics.h"

enum { MOST_THREADS = 1024 };

// `threads`, or with 0 the number of cores; but no more than there are tasks.
int crew_size(int threads, int tasks);

// Calls `work` with each of `count` hands, which are `size` bytes apart, and waits for them all.
// The first runs on this thread. A hand whose thread cannot be had is never called, so hands must
// claim their tasks as they go.
void crew_run(void *(*work)(void *hand), void *hands, size_t size, int count);
