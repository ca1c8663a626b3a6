// Text in other encodings.
#pragma once

#include "base/text.h"

typedef enum Decoding {
    DECODED,
    DECODED_IN_PART, // up to the first bytes that mean nothing in the encoding
    ENCODING_UNKNOWN,
} Decoding;

// Adds the bytes to `out` as UTF-8.
Decoding charset_decode(const char *encoding, const char *bytes, size_t size, Text *out);
