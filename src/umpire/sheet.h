// At a real table, all that can be asked at once: the facts of an action, or a stage of its dice.
#pragma once

#include "umpire/entries.h"

// It begins with the question that is waiting. It is empty if there is none, or if there is a map.
// Later questions follow from the proposals, so a sheet may grow as it is filled in.
Entries umpire_sheet(const Umpire *umpire, Proposals proposals, Arena *arena);

// A trial that comes to this entry of that sheet.
Trial sheet_trial_for(const Umpire *umpire, Proposals proposals, const Entry *entry, Arena *arena);

// As umpire_hear, where the line answers the sheet's first question, and the proposals are its
// answers.
Reply umpire_hear_sheet(Umpire *umpire, Speaker speaker, const char *line, Proposals proposals,
                        Arena *arena, Faults *faults);
