// The folder where games and scenarios are kept.
#pragma once

#include "platform/file.h"
#include "platform/path.h"

// Makes the folder, or with NULL the one in the user's data folder, and returns its path with a
// slash at the end. NULL after a fault.
const char *folder_make(const char *path, Arena *arena, Faults *faults);

// A file name that is not yet taken there, such as "raid-2026-03-01-2.sandtable". Hold lock_folder
// until the file is made, so that no other program picks the same.
const char *folder_fresh_name(const char *folder, const char *stem, const char *suffix,
                              Arena *arena);

// Whether this is the bare name of a file that is not hidden, and so cannot lead out of a folder.
bool folder_admits(const char *name, const char *suffix);

// The plain files that it admits, the newest first.
Strings folder_list(const char *folder, const char *suffix, Arena *arena);
