#include "game/failure.h"

#include <stdio.h>

static _Thread_local char failure[LONGEST_FAILURE];

void rules_fail(const char *message) {
    if (!*failure) {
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
    bool is_sound = !*failure || fault(faults, "%s", failure);
    rules_failure_clear();
    return is_sound;
}
