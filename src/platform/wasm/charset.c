// By the browser's TextDecoder, since Emscripten's iconv lacks some common encodings.
#include "platform/charset.h"

#include <stdlib.h>

enum { LONGEST_CHARACTER = 4 };

// In charset.js. Returns the length of the text, or NONE if the encoding is unknown.
int decode_text(const char *encoding, const char *bytes, size_t size, char *text, bool *fits);

Decoding charset_decode(const char *encoding, const char *bytes, size_t size, Text *out) {
    char *text = memory_zeroed(size + 1, LONGEST_CHARACTER);
    bool fits = false;
    int length = decode_text(encoding, bytes, size, text, &fits);
    text_add_bytes(out, text, (size_t)max_int(length, 0));
    free(text);
    return length == NONE ? ENCODING_UNKNOWN : fits ? DECODED : DECODED_IN_PART;
}
