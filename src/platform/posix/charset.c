#include "platform/charset.h"

#include <iconv.h>
#include <stdlib.h>

enum { LONGEST_CHARACTER = 4 };

Decoding charset_decode(const char *encoding, const char *bytes, size_t size, Text *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return ENCODING_UNKNOWN;
    }
    size_t room = LONGEST_CHARACTER * (size + 1);
    char *text = memory_zeroed(room, 1);
    char *from = (char *)bytes;
    char *to = text;
    // The second call gives up a last letter that was held back in case an accent followed.
    bool fits = iconv(converter, &from, &size, &to, &room) != (size_t)-1 &&
                iconv(converter, NULL, NULL, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text_add_bytes(out, text, (size_t)(to - text));
    free(text);
    return fits ? DECODED : DECODED_IN_PART;
}
