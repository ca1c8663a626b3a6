#include "report/style.h"

#include "report/units_shown.h"

#include <inttypes.h>
#include <string.h>

void style_strip(Text *text) {
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++) {
        if (text->bytes[i] == '\033') {
            i += strcspn(text->bytes + i, "m");
        } else {
            text->bytes[kept++] = text->bytes[i];
        }
    }
    text->length = kept;
    text_add(text, "");
    text->bytes[kept] = '\0';
}

const char *style_of_side(int side) {
    return side == NONE ? YELLOW : side == 0 ? CYAN : RED;
}

void add_wrapped(Text *out, const char *words, int indent, int hang, int width) {
    Text word = {0};
    Arena arena = {0};
    int column = 0;
    words = words_shown(&arena, words);
    while (*words) {
        size_t length = strcspn(words, " \n");
        text_clear(&word);
        text_add_bytes(&word, words, length);
        int size = word_width(text_string(&word));
        int gap = column == 0 ? indent : 1;
        if (column > 0 && column + gap + size > width) {
            text_add(out, "\n");
            column = 0;
            gap = hang;
        }
        text_add(out, "%*s%s", length > 0 ? gap : 0, "", text_string(&word));
        column += length > 0 ? gap + size : 0;
        words += length;
        if (*words == '\n' && words[1]) {
            text_add(out, "\n");
            column = 0;
        }
        words += *words != '\0';
    }
    text_add(out, "\n");
    text_free(&word);
    arena_free(&arena);
}

void add_bar(Text *out, double share, int columns) {
    static const char *const parts[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int eighths = clamp_int((int)(share * columns * 16 + 1) / 2, share > 0, columns * 8);
    text_repeat(out, "█", eighths / 8);
    text_add(out, "%s%*s", parts[eighths % 8], columns - (eighths + 7) / 8, "");
}

const char *spell_count(Arena *arena, int64_t count) {
    return count < 1000 ? arena_format(arena, "%" PRId64, count)
                        : arena_format(arena, "%s,%03d", spell_count(arena, count / 1000),
                                       (int)(count % 1000));
}

static Strings split_lines(Arena *arena, const char *text, int *widest) {
    Strings lines = {0};
    while (*text) {
        size_t length = strcspn(text, "\n");
        const char *line = arena_substring(arena, text, length);
        LIST_ADD(arena, lines, line);
        *widest = max_int(*widest, word_width(line));
        text += length + (text[length] == '\n');
    }
    return lines;
}

void add_side_by_side(Text *out, const char *left, const char *right, int width) {
    enum { GUTTER = 2 };
    Arena arena = {0};
    int left_width = 0;
    int right_width = 0;
    Strings lefts = split_lines(&arena, left, &left_width);
    Strings rights = split_lines(&arena, right, &right_width);
    bool fits = lefts.count > 0 && left_width + GUTTER + right_width <= width;
    for (int i = 0; fits && i < max_int(lefts.count, rights.count); i++) {
        const char *first = i < lefts.count ? lefts.at[i] : "";
        const char *second = i < rights.count ? rights.at[i] : "";
        text_add(out, "%s%*s%s\n", first, *second ? left_width + GUTTER - word_width(first) : 0, "",
                 second);
    }
    if (!fits) {
        text_add(out, "%s%s%s", left, *left && *right ? "\n" : "", right);
    }
    arena_free(&arena);
}
