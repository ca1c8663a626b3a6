// What an umpire may say of a piece, such as that it "is pinned", and the fields that this sets.
#pragma once

#include "base/memory.h"
#include "base/text.h"

typedef struct Saying {
    const char *words; // they follow the piece's name
    int piece;         // whose fields are set
    const char *pairs; // as `set` takes them
} Saying;

typedef struct Sayings {
    Arena *arena;
    int piece; // for the sayings that are added next
    LIST(Saying) list;
} Sayings;

// Adds one if it would change anything, which the caller judges.
void saying_add_if(Sayings *sayings, bool applies, const char *words, const char *pairs, ...)
    PRINTF_LIKE(4);
