#include "umpire/blanks.h"

#include "files/ground.h"

#include <string.h>

void blanks_define(Blanks *words, const char *name, const char *text) {
    EACH (word, words->list) {
        if (strcmp(word->name, name) == 0) {
            word->text = text;
            return;
        }
    }
    assert(words->list.count < MOST_BLANKS);
    words->list.at[words->list.count++] = (struct Blank){name, text};
}

void blanks_define_name(Blanks *words, const char *name, const char *text) {
    Text quoted = {0};
    yaml_add_quoted(&quoted, text);
    blanks_define(words, name, text_finish(&quoted, words->arena));
}

void blanks_define_number(Blanks *words, const char *name, int number) {
    blanks_define(words, name, arena_format(words->arena, "%d", number));
}

void blanks_fill(const char *template, const Blanks *words, Text *out) {
    for (const char *mark; template && (mark = strchr(template, '$'));) {
        size_t length = strspn(mark + 1, "abcdefghijklmnopqrstuvwxyz_");
        const char *text = NULL;
        EACH (word, words->list) {
            text = strlen(word->name) == length && strncmp(word->name, mark + 1, length) == 0
                       ? word->text
                       : text;
        }
        text_add_bytes(out, template, (size_t)(mark - template) + (text ? 0 : length + 1));
        text_add(out, "%s", text ? text : "");
        template = mark + length + 1;
    }
    text_add(out, "%s", template ? template : "");
}
