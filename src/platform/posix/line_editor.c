#include "platform/line_editor.h"

#include <histedit.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { LINES_REMEMBERED = 500 };

struct LineEditor {
    EditLine *line;
    History *history;
    const char *prompt;
    Completer *complete;
    void *context;
};

static LineEditor *editor_of(EditLine *line) {
    LineEditor *editor = NULL;
    el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static const char *give_prompt(EditLine *line) {
    return editor_of(line)->prompt;
}

static unsigned char take_tab(EditLine *line, int key) {
    (void)key;
    const LineEditor *editor = editor_of(line);
    const LineInfo *info = el_line(line);
    Arena arena = {0};
    const char *typed =
        arena_substring(&arena, info->buffer, (size_t)(info->cursor - info->buffer));
    Completion completion = editor->complete(editor->context, typed, &arena);
    if (completion.whole) {
        el_deletestr(line, (int)mbstowcs(NULL, completion.typed, 0));
        el_insertstr(line, completion.whole);
    }
    arena_free(&arena);
    return completion.has_printed ? CC_REDISPLAY : completion.whole ? CC_REFRESH : CC_ERROR;
}

LineEditor *line_editor_open(Completer *complete, void *context) {
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    EditLine *line = el_init("sandtable", stdin, stdout, stderr);
    LineEditor *editor = memory_zeroed(1, sizeof *editor);
    *editor = (LineEditor){line, history_init(), "", complete, context};
    HistEvent event;
    history(editor->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(editor->history, &event, H_SETUNIQUE, 1);
    el_set(line, EL_CLIENTDATA, editor);
    el_set(line, EL_EDITOR, "emacs");
    el_set(line, EL_SIGNAL, 1);
    el_set(line, EL_PROMPT, give_prompt);
    el_set(line, EL_HIST, history, editor->history);
    el_set(line, EL_ADDFN, "complete", "Complete a command or a name", take_tab);
    el_set(line, EL_BIND, "^I", "complete", NULL);
    el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(line, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
    return editor;
}

void line_editor_close(LineEditor *editor) {
    el_end(editor->line);
    history_end(editor->history);
    free(editor);
}

bool line_editor_read(LineEditor *editor, const char *prompt, Text *line) {
    int count;
    editor->prompt = prompt;
    const char *typed = el_gets(editor->line, &count);
    if (typed) {
        text_add_bytes(line, typed, strcspn(typed, "\r\n"));
    }
    if (line->length > 0) {
        HistEvent event;
        history(editor->history, &event, H_ENTER, text_string(line));
    }
    return typed != NULL;
}

void line_editor_forget_history(LineEditor *editor) {
    HistEvent event;
    history(editor->history, &event, H_CLEAR);
}
