// Starting up, the clock, true chance, and the user's browser.
#pragma once

#include "base/units.h"

typedef struct CommandLine {
    int count;
    char **words;
    bool is_for_double_click; // whether people here start a program from its icon
} CommandLine;

// The first call in `main`. From then on the arguments and the standard streams are plain UTF-8.
CommandLine system_start(int count, char **words);

int system_cores(void);

// Seconds from some fixed moment. Setting the clock does not move it.
int64_t system_seconds(void);

// Today, as "2026-03-01".
Spelling system_date(void);

// Up to 256 bytes that nobody can guess.
bool system_random(void *bytes, size_t size);

bool system_open_in_browser(const char *address);
