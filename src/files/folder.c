#include "files/folder.h"

#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 200, LONGEST_STEM = 100 };

const char *folder_make(const char *path, Arena *arena, Faults *faults) {
    const char *folder = path && *path ? path_as_folder(path, arena) : path_of_user_data(arena);
    if (!path_make_folders(folder)) {
        fault_of_system(faults, folder, "cannot make the folder for saves: %s", strerror(errno));
        return NULL;
    }
    return folder;
}

const char *folder_fresh_name(const char *folder, const char *stem, const char *suffix,
                              Arena *arena) {
    Spelling date = system_date();
    stem = strlen(stem) <= LONGEST_STEM && folder_admits(stem, "") ? stem : "game";
    for (int number = 1;; number++) {
        const char *name = arena_format(arena, "%s-%s-%d%s", stem, date.text, number, suffix);
        if (path_own_kind(arena_format(arena, "%s%s", folder, name)) == PATH_MISSING) {
            return name;
        }
    }
}

bool folder_admits(const char *name, const char *suffix) {
    size_t length = strlen(name);
    return length > strlen(suffix) && length <= LONGEST_NAME && *name != '.' &&
           !strpbrk(name, "/\\\t\r\n") && path_is_plain_name(name) && word_is_printable(name) &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

static int newest_first(const void *one, const void *other) {
    const FileEntry *a = one;
    const FileEntry *b = other;
    return a->changed != b->changed ? (a->changed < b->changed ? 1 : -1) : strcmp(b->name, a->name);
}

Strings folder_list(const char *folder, const char *suffix, Arena *arena) {
    FileEntries entries = path_list_files(folder, arena);
    if (entries.count > 1) {
        qsort(entries.at, (size_t)entries.count, sizeof(FileEntry), newest_first);
    }
    Strings names = {0};
    EACH (entry, entries) {
        if (folder_admits(entry->name, suffix)) {
            LIST_ADD(arena, names, entry->name);
        }
    }
    return names;
}
