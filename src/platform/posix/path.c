#include "platform/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

PathKind path_own_kind(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode) ? PATH_OTHER : path_kind(path);
}

bool path_is_readable(const char *path) {
    return access(path, R_OK) == 0;
}

bool path_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

bool path_names_match(const char *one, const char *other) {
    return strcmp(one, other) == 0;
}

bool path_is_plain_name(const char *name) {
    return !strchr(name, '/');
}

bool path_is_absolute(const char *path) {
    return *path == '/';
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_as_folder(const char *path, Arena *arena) {
    return arena_format(arena, "%s%s", path, *path_name(path) ? "/" : "");
}

const char *path_of_user_data(Arena *arena) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    return data && *data == '/' ? arena_format(arena, "%s/sandtable/", data)
           : home && *home      ? arena_format(arena, "%s/.local/share/sandtable/", home)
                                : "./";
}

bool path_make_folders(const char *path) {
    Arena arena = {0};
    bool made = true;
    for (const char *slash = strchr(path + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        made = mkdir(arena_substring(&arena, path, (size_t)(slash - path)), 0700) == 0 ||
               errno == EEXIST;
    }
    arena_free(&arena);
    return made;
}

void path_remove(const char *path) {
    unlink(path);
}

FileEntries path_list_files(const char *folder, Arena *arena) {
    FileEntries entries = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *found; listing && (found = readdir(listing));) {
        struct stat status;
        if (fstatat(dirfd(listing), found->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
            S_ISREG(status.st_mode)) {
            LIST_ADD(arena, entries,
                     (FileEntry){arena_string(arena, found->d_name), status.st_mtime});
        }
    }
    if (listing) {
        closedir(listing);
    }
    return entries;
}

static Lock take_lock(int handle, int how) {
    if (handle >= 0 && flock(handle, how) != 0) {
        int cause = errno;
        close(handle);
        errno = cause;
        handle = -1;
    }
    return (Lock){handle >= 0, handle};
}

Lock lock_file(const char *path) {
    return take_lock(open(path, O_RDWR | O_CLOEXEC), LOCK_EX | LOCK_NB);
}

Lock lock_folder(const char *path) {
    return take_lock(open(path, O_RDONLY | O_CLOEXEC), LOCK_EX);
}

void lock_release(Lock lock) {
    if (lock.held) {
        close((int)lock.handle);
    }
}
