#include "platform/terminal.h"

#include "platform/windows/win32.h"

#include <io.h>
#include <signal.h>

// Unlike _isatty, this does not take NUL for a terminal.
bool terminal_is(FILE *stream) {
    DWORD mode;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps a handle as a number
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

TerminalSize terminal_size(void) {
    CONSOLE_SCREEN_BUFFER_INFO screen;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)) {
        return (TerminalSize){0};
    }
    SMALL_RECT window = screen.srWindow;
    return (TerminalSize){window.Right - window.Left + 1, window.Bottom - window.Top + 1};
}

static void (*_Atomic note_interrupt)(int signal);

static BOOL WINAPI interrupt(DWORD event) {
    if (event == CTRL_C_EVENT) {
        note_interrupt(SIGINT);
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
    }
    return event == CTRL_C_EVENT;
}

void terminal_catch_interrupts(void (*note)(int signal)) {
    note_interrupt = note;
    SetConsoleCtrlHandler(interrupt, true);
}

static HANDLE stop_is_asked;

static BOOL WINAPI ask_to_stop(DWORD event) {
    SetEvent(stop_is_asked);
    // When its window is closed, the program ends as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return true;
}

void terminal_hold_stops(bool holds) {
    stop_is_asked = stop_is_asked ? stop_is_asked : CreateEventW(NULL, false, false, NULL);
    SetConsoleCtrlHandler(ask_to_stop, holds);
}

void terminal_wait_for_stop(void) {
    WaitForSingleObject(stop_is_asked, INFINITE);
}
