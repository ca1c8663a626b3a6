#include "playtest/monitor.h"

#include <math.h>

void monitor_begin(Monitor *monitor, const char *stage, int64_t total) {
    if (monitor) {
        monitor->stage = stage;
        monitor->done = 0;
        monitor->total = total;
    }
}

void monitor_add(Monitor *monitor, int done, bool shows) {
    if (monitor) {
        monitor->done += done;
    }
    if (monitor && shows && monitor->show) {
        monitor->show(monitor);
    }
}

bool monitor_is_cancelled(const void *monitor) {
    return monitor && ((const Monitor *)monitor)->cancelled;
}

double monitor_share(const Monitor *monitor) {
    return fmin(1, (double)monitor->done / fmax(1, (double)monitor->total));
}
