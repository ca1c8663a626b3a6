#include "game/failure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Thread_local char failure[LONGEST_FAILURE];

void rules_fail(const char *message) {
    if (!*failure && *message) {
        snprintf(failure, sizeof failure, "%s", message);
    }
}

const char *rules_failure(void) {
    return *failure ? failure : NULL;
}

void rules_failure_clear(void) {
    *failure = '\0';
}

bool report_rules_failure(Faults *faults) {
    Origin origin = {0};
    char *message = failure;
    for (char *colon = failure; !origin.file && (colon = strchr(colon, ':')); colon++) {
        char *end;
        int line = (int)strtol(colon + 1, &end, 10);
        if (line > 0 && strncmp(end, ": ", 2) == 0) {
            origin =
                (Origin){arena_substring(&faults->arena, failure, (size_t)(colon - failure)), line};
            message = end + 2;
        }
    }
    bool is_sound = !*failure || fault_at(faults, origin, "%s", message);
    rules_failure_clear();
    return is_sound;
}
