#include "platform/file.h"

#include "platform/path.h"
#include "platform/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

// A file however its path is spelled. One that is yet to be made is a name within its folder.
typedef struct Identity {
    dev_t device;
    ino_t node;
    const char *name;
} Identity;

typedef struct Used {
    Identity identity;
    const char *path, *verb;
} Used;

static _Thread_local struct {
    bool is_begun;
    Arena arena;
    LIST(Used) used;
} run;

struct Output {
    Arena arena;
    const char *path, *target; // as given, and with links followed
    const char *draft;         // written first, beside the target; NULL for a pipe or a device
    OutputMode mode;
    FILE *file;
    int failure; // the first errno
    Output *next;
};

// A run's open outputs, for the signal handler.
static Output *_Atomic unfinished;

static void remove_drafts_and_stop(int number) {
    for (const Output *output = unfinished; output; output = output->next) {
        unlink(output->draft);
    }
    signal(number, SIG_DFL);
    raise(number);
}

void files_begin_run(void) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        struct sigaction action;
        if (sigaction(stops[i], NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
            signal(stops[i], remove_drafts_and_stop);
        }
    }
    // A file that may grow no larger is then an error to report, as a full disk is.
    signal(SIGXFSZ, SIG_IGN);
    run.is_begun = true;
}

void files_end_run(void) {
    arena_free(&run.arena);
    memset(&run, 0, sizeof run);
}

static void note_use(const struct stat *status, const char *name, const char *path,
                     const char *verb) {
    if (run.is_begun) {
        Identity identity = {status->st_dev, status->st_ino, arena_string(&run.arena, name)};
        LIST_ADD(&run.arena, run.used, (Used){identity, word_tidy(&run.arena, path), verb});
    }
}

FILE *input_open(const char *path, Faults *faults) {
    FILE *file = fopen(path, "rb");
    struct stat status;
    if (!file) {
        fault_at(faults, (Origin){.file = path}, "cannot be opened: %s", strerror(errno));
    } else if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        note_use(&status, "", path, "reads");
    }
    return file;
}

bool file_read(const char *path, size_t largest, Text *out, Faults *faults) {
    Origin origin = {.file = path};
    FILE *file = input_open(path, faults);
    if (!file) {
        return false;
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

static const char *folder_of(const char *path, Arena *arena) {
    return path_beside(path, ".", arena);
}

// Unlike realpath, it can end at a file that is yet to be made.
static const char *follow_links(const char *path, Arena *arena) {
    char target[PATH_MAX];
    ssize_t length;
    for (int i = 0; i < MOST_LINKS && (length = readlink(path, target, sizeof target)) > 0; i++) {
        path = path_beside(path, arena_substring(arena, target, (size_t)length), arena);
    }
    return path;
}

// `old` is the file that is there, or NULL.
static bool claim(Output *output, const struct stat *old, Faults *faults) {
    struct stat status = old ? *old : (struct stat){0};
    const char *name = old ? "" : path_name(output->target);
    if (!old && stat(folder_of(output->target, &output->arena), &status) != 0) {
        return true; // making it will fail, with the cause
    }
    EACH (used, run.used) {
        if (used->identity.device == status.st_dev && used->identity.node == status.st_ino &&
            strcmp(used->identity.name, name) == 0) {
            return fault_at(faults, (Origin){.file = output->path},
                            "this run already %s that file, as '%s'; choose another name",
                            used->verb, used->path);
        }
    }
    note_use(&status, name, output->path, "writes");
    return true;
}

// Replacing a file that the shell has open for us would lose whatever else goes to it.
static int standard_stream_of(const struct stat *status) {
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat own;
        if (fstat(stream, &own) == 0 && own.st_dev == status->st_dev &&
            own.st_ino == status->st_ino) {
            return stream;
        }
    }
    return NONE;
}

// Each returns a descriptor, or -1 with errno set.

static int open_draft(Output *output, const struct stat *old) {
    uint64_t tag = 0;
    if (!*path_name(output->target) || strlen(path_name(output->target)) > NAME_MAX) {
        errno = *path_name(output->target) ? ENAMETOOLONG : ENOENT;
        return -1;
    }
    if ((old && access(output->target, W_OK) != 0) || !system_random(&tag, sizeof tag)) {
        return -1;
    }
    const char *name =
        arena_format(&output->arena, ".sandtable-%llx.part", (unsigned long long)tag);
    output->draft = path_beside(output->target, name, &output->arena);
    if (run.is_begun) {
        output->next = unfinished;
        unfinished = output;
    }
    int descriptor = open(output->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                          old || output->mode == OUTPUT_NEW_PRIVATE ? 0600 : 0666);
    if (descriptor >= 0 && old) {
        // Only the superuser can keep the owner, and only a member the group.
        bool keeps_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
        fchmod(descriptor, old->st_mode & (keeps_group ? 0777 : 0707));
    }
    return descriptor;
}

static int open_target(Output *output, const struct stat *old) {
    int stream = old ? standard_stream_of(old) : NONE;
    if (stream != NONE) {
        fflush(NULL);
        return dup(stream);
    }
    bool is_handed_open = strncmp(output->path, "/dev/fd/", strlen("/dev/fd/")) == 0;
    return old && (is_handed_open || !S_ISREG(old->st_mode))
               ? open(output->path, O_WRONLY | O_APPEND | O_CLOEXEC)
               : open_draft(output, old);
}

static bool refuse(const Output *output, int cause, Faults *faults) {
    if (cause == EEXIST) {
        return fault_at(faults, (Origin){.file = output->path},
                        "the file already exists, and is never overwritten; choose another name");
    }
    bool is_folder_at_fault = output->draft && !output->file && cause == EACCES;
    return fault_of_system(faults, output->path, "%s cannot be written: %s",
                           is_folder_at_fault ? "its folder" : "it", strerror(cause));
}

Output *output_open(const char *path, OutputMode mode, Faults *faults) {
    Output *output = memory_zeroed(1, sizeof *output);
    output->path = arena_string(&output->arena, path);
    output->target = follow_links(output->path, &output->arena);
    output->mode = mode;
    struct stat status;
    const struct stat *old = stat(path, &status) == 0 ? &status : NULL;
    if (!old && errno != ENOENT) {
        refuse(output, errno, faults);
    } else if (mode != OUTPUT_REPLACE && path_own_kind(path) != PATH_MISSING) {
        refuse(output, EEXIST, faults);
    } else if ((old && !S_ISREG(old->st_mode)) || claim(output, old, faults)) {
        int descriptor = open_target(output, old);
        output->file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
        if (output->file) {
            return output;
        }
        refuse(output, errno, faults);
    }
    output_abandon(output);
    return NULL;
}

static void note_result(Output *output, bool went_well) {
    output->failure = output->failure || went_well ? output->failure : errno;
}

void output_write(Output *output, const char *bytes, size_t size) {
    note_result(output, size == 0 || fwrite(bytes, 1, size, output->file) == size);
}

// Unlike rename, link never replaces a file. Some memory sticks have no links.
static bool put_in_place(const Output *output) {
    if (output->mode != OUTPUT_REPLACE) {
        if (link(output->draft, output->target) == 0) {
            return true;
        }
        if (path_own_kind(output->target) != PATH_MISSING) {
            errno = EEXIST;
            return false;
        }
    }
    return rename(output->draft, output->target) == 0;
}

// So that the new name outlasts a power cut. The file is in place whether or not this works.
static void sync_folder(Output *output) {
    int folder = open(folder_of(output->target, &output->arena), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool output_close(Output *output, Faults *faults) {
    if (!output) {
        return false;
    }
    note_result(output, fflush(output->file) == 0);
    if (output->draft && !output->failure) {
        note_result(output, fsync(fileno(output->file)) == 0 && put_in_place(output));
        unlink(output->draft);
        sync_folder(output);
    }
    bool written = !output->failure || refuse(output, output->failure, faults);
    output_abandon(output);
    return written;
}

void output_abandon(Output *output) {
    if (!output) {
        return;
    }
    if (output->file) {
        fclose(output->file);
    }
    if (output->draft) {
        unlink(output->draft);
    }
    if (run.is_begun && unfinished == output) {
        unfinished = output->next;
    }
    for (Output *other = run.is_begun ? unfinished : NULL; other; other = other->next) {
        other->next = other->next == output ? output->next : other->next;
    }
    arena_free(&output->arena);
    free(output);
}

bool file_write_as(const char *path, OutputMode mode, const char *bytes, size_t size,
                   Faults *faults) {
    Output *output = output_open(path, mode, faults);
    if (output) {
        output_write(output, bytes, size);
    }
    return output_close(output, faults);
}
