#include "platform/system.h"

#include "platform/windows/win32.h"

#include <bcrypt.h>
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>

// The console belongs to whoever started us, and gets its settings back.
static struct {
    UINT input_page, output_page;
    DWORD mode;
} console;

static void restore_console(void) {
    fflush(stdout);
    SetConsoleCP(console.input_page);
    SetConsoleOutputCP(console.output_page);
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), console.mode);
}

static BOOL WINAPI restore_console_and_stop(DWORD event) {
    (void)event;
    restore_console();
    return false;
}

static void take_console(void) {
    HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    console.input_page = GetConsoleCP();
    console.output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    if (GetConsoleMode(output, &console.mode)) {
        SetConsoleMode(output, console.mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_console_and_stop, true);
}

CommandLine system_start(int count, char **words) {
    static Arena arena;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    words = ARENA_NEW(&arena, char *, count + 1);
    for (int i = 0; i < count; i++) {
        words[i] = win32_utf8(wide[i], &arena);
    }
    LocalFree(wide);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // With no buffer, printf would hand the console a character a byte at a time.
    setvbuf(stdout, NULL, _IOFBF, 1 << 14);
    take_console();
    return (CommandLine){count, words, .is_for_double_click = true};
}

int system_cores(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

int64_t system_seconds(void) {
    return (int64_t)(GetTickCount64() / 1000);
}

Spelling system_date(void) {
    Spelling date;
    SYSTEMTIME now;
    GetLocalTime(&now);
    snprintf(date.text, sizeof date.text, "%04d-%02d-%02d", now.wYear, now.wMonth, now.wDay);
    return date;
}

bool system_random(void *bytes, size_t size) {
    return BCRYPT_SUCCESS(
        BCryptGenRandom(NULL, bytes, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}

bool system_open_in_browser(const char *address) {
    enum { LAST_ERROR_CODE = 32 };
    return (intptr_t)ShellExecuteA(NULL, "open", address, NULL, NULL, SW_SHOWNORMAL) >
           LAST_ERROR_CODE;
}
