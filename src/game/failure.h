// An error in rules that a user wrote. It can arise wherever a rule set is called, so like errno it
// is kept for each thread: clear it, call the rules, and look. A step that fails ends its game.
#pragma once

#include "base/faults.h"

enum { LONGEST_FAILURE = 400 };

// The first is kept. It begins with the file and the line.
void rules_fail(const char *message);

// NULL if there has been none. It is valid until it is cleared.
const char *rules_failure(void);

void rules_failure_clear(void);

// Moves the failure, if there is one, into `faults`, and then returns false.
bool report_rules_failure(Faults *faults);
