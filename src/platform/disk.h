// What file.c asks of each system. After a failure, errno has the cause.
#pragma once

#include "platform/file.h"
#include "platform/path.h"

// A file or folder, however its path is spelled.
typedef struct DiskEntry {
    PathKind kind;
    uint64_t device, node;
} DiskEntry;

bool disk_find(const char *path, DiskEntry *entry);
bool disk_find_open(FILE *file, DiskEntry *entry);

static inline bool disk_is_same(DiskEntry one, DiskEntry other) {
    return one.device == other.device && one.node == other.node;
}

// Unlike realpath, it can end at a file that is yet to be made.
const char *disk_follow_links(const char *path, Arena *arena);

FILE *disk_open_to_read(const char *path);

// Whether what is there can only be added to: a pipe, a device, or a file that was handed to us
// open.
bool disk_is_stream(const char *path, DiskEntry entry);
FILE *disk_open_stream(const char *path);

// Makes a file. If it is to replace `old`, it takes that one's permissions.
FILE *disk_create(const char *path, const char *old, OutputMode mode);

bool disk_sync(FILE *file);

// Renames a closed file, so that the new name outlasts a power cut. Only OUTPUT_REPLACE replaces.
bool disk_put_in_place(const char *draft, const char *target, OutputMode mode);

// Has `tidy` called if the program is stopped from outside.
void disk_tidy_when_stopped(void (*tidy)(void));
