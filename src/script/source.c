#include "script/source.h"

#include "base/words.h"

#include <string.h>

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

static void find_assignments(SourceText *source, Arena *arena);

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
    find_assignments(&source, arena);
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
    while (is_letter(*past) && is_letter(*at)) {
        past++;
    }
    return past > at || !*at ? past : at + 1;
}

static const char *token_after(const char *at) {
    return next_token(past_token(at));
}

static bool token_is(const char *at, const char *word) {
    return *at == *word && strncmp(at, word, strlen(word)) == 0 &&
           past_token(at) == at + strlen(word);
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
        change += token_is(at, opening[i]);
    }
    for (int i = 0; i < COUNT_OF(closing); i++) {
        change -= token_is(at, closing[i]);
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

// Whether the name at `at`, which begins a statement or is within one, may be given a value there.
static bool may_be_assigned(const char *at, const char *const before[2]) {
    const char *after = token_after(at);
    if (token_is(before[0], "function")) {
        return *after == '(' && !token_is(before[1], "local");
    }
    bool is_a_key = *before[0] == '.' && before[0] + 1 == at;
    return (is_assignment(after) || *after == ',') && !is_a_key && !token_is(before[0], "local");
}

// No statement stands directly within brackets.
static void find_assignments(SourceText *source, Arena *arena) {
    enum { DEEPEST = 256 }; // more than Lua allows
    bool is_bracket[DEEPEST] = {false};
    int depth = 0;
    const char *before[] = {"", ""};
    for (const char *at = next_token(source->text); *at; at = token_after(at)) {
        int change = nesting_of(at);
        depth = clamp_int(depth + change, 0, DEEPEST - 1);
        is_bracket[depth] = change > 0 ? !is_letter(*at) : is_bracket[depth];
        if (is_letter(*at) && !is_bracket[depth] && may_be_assigned(at, before)) {
            LIST_ADD(arena, source->assignments, at);
        }
        before[1] = before[0];
        before[0] = at;
    }
}

// One that is followed by a comma is more likely to be in `return a, b` than in `a, b = 1, 2`.
int source_assignment(const SourceText *source, const char *name) {
    const char *found = NULL;
    EACH (at, source->assignments) {
        if (token_is(*at, name) &&
            (!found || (*token_after(found) == ',' && *token_after(*at) != ','))) {
            found = *at;
        }
    }
    return found ? source_line_of(source, found) : NONE;
}
