#include "cli/keyboard.h"

#include "game/action.h"

#include "cli/screen.h"
#include "platform/terminal.h"
#include "report/style.h"

#include <histedit.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINES_REMEMBERED = 500 };

struct Keyboard {
    EditLine *editor; // NULL if input is not from a terminal
    History *history;
    const char *prompt;
    Completions completions;
    Text line;
};

static atomic_int interruptions;

static void note_interruption(int signal) {
    (void)signal;
    interruptions++;
}

bool keyboard_is_interrupted(void) {
    return interruptions > 0;
}

int keyboard_interruptions(void) {
    return interruptions;
}

void keyboard_reset_interruptions(void) {
    interruptions = 0;
}

bool keyboard_is_terminal(const Keyboard *keyboard) {
    return keyboard->editor != NULL;
}

static Keyboard *keyboard_of(EditLine *editor) {
    Keyboard *keyboard = NULL;
    el_get(editor, EL_CLIENTDATA, &keyboard);
    return keyboard;
}

static const char *give_prompt(EditLine *editor) {
    return keyboard_of(editor)->prompt;
}

static Strings matches_of(Strings candidates, const char *start, Arena *arena) {
    Strings matches = {0};
    EACH (candidate, candidates) {
        if (strncasecmp(*candidate, start, strlen(start)) == 0) {
            LIST_ADD(arena, matches, *candidate);
        }
    }
    return matches;
}

static size_t shared_start(Strings matches) {
    size_t length = strlen(matches.at[0]);
    EACH (match, matches) {
        while (strncasecmp(*match, matches.at[0], length) != 0 ||
               (matches.at[0][length] & 0xC0) == 0x80) {
            length--;
        }
    }
    return length;
}

static void list_matches(Strings matches) {
    Text names = {0};
    Text lines = {0};
    EACH (match, matches) {
        text_separate(&names, ", ");
        text_add(&names, "%s", *match);
    }
    text_add(&lines, "\n");
    add_wrapped(&lines, text_string(&names), 2, 2, screen_width());
    screen_print(&lines);
    text_free(&names);
    text_free(&lines);
}

// A name may have spaces in it, so this completes the longest run of last words that begins one.
static unsigned char complete(EditLine *editor, int key) {
    (void)key;
    Completions completions = keyboard_of(editor)->completions;
    const LineInfo *info = el_line(editor);
    Arena arena = {0};
    const char *start =
        arena_substring(&arena, info->buffer, (size_t)(info->cursor - info->buffer));
    Strings matches =
        strchr(start, ' ') ? (Strings){0} : matches_of(completions.commands, start, &arena);
    while (matches.count == 0 && strchr(start, ' ')) {
        start = strchr(start, ' ') + 1;
        matches = matches_of(completions.arguments, start, &arena);
    }
    unsigned char outcome = matches.count == 0 ? CC_ERROR : CC_REFRESH;
    if (matches.count > 1 && shared_start(matches) == strlen(start)) {
        list_matches(matches);
        outcome = CC_REDISPLAY;
    } else if (matches.count > 0) {
        el_deletestr(editor, (int)mbstowcs(NULL, start, 0));
        el_insertstr(editor, arena_format(&arena, "%.*s%s", (int)shared_start(matches),
                                          matches.at[0], matches.count == 1 ? " " : ""));
    }
    arena_free(&arena);
    return outcome;
}

static void start_editor(Keyboard *keyboard) {
    if (!setlocale(LC_CTYPE, "") || MB_CUR_MAX == 1) {
        setlocale(LC_CTYPE, "C.UTF-8");
    }
    EditLine *editor = keyboard->editor = el_init("sandtable", stdin, stdout, stderr);
    HistEvent event;
    keyboard->history = history_init();
    history(keyboard->history, &event, H_SETSIZE, LINES_REMEMBERED);
    history(keyboard->history, &event, H_SETUNIQUE, 1);
    el_set(editor, EL_CLIENTDATA, keyboard);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT, give_prompt);
    el_set(editor, EL_HIST, history, keyboard->history);
    el_set(editor, EL_ADDFN, "complete", "Complete a command or a name", complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_set(editor, EL_BIND, "\033[3~", "ed-delete-next-char", NULL);
}

Keyboard *keyboard_open(bool with_editing) {
    Keyboard *keyboard = memory_zeroed(1, sizeof *keyboard);
    keyboard_reset_interruptions();
    terminal_catch_interrupts(note_interruption);
    if (with_editing && terminal_is(stdin) && terminal_is(stdout)) {
        start_editor(keyboard);
    }
    return keyboard;
}

void keyboard_close(Keyboard *keyboard) {
    if (keyboard->editor) {
        el_end(keyboard->editor);
        history_end(keyboard->history);
    }
    text_free(&keyboard->line);
    free(keyboard);
}

void keyboard_clear_screen(Keyboard *keyboard) {
    HistEvent event;
    history(keyboard->history, &event, H_CLEAR);
    fputs("\033[H\033[2J\033[3J", stdout);
}

static bool read_edited(Keyboard *keyboard) {
    int count;
    const char *line = el_gets(keyboard->editor, &count);
    if (line) {
        text_add_bytes(&keyboard->line, line, strcspn(line, "\r\n"));
    }
    if (keyboard->line.length > 0) {
        HistEvent event;
        history(keyboard->history, &event, H_ENTER, text_string(&keyboard->line));
    }
    return line != NULL;
}

// A null byte becomes a mark that no command accepts. Of an overlong line, just enough is kept for
// it to be refused.
static bool read_plain(Keyboard *keyboard) {
    int byte;
    while ((byte = getchar()) != EOF && byte != '\n') {
        if (keyboard->line.length <= LONGEST_LINE) {
            bool is_marked = byte == 0 || keyboard->line.length == LONGEST_LINE;
            text_add(&keyboard->line, "%c", is_marked ? '?' : byte);
        }
    }
    return byte != EOF || keyboard->line.length > 0;
}

const char *keyboard_read(Keyboard *keyboard, const char *prompt, Completions completions) {
    keyboard->prompt = prompt;
    keyboard->completions = completions;
    text_clear(&keyboard->line);
    bool read = !keyboard_is_interrupted() &&
                (keyboard->editor ? read_edited(keyboard) : read_plain(keyboard));
    return read && !keyboard_is_interrupted() ? text_string(&keyboard->line) : NULL;
}
