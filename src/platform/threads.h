// One job, shared among threads.
#pragma once

#include "base/basics.h"

enum { MOST_THREADS = 1024 };

// `wanted`, or with 0 the number of cores; but no more than there are tasks.
int threads_count(int wanted, int tasks);

// Calls `work` with each of `count` workers, which are `size` bytes apart, and waits for them all.
// The first runs on this thread. A worker whose thread cannot be had is never called, so workers
// must claim their tasks as they go.
void threads_run(void *(*work)(void *worker), void *workers, size_t size, int count);
