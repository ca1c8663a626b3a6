#include "platform/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static bool describe(const struct stat *status, DiskEntry *entry) {
    mode_t mode = status->st_mode;
    PathKind kind = S_ISREG(mode) ? PATH_FILE : S_ISDIR(mode) ? PATH_FOLDER : PATH_OTHER;
    *entry = (DiskEntry){kind, status->st_dev, status->st_ino};
    return true;
}

bool disk_find(const char *path, DiskEntry *entry) {
    struct stat status;
    return stat(path, &status) == 0 && describe(&status, entry);
}

bool disk_find_open(FILE *file, DiskEntry *entry) {
    struct stat status;
    return fstat(fileno(file), &status) == 0 && describe(&status, entry);
}

const char *disk_follow_links(const char *path, Arena *arena) {
    char target[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(path, target, sizeof target)) > 0; i++) {
        path = path_beside(path, arena_substring(arena, target, (size_t)length), arena);
    }
    return path;
}

FILE *disk_open_to_read(const char *path) {
    return fopen(path, "rb");
}

// Replacing a file that the shell has open for us would lose whatever else goes to it.
static int standard_stream_of(DiskEntry entry) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat status;
        DiskEntry own;
        if (fstat(stream, &status) == 0 && describe(&status, &own) && disk_is_same(own, entry)) {
            return stream;
        }
    }
    return NONE;
}

bool disk_is_stream(const char *path, DiskEntry entry) {
    return entry.kind != PATH_FILE || standard_stream_of(entry) != NONE ||
           strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

static FILE *writing_to(int descriptor) {
    return descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
}

FILE *disk_open_stream(const char *path) {
    DiskEntry entry;
    int standard = disk_find(path, &entry) ? standard_stream_of(entry) : NONE;
    fflush(NULL);
    return writing_to(standard != NONE ? dup(standard)
                                       : open(path, O_WRONLY | O_APPEND | O_CLOEXEC));
}

FILE *disk_create(const char *path, const char *old, OutputMode mode) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          old || mode == OUTPUT_NEW_PRIVATE ? 0600 : 0666);
    struct stat status;
    if (descriptor >= 0 && old && stat(old, &status) == 0) {
        // Only the superuser can keep the owner, and only a member the group.
        bool keeps_group = fchown(descriptor, status.st_uid, status.st_gid) == 0 ||
                           fchown(descriptor, (uid_t)-1, status.st_gid) == 0;
        fchmod(descriptor, status.st_mode & (keeps_group ? 0777 : 0707));
    }
    return writing_to(descriptor);
}

bool disk_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

// Unlike rename, link never replaces a file. Some memory sticks have no links.
static bool move(const char *draft, const char *target, OutputMode mode) {
    if (mode != OUTPUT_REPLACE) {
        if (link(draft, target) == 0) {
            unlink(draft);
            return true;
        }
        if (path_own_kind(target) != PATH_MISSING) {
            errno = EEXIST;
            return false;
        }
    }
    return rename(draft, target) == 0;
}

bool disk_put_in_place(const char *draft, const char *target, OutputMode mode) {
    if (!move(draft, target, mode)) {
        return false;
    }
    // The file is in place whether or not its folder can be synced.
    Arena arena = {0};
    int folder = open(path_beside(target, ".", &arena), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    arena_free(&arena);
    return true;
}

static void (*_Atomic tidy_up)(void);

static void tidy_and_stop(int number) {
    tidy_up();
    signal(number, SIG_DFL);
    raise(number);
}

void disk_tidy_when_stopped(void (*tidy)(void)) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    tidy_up = tidy;
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct sigaction action;
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            signal(stops[i], tidy_and_stop);
        }
    }
    // A file that may grow no larger is then an error to report, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
}
