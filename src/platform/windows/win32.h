// Between the program's UTF-8 and errno, and Windows' UTF-16 and error codes.
#pragma once

#include "base/memory.h"

#include <winsock2.h>

#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

wchar_t *win32_wide(const char *text, Arena *arena);
char *win32_utf8(const wchar_t *text, Arena *arena);

// Returns `went_well`. If not, it sets errno from the last error.
bool win32_check(bool went_well);

// Opens a file, folder or device that is there, and leaves others free to use it. NULL with errno
// set.
HANDLE win32_open(const char *path, DWORD access);
