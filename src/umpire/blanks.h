// Pieces of scenario YAML, with $words to fill in.
#pragma once

#include "base/text.h"
#include "game/scenario.h"

enum { MOST_BLANKS = 32 };

typedef struct Blanks {
    SHORT_LIST(
        struct Blank {
            const char *name;
            const char *text;
        },
        MOST_BLANKS)
    list;
    Arena *arena;
} Blanks;

// Each takes the place of any word of that name.
void blanks_define(Blanks *words, const char *name, const char *text);
void blanks_define_name(Blanks *words, const char *name, const char *text); // quoted
void blanks_define_number(Blanks *words, const char *name, int number);

// A word that is not known stays as it is, for the scenario's own checks to name. A NULL template
// adds nothing.
void blanks_fill(const char *template, const Blanks *words, Text *out);
