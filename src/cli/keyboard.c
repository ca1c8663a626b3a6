#include "cli/keyboard.h"

#include "cli/screen.h"
#include "game/action.h"
#include "platform/line_editor.h"
#include "platform/terminal.h"
#include "report/style.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct Keyboard {
    LineEditor *editor; // NULL if input is not from a terminal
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
static Completion complete(void *keyboard, const char *start, Arena *arena) {
    Completions completions = ((Keyboard *)keyboard)->completions;
    Strings matches =
        strchr(start, ' ') ? (Strings){0} : matches_of(completions.commands, start, arena);
    while (matches.count == 0 && strchr(start, ' ')) {
        start = strchr(start, ' ') + 1;
        matches = matches_of(completions.arguments, start, arena);
    }
    if (matches.count == 0) {
        return (Completion){0};
    }
    if (matches.count > 1 && shared_start(matches) == strlen(start)) {
        list_matches(matches);
        return (Completion){.has_printed = true};
    }
    return (Completion){start, arena_format(arena, "%.*s%s", (int)shared_start(matches),
                                            matches.at[0], matches.count == 1 ? " " : "")};
}

Keyboard *keyboard_open(bool with_editing) {
    Keyboard *keyboard = memory_zeroed(1, sizeof *keyboard);
    keyboard_reset_interruptions();
    terminal_catch_interrupts(note_interruption);
    if (with_editing && terminal_is(stdin) && terminal_is(stdout)) {
        keyboard->editor = line_editor_open(complete, keyboard);
    }
    return keyboard;
}

void keyboard_close(Keyboard *keyboard) {
    if (keyboard->editor) {
        line_editor_close(keyboard->editor);
    }
    text_free(&keyboard->line);
    free(keyboard);
}

void keyboard_clear_screen(Keyboard *keyboard) {
    line_editor_forget_history(keyboard->editor);
    fputs("\033[H\033[2J\033[3J", stdout);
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
    keyboard->completions = completions;
    text_clear(&keyboard->line);
    bool read = !keyboard_is_interrupted() &&
                (keyboard->editor ? line_editor_read(keyboard->editor, prompt, &keyboard->line)
                                  : read_plain(keyboard));
    return read && !keyboard_is_interrupted() ? text_string(&keyboard->line) : NULL;
}
