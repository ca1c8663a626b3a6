#include "files/encoding.h"

#include "base/words.h"
#include "platform/charset.h"

#include <string.h>

// Returns where the text ends.
static Origin tidy(char *text, const char *file) {
    static const char MARK[] = "\xEF\xBB\xBF";
    Origin end = {file, 1, 1};
    char *to = text;
    for (const char *from = strncmp(text, MARK, strlen(MARK)) ? text : text + strlen(MARK); *from;
         from++) {
        from += from[0] == '\r' && from[1] == '\n';
        *to = (char)(*from == '\r' ? '\n' : *from);
        end.line += *to == '\n';
        end.column = *to == '\n' ? 1 : end.column + ((*to & 0xC0) != 0x80);
        to++;
    }
    *to = '\0';
    return end;
}

char *encoding_decode(Encoding encoding, const char *file, const char *bytes, size_t size,
                      Arena *arena, Faults *faults) {
    const char *name = encoding.name && *encoding.name ? encoding.name : "UTF-8";
    Text decoded = {0};
    Decoding outcome = charset_decode(name, bytes, size, &decoded);
    if (outcome == ENCODING_UNKNOWN) {
        fault(faults, "there is no encoding called '%s'; try windows-1252, windows-1251 or UTF-16",
              word_tidy(arena, name));
        return NULL;
    }
    bool fits = outcome == DECODED && strlen(text_string(&decoded)) == decoded.length;
    char *text = text_finish(&decoded, arena);
    Origin end = tidy(text, file);
    if (fits) {
        return text;
    }
    fault_at(faults, end, "this is not text in %s; save it as text in UTF-8%s",
             word_tidy(arena, name),
             encoding.setting ? arena_format(arena,
                                             ", or set %s to the one that it is in, such as "
                                             "windows-1252, windows-1251 or UTF-16",
                                             encoding.setting)
                              : "");
    return NULL;
}
