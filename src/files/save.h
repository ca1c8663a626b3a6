// A journal in a SQLite file. docs/saves.md describes the format.
#pragma once

#include "files/journal.h"

#define SAVE_SUFFIX ".sandtable"

typedef struct Save Save;

// Whether the file begins as any SQLite database does.
bool save_is_database(const char *path);

// Each returns NULL after a fault.

// Writes the whole journal. It never overwrites a file.
Save *save_create(const char *path, const Journal *journal, Faults *faults);

// Fills the journal, checking every value. Only one program at a time may open a save to write.
Save *save_open(const char *path, bool to_write, Journal *journal, Faults *faults);

// Fills another journal from a save that is open.
bool save_reread(Save *save, Journal *journal, Faults *faults);

// In one transaction, brings the file up to date with a journal whose first `kept` steps it holds.
bool save_write(Save *save, const Journal *journal, int kept, Faults *faults);

// Gives the game another title, in the file and then in the journal.
bool save_retitle(Save *save, Journal *journal, const char *title, Faults *faults);

// A campaign's save may also hold one battle in progress. Close its Save before the campaign's.
Save *save_begin_battle(Save *campaign, const Journal *battle, Faults *faults);
Save *save_open_battle(Save *campaign, Journal *battle,
                       Faults *faults); // also NULL if there is none

// The campaign's next write drops the battle, so that its result comes back exactly once.
void save_end_battle(Save *campaign);

void save_close(Save *save);

// Adds the whole file, as it would be if it were closed now.
bool save_copy_bytes(Save *save, Text *out, Faults *faults);

// Removes a save, unless a program is playing it.
bool save_delete(const char *path, Faults *faults);

// Makes a new file of such bytes, whole or not at all.
bool save_put_bytes(const char *path, const Text *bytes, Faults *faults);
