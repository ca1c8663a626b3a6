#include "platform/slice.h"

#include <time.h>

static int64_t milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

Slice slice_of(int milliseconds) {
    return (Slice){milliseconds_now() + milliseconds};
}

bool slice_is_over(Slice slice) {
    return (slice.is_interrupted && slice.is_interrupted(slice.context)) ||
           (slice.ends != 0 && milliseconds_now() >= slice.ends);
}
