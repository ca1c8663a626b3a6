// What the files of this folder offer each other.
#pragma once

#include "umpire/umpire.h"

// umpire.c

// Tries the journal's pending step with these throws. Returns why one does not fit, or NULL.
const char *umpire_attempt(Umpire *umpire, Answers throws);
void umpire_begin_step(Umpire *umpire, const Action *action, Player player, const char *reason);
bool umpire_save(Umpire *umpire, Faults *faults);

// news.c
void news_add_step(Umpire *umpire, const Step *step, int events_told);
void news_add_note(Umpire *umpire, const char *text);
void news_recap(Umpire *umpire);

// undo.c
bool umpire_undo(Umpire *umpire, const char *argument, Text *reply);
bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply);
bool umpire_redo(Umpire *umpire, const char *argument, Text *reply);
