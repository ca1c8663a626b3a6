// Paths, folders and locks.
#pragma once

#include "base/words.h"

typedef enum PathKind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_OTHER, // a pipe or a device
} PathKind;

// What the path leads to, through any links.
PathKind path_kind(const char *path);

// The same, but a link is PATH_OTHER.
PathKind path_own_kind(const char *path);

// If not, errno has the cause.
bool path_is_readable(const char *path);
bool path_is_writable(const char *path);

// Whether this can be the name of a file, with no folder, drive or device in it.
bool path_is_plain_name(const char *name);

// Whether two names in one folder are one file.
bool path_names_match(const char *one, const char *other);

// Whether both are there, and are the same file, however they are spelled.
bool paths_lead_to_one_file(const char *one, const char *other);

// Whether it leads to the same place from any folder.
bool path_is_absolute(const char *path);

// The part after the last folder.
const char *path_name(const char *path);

// Where `name` leads from the folder that holds `path`.
const char *path_beside(const char *path, const char *name, Arena *arena);

// The path with a separator at the end.
const char *path_as_folder(const char *path, Arena *arena);

// Where the user's games are kept, with a separator at the end.
const char *path_of_user_data(Arena *arena);

// Makes every folder that ends in a separator. On failure errno has the cause.
bool path_make_folders(const char *path);

// Removes a file, if it can. A signal's handler may call it.
void path_remove(const char *path);

typedef struct FileEntry {
    const char *name;
    int64_t changed; // in seconds
} FileEntry;
typedef LIST(FileEntry) FileEntries;

// The plain files in a folder, whose path ends in a separator.
FileEntries path_list_files(const char *folder, Arena *arena);

// A lock lasts until it is released or the program ends. A zeroed Lock is not held.
typedef struct Lock {
    bool held;
    intptr_t handle;
} Lock;

// For a file that is to be written. It does not wait, and errno is EWOULDBLOCK if another has it.
Lock lock_file(const char *path);

// Waits for any other holder. A system that cannot lock a folder gives a Lock that is not held.
Lock lock_folder(const char *path);

void lock_release(Lock lock);
