// Lines from standard input: with editing, history and completion on a terminal.
#pragma once

#include "base/words.h"

typedef struct Keyboard Keyboard;

// From then on, Ctrl-C ends the input instead of the program.
Keyboard *keyboard_open(bool with_editing);
void keyboard_close(Keyboard *keyboard);

bool keyboard_is_interrupted(void);
int keyboard_interruptions(void);
void keyboard_reset_interruptions(void); // goes on as if there had been none

bool keyboard_is_terminal(const Keyboard *keyboard);

// Clears the terminal, with all that has scrolled off it, and the history of commands.
void keyboard_clear_screen(Keyboard *keyboard);

// What Tab offers: for the first word of a line, and for the rest.
typedef struct Completions {
    Strings commands, arguments;
} Completions;

// The next line, without its ending; valid until the next call. NULL when the input has ended.
const char *keyboard_read(Keyboard *keyboard, const char *prompt, Completions completions);
