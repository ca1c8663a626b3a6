// Who may know what of a game's record. Each event then passes through event_for.
#pragma once

#include "files/journal.h"

// Works out `noticed` for a step that has just led to this play's state.
void step_mark_noticed(Step *step, const Play *after);

// The same for every step of a journal that has been read from a save.
void journal_mark_noticed(Journal *journal, void *memo);

// Whether these viewers can tell that the step was taken.
bool step_is_noticed(const Step *step, Audience viewers);

// The actions that these viewers know of among the first so many steps. It is their `step`.
int journal_actions_noticed(const Journal *journal, int steps, Audience viewers);

// The step that was the last of so many actions that they know of; 0 for none.
int journal_step_noticed_as(const Journal *journal, int actions, Audience viewers);

// Who may read what this side says or is told in private.
Audience audience_of_side(const Game *game, int side);

// Who may read a step's command. `people` are the sides that people play.
Audience audience_of_command(const Game *game, const Step *step, Audience people);

// As much as these viewers may read of the reason that a computer player gave for it, or NULL.
const char *reason_for(const Game *game, const Step *step, Audience viewers, Arena *arena);

// A note as these viewers are told it.
const char *note_for(const Game *game, const Note *note, Audience viewers);
