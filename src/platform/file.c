#include "platform/file.h"

#include "platform/disk.h"
#include "platform/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 255 };

// A file that is yet to be made is a name within its folder.
typedef struct Used {
    DiskEntry entry;
    const char *name;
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

// A run's open outputs, for when the program is stopped.
static Output *_Atomic unfinished;

static void remove_drafts(void) {
    for (const Output *output = unfinished; output; output = output->next) {
        path_remove(output->draft);
    }
}

void files_begin_run(void) {
    disk_tidy_when_stopped(remove_drafts);
    run.is_begun = true;
}

void files_end_run(void) {
    arena_free(&run.arena);
    memset(&run, 0, sizeof run);
}

static void note_use(DiskEntry entry, const char *name, const char *path, const char *verb) {
    if (run.is_begun) {
        Used used = {entry, arena_string(&run.arena, name), word_tidy(&run.arena, path), verb};
        LIST_ADD(&run.arena, run.used, used);
    }
}

FILE *input_open(const char *path, Faults *faults) {
    FILE *file = disk_open_to_read(path);
    DiskEntry entry;
    if (!file) {
        fault_at(faults, (Origin){.file = path}, "cannot be opened: %s", strerror(errno));
    } else if (disk_find_open(file, &entry) && entry.kind == PATH_FILE) {
        note_use(entry, "", path, "reads");
    }
    return file;
}

bool file_begins_with(const char *path, const char *bytes, size_t size) {
    // Reading from a pipe would use up what it holds.
    FILE *file = path_kind(path) == PATH_FILE ? disk_open_to_read(path) : NULL;
    if (!file) {
        return false;
    }
    size_t same = 0;
    while (same < size && getc(file) == (unsigned char)bytes[same]) {
        same++;
    }
    fclose(file);
    return same == size;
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

// `old` is the file that is there, or NULL.
static bool claim(Output *output, const DiskEntry *old, Faults *faults) {
    DiskEntry entry = old ? *old : (DiskEntry){0};
    const char *name = old ? "" : path_name(output->target);
    if (!old && !disk_find(path_beside(output->target, ".", &output->arena), &entry)) {
        return true; // making it will fail, with the cause
    }
    EACH (used, run.used) {
        if (disk_is_same(used->entry, entry) && path_names_match(used->name, name)) {
            return fault_at(faults, (Origin){.file = output->path},
                            "this run already %s that file, as '%s'; choose another name",
                            used->verb, used->path);
        }
    }
    note_use(entry, name, output->path, "writes");
    return true;
}

// NULL with errno set.
static FILE *open_draft(Output *output, bool replaces) {
    uint64_t tag = 0;
    size_t length = strlen(path_name(output->target));
    if (length == 0 || length > LONGEST_NAME) {
        errno = length == 0 ? ENOENT : ENAMETOOLONG;
        return NULL;
    }
    if ((replaces && !path_is_writable(output->target)) || !system_random(&tag, sizeof tag)) {
        return NULL;
    }
    const char *name =
        arena_format(&output->arena, ".sandtable-%llx.part", (unsigned long long)tag);
    output->draft = path_beside(output->target, name, &output->arena);
    if (run.is_begun) {
        output->next = unfinished;
        unfinished = output;
    }
    return disk_create(output->draft, replaces ? output->target : NULL, output->mode);
}

static bool refuse(const Output *output, int cause, Faults *faults) {
    if (cause == EEXIST) {
        return fault_at(faults, (Origin){.file = output->path},
                        "the file already exists, and is never overwritten; choose another name");
    }
    bool is_folder_at_fault = output->draft && !output->failure && cause == EACCES;
    return fault_of_system(faults, output->path, "%s cannot be written: %s",
                           is_folder_at_fault ? "its folder" : "it", strerror(cause));
}

Output *output_open(const char *path, OutputMode mode, Faults *faults) {
    Output *output = memory_zeroed(1, sizeof *output);
    output->path = arena_string(&output->arena, path);
    output->target = disk_follow_links(output->path, &output->arena);
    output->mode = mode;
    DiskEntry entry;
    const DiskEntry *old = disk_find(path, &entry) ? &entry : NULL;
    if (!old && errno != ENOENT) {
        refuse(output, errno, faults);
    } else if (mode != OUTPUT_REPLACE && path_own_kind(path) != PATH_MISSING) {
        refuse(output, EEXIST, faults);
    } else if ((old && old->kind != PATH_FILE) || claim(output, old, faults)) {
        output->file =
            old && disk_is_stream(path, *old) ? disk_open_stream(path) : open_draft(output, old);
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

bool output_close(Output *output, Faults *faults) {
    if (!output) {
        return false;
    }
    note_result(output, fflush(output->file) == 0 && (!output->draft || disk_sync(output->file)));
    note_result(output, fclose(output->file) == 0);
    output->file = NULL;
    if (output->draft && !output->failure) {
        note_result(output, disk_put_in_place(output->draft, output->target, output->mode));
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
        path_remove(output->draft);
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

bool file_delete(const char *path, Faults *faults) {
    path_remove(path);
    int cause = errno;
    return path_own_kind(path) == PATH_MISSING ||
           fault_of_system(faults, path, "it cannot be deleted: %s", strerror(cause));
}
