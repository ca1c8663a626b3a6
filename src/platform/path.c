#include "platform/path.h"

#include "platform/disk.h"

PathKind path_kind(const char *path) {
    DiskEntry entry;
    return disk_find(path, &entry) ? entry.kind : PATH_MISSING;
}

const char *path_beside(const char *path, const char *name, Arena *arena) {
    int folder_length = path_is_absolute(name) ? 0 : (int)(path_name(path) - path);
    return arena_format(arena, "%.*s%s", folder_length, path, name);
}

bool paths_lead_to_one_file(const char *one, const char *other) {
    DiskEntry first;
    DiskEntry second;
    return disk_find(one, &first) && disk_find(other, &second) && disk_is_same(first, second);
}
