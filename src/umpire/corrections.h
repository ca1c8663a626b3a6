// At a real table, putting one throw or fact right, and playing on with all else that was typed.
#pragma once

#include "umpire/entries.h"

// What was typed in the last few steps, as far as these viewers may read it, the latest first.
// `correct` counts them from 1.
Entries umpire_typed_entries(const Umpire *umpire, Audience viewers, Arena *arena);

// A trial that comes to one of them.
Trial correction_trial_for(const Umpire *umpire, const Entry *entry, Arena *arena);

// What an entry's step was, in words.
const char *umpire_word_step(const Umpire *umpire, int step, Audience viewers, Arena *arena);
