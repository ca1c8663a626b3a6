#include "platform/charset.h"

#include "platform/windows/win32.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { UTF_16 = 1200, UTF_16_BIG = 1201, ISO_8859 = 28590 };

// Windows knows encodings by number. It is 0 for a name that is not known.
static UINT code_page_of(const char *encoding) {
    static const struct {
        const char *name;
        UINT page;
    } NAMED[] = {
        {"utf8", CP_UTF8}, {"utf16", UTF_16},  {"utf16le", UTF_16}, {"utf16be", UTF_16_BIG},
        {"ascii", 20127},  {"usascii", 20127}, {"latin1", 28591},   {"latin2", 28592},
        {"latin9", 28605}, {"koi8r", 20866},   {"koi8u", 21866},    {"macintosh", 10000},
        {"shiftjis", 932}, {"sjis", 932},      {"eucjp", 20932},    {"gbk", 936},
        {"gb2312", 936},   {"gb18030", 54936}, {"big5", 950},       {"euckr", 949}};
    char name[32] = "";
    for (size_t length = 0; *encoding && length < sizeof name - 1; encoding++) {
        if (*encoding != '-' && *encoding != '_') {
            name[length++] = (char)tolower((unsigned char)*encoding);
        }
    }
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        if (strcmp(name, NAMED[i].name) == 0) {
            return NAMED[i].page;
        }
    }
    UINT page = 0;
    if (sscanf(name, "iso8859%2u", &page) == 1) {
        page += ISO_8859;
    } else if (sscanf(name, "windows%5u", &page) != 1 && sscanf(name, "cp%5u", &page) != 1) {
        sscanf(name, "ibm%5u", &page);
    }
    return page > 0 && IsValidCodePage(page) ? page : 0;
}

static int from_utf_16(const unsigned char *bytes, int size, bool is_big, wchar_t *wide) {
    is_big = is_big || (size >= 2 && bytes[0] == 0xFE && bytes[1] == 0xFF);
    for (int i = 0; i < size / 2; i++) {
        wide[i] = (wchar_t)(bytes[2 * i + is_big] | bytes[2 * i + !is_big] << 8);
    }
    return size / 2;
}

// Where Windows cannot convert something it puts a replacement character, so that is where to stop.
Decoding charset_decode(const char *encoding, const char *bytes, size_t size, Text *out) {
    UINT page = code_page_of(encoding);
    if (page == 0) {
        return ENCODING_UNKNOWN;
    }
    Arena arena = {0};
    int length = (int)size;
    wchar_t *wide = ARENA_NEW(&arena, wchar_t, length + 1);
    bool fits = true;
    if (page == UTF_16 || page == UTF_16_BIG) {
        length = from_utf_16((const unsigned char *)bytes, length, page == UTF_16_BIG, wide);
        fits = size % 2 == 0;
    } else if (length > 0) {
        fits = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes, length, NULL, 0) > 0;
        length = MultiByteToWideChar(page, 0, bytes, length, wide, length);
    }
    fits = fits && (length == 0 || WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, length,
                                                       NULL, 0, NULL, NULL) > 0);
    char *text = ARENA_NEW(&arena, char, 3 * length + 1);
    length = WideCharToMultiByte(CP_UTF8, 0, wide, length, text, 3 * length, NULL, NULL);
    const char *stop = fits ? NULL : strstr(text, "\uFFFD");
    text_add_bytes(out, text, (size_t)(stop ? stop - text : length));
    arena_free(&arena);
    return fits ? DECODED : DECODED_IN_PART;
}
