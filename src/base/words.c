#include "base/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { LONGEST_COMPARED = 64, MOST_LISTED = 12, LONGEST_SHOWN = 80 };

static bool is_ascii(const char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text >= 0x80) {
            return false;
        }
    }
    return true;
}

static bool is_gap(char c) {
    return c == ' ' || c == '_' || c == '-' || c == '\t';
}

char *word_key(Arena *arena, const char *word) {
    char *folded = is_ascii(word) ? NULL : (char *)utf8proc_NFKC_Casefold((const uint8_t *)word);
    char *key = arena_string(arena, folded ? folded : word);
    free(folded);
    size_t length = 0;
    for (const char *c = key; *c; c++) {
        if (!is_gap(*c)) {
            key[length++] = (char)(*c >= 'A' && *c <= 'Z' ? *c - 'A' + 'a' : *c);
        } else if (length > 0 && c[1] && !is_gap(c[1])) {
            key[length++] = ' ';
        }
    }
    key[length] = '\0';
    return key;
}

bool words_match(const char *a, const char *b) {
    if (strcmp(a, b) == 0) {
        return true;
    }
    bool both_start_plainly = isalnum((unsigned char)*a) && isalnum((unsigned char)*b);
    if (both_start_plainly && tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
        return false;
    }
    Arena arena = {0};
    bool same = strcmp(word_key(&arena, a), word_key(&arena, b)) == 0;
    arena_free(&arena);
    return same;
}

int word_find(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++) {
        if (words_match(words[i], word)) {
            return i;
        }
    }
    return NONE;
}

int word_count(const char *const *words) {
    int count = 0;
    while (words && words[count]) {
        count++;
    }
    return count;
}

// Insertions, deletions, changes and swaps of neighbours that turn one word into the other.
static int slips_between(const char *a, const char *b) {
    int rows = (int)strnlen(a, LONGEST_COMPARED);
    int columns = (int)strnlen(b, LONGEST_COMPARED);
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            int best = min_int(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = min_int(best, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = min_int(best, cost[i - 2][j - 2] + 1);
            }
            cost[i][j] = best;
        }
    }
    return cost[rows][columns];
}

bool words_differ_by_a_slip(const char *a, const char *b) {
    Arena arena = {0};
    int slips = slips_between(word_key(&arena, a), word_key(&arena, b));
    arena_free(&arena);
    return slips == 1;
}

const char *word_nearest(const char *word, const char *const *candidates, int count) {
    Arena arena = {0};
    const char *key = word_key(&arena, word);
    int length = (int)strnlen(key, LONGEST_COMPARED);
    int tolerated = length < 3 ? 0 : (length + 2) / 3;
    int fewest = tolerated + 1;
    const char *nearest = NULL;
    for (int i = 0; i < count; i++) {
        const char *other = word_key(&arena, candidates[i]);
        int slips = slips_between(key, other);
        if (length >= 3 && strstr(other, key)) {
            slips = min_int(slips, tolerated);
        }
        if (slips < fewest) {
            fewest = slips;
            nearest = candidates[i];
        }
    }
    arena_free(&arena);
    return nearest;
}

void word_suggest(Text *out, const char *word, const char *const *candidates, int count) {
    const char *nearest = word_nearest(word, candidates, count);
    if (nearest) {
        text_add(out, "; did you mean '%s'?", nearest);
    } else if (count > 0) {
        int listed = min_int(count, MOST_LISTED);
        text_add(out, "; expected ");
        for (int i = 0; i < listed; i++) {
            text_list_joint(out, i, count, "or");
            text_add(out, "%s", candidates[i]);
        }
        text_add(out, "%s", listed < count ? ", ..." : "");
    }
}

bool words_split(Arena *arena, const char *line, Strings *words) {
    *words = (Strings){0};
    char *out = arena_zeroed(arena, strlen(line) + 1, 1);
    const char *c = line;
    while (*(c += strspn(c, " \t\r\n"))) {
        LIST_ADD(arena, *words, out);
        const char *start = c;
        bool quoted = false;
        for (; *c && (quoted || !strchr(" \t\r\n", *c)); c++) {
            bool inch_mark = !quoted && c > start && isdigit((unsigned char)c[-1]);
            if (*c == '"' && !inch_mark) {
                quoted = !quoted;
            } else {
                c += quoted && *c == '\\' && c[1];
                *out++ = *c;
            }
        }
        if (quoted) {
            return false;
        }
        *out++ = '\0';
    }
    return true;
}

char *words_join(Arena *arena, Strings words) {
    Text joined = {0};
    EACH (word, words) {
        text_add(&joined, "%s%s", word > words.at ? " " : "", *word);
    }
    return text_finish(&joined, arena);
}

void word_add_quoted(Text *out, const char *word) {
    if (*word && !strpbrk(word, " \t\r\n\"\\")) {
        text_add(out, "%s", word);
        return;
    }
    text_add(out, "\"");
    for (const char *c = word; *c; c++) {
        text_add(out, "%s%c", *c == '"' || *c == '\\' ? "\\" : "", *c);
    }
    text_add(out, "\"");
}

// Reads one character, and returns its size. A bad byte is the character -1.
static size_t next_character(const char *text, int32_t *character) {
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), character);
    if (size <= 0) {
        *character = -1;
        return *text ? 1 : 0;
    }
    return (size_t)size;
}

static bool is_control(int32_t character) {
    return character < 0 || utf8proc_category(character) == UTF8PROC_CATEGORY_CC;
}

bool word_is_printable(const char *text) {
    while (*text) {
        int32_t character;
        text += next_character(text, &character);
        if (is_control(character) && character != '\n' && character != '\t') {
            return false;
        }
    }
    return true;
}

char *word_tidy(Arena *arena, const char *text) {
    Text tidy = {0};
    for (int shown = 0; *text && shown < LONGEST_SHOWN; shown++) {
        int32_t character;
        size_t size = next_character(text, &character);
        text_add_bytes(&tidy, is_control(character) ? "?" : text, is_control(character) ? 1 : size);
        text += size;
    }
    text_add(&tidy, "%s", *text ? "..." : "");
    return text_finish(&tidy, arena);
}

int word_width(const char *text) {
    int width = 0;
    while (*text) {
        if (*text == '\033') {
            text += strcspn(text, "m");
            text += *text != '\0';
            continue;
        }
        int32_t character;
        text += next_character(text, &character);
        width += character < 0 ? 1 : utf8proc_charwidth(character);
    }
    return width;
}

size_t word_first_size(const char *text) {
    int32_t character;
    return next_character(text, &character);
}

Phrase word_aloud(const char *word) {
    Phrase phrase = {0};
    size_t length = 0;
    while (word[length] && length + word_first_size(word + length) < sizeof phrase.text) {
        length += word_first_size(word + length);
    }
    memcpy(phrase.text, word, length);
    for (char *mark = phrase.text; (mark = strchr(mark, '_')) != NULL;) {
        *mark = ' ';
    }
    return phrase;
}

const char *word_article(const char *word) {
    bool sounds_like_you = strncmp(word, "uni", 3) == 0;
    return *word && strchr("aeiouAEIOU", *word) && !sounds_like_you ? "an" : "a";
}
