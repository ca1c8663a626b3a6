// What has happened lately, a step at a time, so that a map can play it out.
#pragma once

#include "umpire/umpire.h"

// Steps are counted as the viewers count them. One that waits for an answer is after the last.
typedef struct StepRange {
    int first, last;
    bool begins_with_order; // of their own
} StepRange;

// From their last order on; or only the latest, if that was long ago.
StepRange steps_since_last_order(const Umpire *umpire, Audience viewers);

// The position after one of them, with its events.
void view_recent_step(const Umpire *umpire, int step, Audience viewers, View *view);
