#include "files/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LONGEST_NAME = 200, LONGEST_STEM = 100 };

static bool make_folders(char *path) {
    bool made = true;
    for (char *slash = strchr(path + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(path, 0700) == 0 || errno == EEXIST;
        *slash = '/';
    }
    return made;
}

const char *folder_make(const char *path, Arena *arena, Faults *faults) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char *folder = path && *path
                       ? arena_format(arena, "%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/")
                   : data && *data == '/' ? arena_format(arena, "%s/sandtable/", data)
                   : home && *home        ? arena_format(arena, "%s/.local/share/sandtable/", home)
                                          : arena_string(arena, "./");
    if (!make_folders(folder)) {
        fault_of_system(faults, folder, "cannot make the folder for saves: %s", strerror(errno));
        return NULL;
    }
    return folder;
}

const char *folder_fresh_name(const char *folder, const char *stem, const char *suffix,
                              Arena *arena) {
    char date[32];
    time_t now = time(NULL);
    struct tm local;
    strftime(date, sizeof date, "%Y-%m-%d", localtime_r(&now, &local));
    stem = strlen(stem) <= LONGEST_STEM && folder_admits(stem, "") ? stem : "game";
    for (int number = 1;; number++) {
        const char *name = arena_format(arena, "%s-%s-%d%s", stem, date, number, suffix);
        if (access(arena_format(arena, "%s%s", folder, name), F_OK) != 0) {
            return name;
        }
    }
}

bool folder_admits(const char *name, const char *suffix) {
    size_t length = strlen(name);
    return length > strlen(suffix) && length <= LONGEST_NAME && *name != '.' &&
           !strpbrk(name, "/\\\t\r\n") && word_is_printable(name) &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

typedef struct Entry {
    const char *name;
    time_t changed;
} Entry;

static int newest_first(const void *one, const void *other) {
    const Entry *a = one;
    const Entry *b = other;
    return a->changed != b->changed ? (a->changed < b->changed ? 1 : -1) : strcmp(b->name, a->name);
}

Strings folder_list(const char *folder, const char *suffix, Arena *arena) {
    LIST(Entry) entries = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *found; listing && (found = readdir(listing));) {
        struct stat status;
        if (folder_admits(found->d_name, suffix) &&
            lstat(arena_format(arena, "%s%s", folder, found->d_name), &status) == 0 &&
            S_ISREG(status.st_mode)) {
            LIST_ADD(arena, entries, (Entry){arena_string(arena, found->d_name), status.st_mtime});
        }
    }
    if (listing) {
        closedir(listing);
    }
    if (entries.count > 1) {
        qsort(entries.at, (size_t)entries.count, sizeof(Entry), newest_first);
    }
    Strings names = {0};
    EACH (entry, entries) {
        LIST_ADD(arena, names, entry->name);
    }
    return names;
}

bool file_read(const char *path, size_t largest, Text *out, Faults *faults) {
    Origin origin = {.file = path};
    FILE *file = fopen(path, "rb");
    if (!file) {
        return fault_at(faults, origin, "it cannot be read: %s", strerror(errno));
    }
    char block[1 << 16];
    size_t total = 0;
    for (size_t size; total <= largest && (size = fread(block, 1, sizeof block, file)) > 0;
         total += size) {
        text_add_bytes(out, block, size);
    }
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (total > largest) {
        return fault_at(faults, origin, "it is larger than the limit of %zu MB", largest >> 20);
    }
    return !failure || fault_at(faults, origin, "it cannot be read: %s", strerror(failure));
}

bool file_write(const char *path, const char *bytes, size_t size, Faults *faults) {
    Arena arena = {0};
    char *draft = arena_format(&arena, "%s.XXXXXX", path);
    int descriptor = mkstemp(draft);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    bool written =
        file && fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(descriptor) == 0;
    written = file && fclose(file) == 0 && written && rename(draft, path) == 0;
    if (!written) {
        fault_of_system(faults, path, "it cannot be written: %s", strerror(errno));
    }
    if (!written && descriptor >= 0) {
        unlink(draft);
    }
    arena_free(&arena);
    return written;
}
