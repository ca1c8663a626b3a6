// The whole program, as a person or a script would run it.
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

#include <jansson.h>

typedef struct Ran {
    int status;
    const char *out, *errors;
} Ran;

// Runs a command line, split as words_split does, on this standard input. Saves that are given no
// place go in the scratch folder.
Ran run_with(const char *input, const char *format, ...) __attribute__((format(printf, 2, 3)));
#define run(...) run_with("", __VA_ARGS__)

// What --player takes to give this scenario's second side to the script: "Red=scripted".
const char *scripted_opponent(const char *scenario);

// One line of the output, which must be JSON; -1 is the last. Valid until the next call.
json_t *json_line(Ran ran, int line);

// What a path such as "sides.0.wins" leads to, as JSON text; "missing" if nothing.
const char *json_at(const json_t *value, const char *path);
