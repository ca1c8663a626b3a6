#include "script/source.h"

#include "base/words.h"

#include <string.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

SourceText source_read(const char *name, const char *text, Arena *arena) {
    static const char MARK[] = "\xEF\xBB\xBF";
    text += strncmp(text, MARK, strlen(MARK)) == 0 ? strlen(MARK) : 0;
    char *copy = arena_zeroed(arena, strlen(text) + 1, 1);
    SourceText source = {word_tidy(arena, name), copy};
    LIST_ADD(arena, source.lines, copy);
    for (; *text; text++) {
        if (*text == '\r' && text[1] == '\n') {
            continue;
        }
        *copy++ = (char)(*text == '\r' ? '\n' : *text);
        if (copy[-1] == '\n') {
            LIST_ADD(arena, source.lines, copy);
        }
    }
    return source;
}

int source_line_of(const SourceText *source, const char *at) {
    int low = 0;
    for (int high = source->lines.count; high - low > 1;) {
        int middle = (low + high) / 2;
        *(source->lines.at[middle] <= at ? &low : &high) = middle;
    }
    return low + 1;
}

// Past [[...]] or [==[...]==], if one begins here.
static const char *past_long_brackets(const char *at) {
    size_t level = *at == '[' ? strspn(at + 1, "=") : 0;
    if (*at != '[' || at[level + 1] != '[') {
        return at;
    }
    for (at += level + 2; *at; at++) {
        if (*at == ']' && strspn(at + 1, "=") == level && at[level + 1] == ']') {
            return at + level + 2;
        }
    }
    return at;
}

static bool is_comment(const char *at) {
    return at[0] == '-' && at[1] == '-';
}

// Past spaces and comments.
static const char *next_token(const char *at) {
    while (is_comment(at += strspn(at, " \t\n\f\v"))) {
        const char *past = past_long_brackets(at + 2);
        at = past > at + 2 ? past : at + strcspn(at, "\n");
    }
    return at;
}

// Past a word, a string or one sign.
static const char *past_token(const char *at) {
    if (*at == '"' || *at == '\'') {
        char quote = *at++;
        while (*at && *at != quote) {
            at += *at == '\\' && at[1] ? 2 : 1;
        }
        return at + (*at != '\0');
    }
    const char *past = past_long_brackets(at);
    past = past > at ? past : at + strspn(at, LETTERS);
    return past > at || !*at ? past : at + 1;
}

static const char *token_after(const char *at) {
    return next_token(past_token(at));
}

static bool token_is(const char *at, const char *word) {
    return (size_t)(past_token(at) - at) == strlen(word) && strncmp(at, word, strlen(word)) == 0;
}

static bool is_assignment(const char *at) {
    return at[0] == '=' && at[1] != '=';
}

const char *source_comment(const SourceText *source, int line, Arena *arena) {
    if (line < 1 || line > source->lines.count) {
        return NULL;
    }
    const char *at = source->lines.at[line - 1];
    const char *end = at + strcspn(at, "\n");
    while (at < end && !is_comment(at)) {
        at = past_token(at);
    }
    at += at < end ? strspn(at, "- ") : 0;
    return at < end ? arena_substring(arena, at, (size_t)(end - at)) : NULL;
}

const char *source_table_from(const SourceText *source, int line) {
    if (line < 1 || line > source->lines.count) {
        return NULL;
    }
    const char *at = next_token(source->lines.at[line - 1]);
    while (*at && *at != '{') {
        at = token_after(at);
    }
    return *at ? at : NULL;
}

// It reads `key = value`, `["key"] = value`, `[7] = value` or `value`.
static SourceEntry read_entry(const char *at, Arena *arena) {
    const char *key = *at == '[' ? token_after(at) : at;
    const char *sign = *at == '[' ? token_after(token_after(key)) : token_after(key);
    if (!is_assignment(sign)) {
        return (SourceEntry){NULL, at, *at == '{' ? at : NULL};
    }
    size_t length = (size_t)(past_token(key) - key);
    size_t quote = (*key == '"' || *key == '\'') && length >= 2;
    const char *value = token_after(sign);
    return (SourceEntry){arena_substring(arena, key + quote, length - 2 * quote), at,
                         *value == '{' ? value : NULL};
}

static int nesting_of(const char *at) {
    static const char *const opening[] = {"{", "(", "function", "if", "do", "repeat"};
    static const char *const closing[] = {"}", ")", "end", "until"};
    int change = 0;
    for (int i = 0; i < COUNT_OF(opening); i++) {
        change += *at == *opening[i] && token_is(at, opening[i]);
    }
    for (int i = 0; i < COUNT_OF(closing); i++) {
        change -= *at == *closing[i] && token_is(at, closing[i]);
    }
    return change;
}

SourceEntries source_entries(const char *brace, int most, Arena *arena) {
    SourceEntries entries = {0};
    int depth = 0;
    for (const char *at = brace; at && *at && entries.count < most; at = token_after(at)) {
        depth += nesting_of(at);
        if (depth <= 0) {
            break;
        }
        if (depth == 1 && (at == brace || *at == ',' || *at == ';')) {
            LIST_ADD(arena, entries, read_entry(token_after(at), arena));
        }
    }
    return entries;
}

int source_assignment(const SourceText *source, const char *name) {
    int in_a_list = NONE; // such as `a, b = 1, 2`, which is more likely to be `f(a, b)`
    const char *before[] = {"", ""};
    for (const char *at = next_token(source->text); *at; at = token_after(at)) {
        if (*at == *name && token_is(at, name) && !token_is(before[0], "local")) {
            const char *after = token_after(at);
            bool names_function = token_is(before[0], "function") && *after == '(';
            if (names_function ? !token_is(before[1], "local") : is_assignment(after)) {
                return source_line_of(source, at);
            }
            in_a_list = *after == ',' && in_a_list == NONE ? source_line_of(source, at) : in_a_list;
        }
        before[1] = before[0];
        before[0] = at;
    }
    return in_a_list;
}
