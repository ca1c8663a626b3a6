#include "platform/disk.h"

#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>

// A virus scanner may hold a file that has just been closed.
enum { MOST_TRIES = 20, PAUSE_MS = 25, LONGEST_PATH = 32768 };

static bool describe(HANDLE handle, DiskEntry *entry) {
    BY_HANDLE_FILE_INFORMATION facts;
    *entry = (DiskEntry){PATH_OTHER};
    if (GetFileType(handle) != FILE_TYPE_DISK) {
        return true;
    }
    if (!win32_check(GetFileInformationByHandle(handle, &facts))) {
        return false;
    }
    *entry = (DiskEntry){
        facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
        facts.dwVolumeSerialNumber, (uint64_t)facts.nFileIndexHigh << 32 | facts.nFileIndexLow};
    return true;
}

bool disk_find(const char *path, DiskEntry *entry) {
    HANDLE handle = win32_open(path, 0);
    bool found = handle && describe(handle, entry);
    if (handle) {
        CloseHandle(handle);
    }
    return found;
}

bool disk_find_open(FILE *file, DiskEntry *entry) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps a handle as a number
    return describe((HANDLE)_get_osfhandle(_fileno(file)), entry);
}

const char *disk_follow_links(const char *path, Arena *arena) {
    bool is_link = path_own_kind(path) == PATH_OTHER && path_kind(path) == PATH_FILE;
    HANDLE handle = is_link ? win32_open(path, 0) : NULL;
    if (handle) {
        wchar_t *target = ARENA_NEW(arena, wchar_t, LONGEST_PATH);
        if (GetFinalPathNameByHandleW(handle, target, LONGEST_PATH, 0) > 0) {
            path = win32_utf8(target, arena);
        }
        CloseHandle(handle);
    }
    return path;
}

static FILE *stream_of(HANDLE handle, const char *mode) {
    return handle ? _fdopen(_open_osfhandle((intptr_t)handle, _O_BINARY), mode) : NULL;
}

static FILE *open_unless_folder(const char *path, DWORD access, const char *mode) {
    if (path_kind(path) == PATH_FOLDER) {
        errno = EISDIR;
        return NULL;
    }
    return stream_of(win32_open(path, access), mode);
}

FILE *disk_open_to_read(const char *path) {
    return open_unless_folder(path, GENERIC_READ, "rb");
}

bool disk_is_stream(const char *path, DiskEntry entry) {
    (void)path;
    return entry.kind != PATH_FILE;
}

FILE *disk_open_stream(const char *path) {
    fflush(NULL);
    return open_unless_folder(path, GENERIC_WRITE, "wb");
}

// NULL, which gives a file its folder's, if they cannot be read.
static void *permissions_of(const char *path, Arena *arena) {
    const wchar_t *wide = win32_wide(path, arena);
    DWORD size = 0;
    GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    void *permissions = arena_zeroed(arena, size + 1, 1);
    return GetFileSecurityW(wide, DACL_SECURITY_INFORMATION, permissions, size, &size) ? permissions
                                                                                       : NULL;
}

// A new file is as private as its folder, and a user's own folders are private.
FILE *disk_create(const char *path, const char *old, OutputMode mode) {
    (void)mode;
    Arena arena = {0};
    SECURITY_ATTRIBUTES security = {sizeof security, old ? permissions_of(old, &arena) : NULL};
    HANDLE handle = CreateFileW(win32_wide(path, &arena), GENERIC_WRITE, SHARE_ALL, &security,
                                CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    FILE *file = win32_check(handle != INVALID_HANDLE_VALUE) ? stream_of(handle, "wb") : NULL;
    arena_free(&arena);
    return file;
}

bool disk_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool disk_put_in_place(const char *draft, const char *target, OutputMode mode) {
    Arena arena = {0};
    const wchar_t *from = win32_wide(draft, &arena);
    const wchar_t *to = win32_wide(target, &arena);
    DWORD how = MOVEFILE_WRITE_THROUGH | (mode == OUTPUT_REPLACE ? MOVEFILE_REPLACE_EXISTING : 0);
    bool moved = win32_check(MoveFileExW(from, to, how));
    for (int tries = 1; !moved && errno == EACCES && tries < MOST_TRIES; tries++) {
        Sleep(PAUSE_MS);
        moved = win32_check(MoveFileExW(from, to, how));
    }
    arena_free(&arena);
    return moved;
}

static void (*_Atomic tidy_up)(void);

// It runs after any handler that was added later, and only if that lets the program stop.
static BOOL WINAPI tidy_and_stop(DWORD event) {
    (void)event;
    tidy_up();
    return false;
}

void disk_tidy_when_stopped(void (*tidy)(void)) {
    tidy_up = tidy;
    SetConsoleCtrlHandler(tidy_and_stop, true);
}
