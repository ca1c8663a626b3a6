// The terminal, if there is one, and Ctrl-C.
#pragma once

#include <stdbool.h>
#include <stdio.h>

bool terminal_is(FILE *stream);

// Of standard output. They are 0 if it is no terminal.
typedef struct TerminalSize {
    int columns, rows;
} TerminalSize;
TerminalSize terminal_size(void);

// From here on Ctrl-C ends a read and calls the function, and does not end the program.
void terminal_catch_interrupts(void (*note)(int signal));

// Holds back Ctrl-C and requests to end, from this thread and any that it starts, for the wait
// below.
void terminal_hold_stops(bool holds);
void terminal_wait_for_stop(void);
