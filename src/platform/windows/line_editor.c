// The console edits lines and keeps their history by itself. It does not complete them.
#include "platform/line_editor.h"

#include "platform/windows/win32.h"

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

enum { LONGEST_LINE = 4096, CTRL_Z = 26, HANDLER_MS = 100 };

struct LineEditor {
    HANDLE input;
};

LineEditor *line_editor_open(Completer *complete, void *context) {
    (void)complete, (void)context;
    LineEditor *editor = memory_zeroed(1, sizeof *editor);
    editor->input = GetStdHandle(STD_INPUT_HANDLE);
    return editor;
}

void line_editor_close(LineEditor *editor) {
    free(editor);
}

bool line_editor_read(LineEditor *editor, const char *prompt, Text *line) {
    fputs(prompt, stdout);
    fflush(stdout);
    wchar_t typed[LONGEST_LINE + 1] = {0};
    DWORD count = 0;
    if (!ReadConsoleW(editor->input, typed, LONGEST_LINE, &count, NULL) || count == 0) {
        Sleep(HANDLER_MS); // Ctrl-C ends the read before its handler has run
        return false;
    }
    Arena arena = {0};
    typed[wcscspn(typed, L"\r\n")] = L'\0';
    text_add(line, "%s", win32_utf8(typed, &arena));
    arena_free(&arena);
    return typed[0] != CTRL_Z;
}

// The console drops what no longer fits.
void line_editor_forget_history(LineEditor *editor) {
    (void)editor;
    CONSOLE_HISTORY_INFO usual = {sizeof usual};
    if (GetConsoleHistoryInfo(&usual)) {
        CONSOLE_HISTORY_INFO none = usual;
        none.HistoryBufferSize = 0;
        SetConsoleHistoryInfo(&none);
        SetConsoleHistoryInfo(&usual);
    }
}
