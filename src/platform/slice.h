// Long work advances in slices. It looks at the clock only to know when to pause, so its result is
// the same however it is sliced.
#pragma once

#include "base/basics.h"

// A zeroed Slice never ends.
typedef struct Slice {
    int64_t ends;                                // in milliseconds from some fixed moment
    bool (*is_interrupted)(const void *context); // optional, and asked on any thread
    const void *context;
} Slice;

Slice slice_of(int milliseconds);

// Work asks this only after making some progress, so that even the shortest slices finish it.
bool slice_is_over(Slice slice);
