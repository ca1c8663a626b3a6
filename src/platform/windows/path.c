#include "platform/disk.h"
#include "platform/windows/win32.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char SEPARATORS[] = "\\/";

// A lock here keeps others from reading what it covers, so it covers a byte far past any file's
// end.
enum { LOCKED_BYTE_HIGH = 0x7FFF };

// A file that is kept in the cloud is a reparse point too, but no link.
static bool is_link(const WIN32_FIND_DATAW *found) {
    return found->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT &&
           IsReparseTagNameSurrogate(found->dwReserved0);
}

PathKind path_own_kind(const char *path) {
    Arena arena = {0};
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(win32_wide(path, &arena), &found);
    arena_free(&arena);
    bool is_there = listing != INVALID_HANDLE_VALUE && FindClose(listing);
    return is_there && is_link(&found) ? PATH_OTHER : path_kind(path);
}

static bool allows(const char *path, DWORD access) {
    HANDLE handle = win32_open(path, access);
    return handle && CloseHandle(handle);
}

bool path_is_readable(const char *path) {
    return allows(path, GENERIC_READ);
}

bool path_is_writable(const char *path) {
    return allows(path, GENERIC_WRITE);
}

bool path_names_match(const char *one, const char *other) {
    Arena arena = {0};
    int order =
        CompareStringOrdinal(win32_wide(one, &arena), -1, win32_wide(other, &arena), -1, true);
    arena_free(&arena);
    return order == CSTR_EQUAL;
}

// A device has its name in every folder, whatever follows a dot.
bool path_is_plain_name(const char *name) {
    static const char *const DEVICES[] = {"CON", "PRN", "AUX", "NUL", "COM", "LPT"};
    for (int i = 0; i < COUNT_OF(DEVICES); i++) {
        bool is_numbered = i >= 4;
        if (_strnicmp(name, DEVICES[i], 3) == 0 &&
            (!is_numbered || isdigit((unsigned char)name[3])) &&
            strcspn(name, ".") == 3U + is_numbered) {
            return false;
        }
    }
    return !strpbrk(name, "\\/:*?\"<>|");
}

static int drive_length(const char *path) {
    return isalpha((unsigned char)path[0]) && path[1] == ':' ? 2 : 0;
}

bool path_is_absolute(const char *path) {
    return drive_length(path) > 0 || strspn(path, SEPARATORS) > 0;
}

const char *path_name(const char *path) {
    path += drive_length(path);
    for (const char *separator; (separator = strpbrk(path, SEPARATORS));) {
        path = separator + 1;
    }
    return path;
}

const char *path_as_folder(const char *path, Arena *arena) {
    return arena_format(arena, "%s%s", path, *path_name(path) ? "\\" : "");
}

const char *path_of_user_data(Arena *arena) {
    const wchar_t *data = _wgetenv(L"LOCALAPPDATA");
    return data && *data ? arena_format(arena, "%s\\Sandtable\\", win32_utf8(data, arena)) : ".\\";
}

// A drive or a server's share cannot be made, so only the last folder tells how it went.
bool path_make_folders(const char *path) {
    Arena arena = {0};
    bool made = true;
    for (const char *end = strpbrk(path, SEPARATORS); end; end = strpbrk(end + 1, SEPARATORS)) {
        const char *folder = arena_substring(&arena, path, (size_t)(end + 1 - path));
        made = path_kind(folder) == PATH_FOLDER ||
               win32_check(CreateDirectoryW(win32_wide(folder, &arena), NULL)) || errno == EEXIST;
    }
    arena_free(&arena);
    return made;
}

void path_remove(const char *path) {
    Arena arena = {0};
    DeleteFileW(win32_wide(path, &arena));
    arena_free(&arena);
}

static int64_t seconds_of(FILETIME time) {
    static const int64_t TICKS_IN_A_SECOND = 10000000, FROM_1601_TO_1970 = 11644473600;
    int64_t ticks = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return ticks / TICKS_IN_A_SECOND - FROM_1601_TO_1970;
}

FileEntries path_list_files(const char *folder, Arena *arena) {
    FileEntries entries = {0};
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(win32_wide(arena_format(arena, "%s*", folder), arena), &found);
    if (listing == INVALID_HANDLE_VALUE) {
        return entries;
    }
    do {
        if (!(found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) && !is_link(&found)) {
            LIST_ADD(
                arena, entries,
                (FileEntry){win32_utf8(found.cFileName, arena), seconds_of(found.ftLastWriteTime)});
        }
    } while (FindNextFileW(listing, &found));
    FindClose(listing);
    return entries;
}

Lock lock_file(const char *path) {
    HANDLE file = win32_open(path, GENERIC_READ | GENERIC_WRITE);
    OVERLAPPED place = {.OffsetHigh = LOCKED_BYTE_HIGH};
    DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    if (file && !win32_check(LockFileEx(file, how, 0, 1, 0, &place))) {
        CloseHandle(file);
        file = NULL;
    }
    return (Lock){file != NULL, (intptr_t)file};
}

// A folder cannot be locked, so this takes a mutex that is named after it.
Lock lock_folder(const char *path) {
    DiskEntry folder;
    if (!disk_find(path, &folder)) {
        return (Lock){0};
    }
    char name[64];
    snprintf(name, sizeof name, "Sandtable-%" PRIx64 "-%" PRIx64, folder.device, folder.node);
    HANDLE mutex = CreateMutexA(NULL, false, name);
    if (mutex) {
        WaitForSingleObject(mutex, INFINITE);
    }
    return (Lock){mutex != NULL, (intptr_t)mutex};
}

void lock_release(Lock lock) {
    HANDLE handle = (HANDLE)lock.handle; // NOLINT(performance-no-int-to-ptr): it began as one
    if (lock.held) {
        if (!ReleaseMutex(handle)) {
            UnlockFile(handle, 0, LOCKED_BYTE_HIGH, 1, 0);
        }
        CloseHandle(handle);
    }
}
