#include "files/encoding.h"

#include "base/words.h"

#include <iconv.h>
#include <string.h>

enum { LONGEST_CHARACTER = 4 };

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
    iconv_t converter = iconv_open("UTF-8", name);
    if ((intptr_t)converter == -1) {
        fault(faults, "there is no encoding called '%s'; try windows-1252, windows-1251 or UTF-16",
              word_tidy(arena, name));
        return NULL;
    }
    size_t room = LONGEST_CHARACTER * (size + 1);
    char *text = arena_zeroed(arena, room + 1, 1);
    char *from = (char *)bytes;
    char *to = text;
    // The second call gives up a last letter that was held back in case an accent followed.
    bool fits = iconv(converter, &from, &size, &to, &room) != (size_t)-1 &&
                iconv(converter, NULL, NULL, &to, &room) != (size_t)-1 && text + strlen(text) == to;
    iconv_close(converter);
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
