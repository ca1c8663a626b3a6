#include "playtest/watch.h"

#include <math.h>

void watch_begin(Watch *watch, const char *stage, int64_t total) {
    if (watch) {
        watch->stage = stage;
        watch->done = 0;
        watch->total = total;
    }
}

void watch_add(Watch *watch, int done, bool shows) {
    if (watch) {
        watch->done += done;
    }
    if (watch && shows && watch->show) {
        watch->show(watch);
    }
}

bool watch_is_cancelled(const void *watch) {
    return watch && ((const Watch *)watch)->cancelled;
}

double watch_share(const Watch *watch) {
    return fmin(1, (double)watch->done / fmax(1, (double)watch->total));
}
