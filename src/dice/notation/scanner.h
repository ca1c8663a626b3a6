// The parser's place in its text. Case and spaces do not matter, except that a space ends a number.
#pragma once

#include "dice/notation/expression.h"

typedef struct Scanner {
    const char *text;
    const char *at;  // the next character that is not a space
    const char *end; // of what was last taken
    Arena *arena;
    Faults *faults;
} Scanner;

Scanner scanner_start(const char *text, Arena *arena, Faults *faults);

// `word` is in lower case. Typeset signs, such as × and −, match their plain forms.
bool scan_take(Scanner *scanner, const char *word);
bool scan_sees(const Scanner *scanner, const char *word);
bool scan_sees_digit(const Scanner *scanner);

// Whether what is next follows what was last taken with no space between.
bool scan_is_joined(const Scanner *scanner);

// Passes over any labels, such as [fire]. Returns false after a fault.
bool scan_labels(Scanner *scanner);

// Takes a run of digits. One too long to hold comes back as something past LARGEST_TOTAL.
int64_t scan_number(Scanner *scanner);

// Takes a sign such as >=, or returns OP_NONE.
Operator scan_comparison(Scanner *scanner);

// A copy of the text from `start` to the end of what was last taken, fit to show.
const char *scan_since(const Scanner *scanner, const char *start);

// Both add a fault with a caret, and return false.
bool scan_fault(const Scanner *scanner, const char *place, const char *format, ...) PRINTF_LIKE(3);
bool scan_expected(const Scanner *scanner, const char *wanted);
