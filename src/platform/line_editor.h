// Lines typed at a terminal, with editing and history.
#pragma once

#include "base/text.h"

// What Tab does: it puts `whole` in place of `typed`, which ends at the cursor.
typedef struct Completion {
    const char *typed, *whole; // NULL if there is nothing to put
    bool has_printed;
} Completion;
typedef Completion Completer(void *context, const char *before_cursor, Arena *arena);

typedef struct LineEditor LineEditor;

LineEditor *line_editor_open(Completer *complete, void *context);
void line_editor_close(LineEditor *editor);

// Adds a line, without its ending. False when the input has ended or is interrupted.
bool line_editor_read(LineEditor *editor, const char *prompt, Text *line);

void line_editor_forget_history(LineEditor *editor);
