// Bytes to text. An encoding is named, and never guessed.
#pragma once

#include "base/faults.h"

typedef struct Encoding {
    const char *name;    // any that the system knows; NULL for UTF-8
    const char *setting; // what a message calls the way to name another; NULL if there is none
} Encoding;

// UTF-8 with no byte-order mark and with \n for every line end. NULL after a fault.
char *encoding_decode(Encoding encoding, const char *file, const char *bytes, size_t size,
                      Arena *arena, Faults *faults);
