// Answers that were given before their questions came up: on a sheet, or before a correction. They
// are not saved, so a game that is opened again asks for them.
#pragma once

#include "umpire/entries.h"

typedef struct Prepared {
    Entries entries;
    // For each step that a correction has yet to play again, the latest first: who was acting.
    LIST(int) actors;
} Prepared;

// It is made when it is first wanted.
Prepared *umpire_prepared(Umpire *umpire);

// Keeps a copy, in place of any answer to the same question.
void umpire_prepare_entry(Umpire *umpire, const Entry *entry);

// For the pending step; or NULL.
const Entry *prepared_entry(const Umpire *umpire, const char *key);

// Plays on for as long as the answers last. `reply` gains the cause if one no longer fits.
void umpire_play_prepared(Umpire *umpire, Text *reply);
