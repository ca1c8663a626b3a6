// Playing a journal again through the rules, and comparing every step.
#pragma once

#include "files/journal.h"

typedef struct Verification {
    int steps_alike;        // counting the opening
    const char *difference; // in the step after those, or NULL if all are alike
    bool other_rules;       // other rules code made the save, so a difference is no damage
} Verification;

// Another revision of the rules may word its events otherwise, so those are not compared.
Verification verify_journal(const Journal *journal, Arena *arena);
