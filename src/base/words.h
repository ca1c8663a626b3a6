// Comparing, splitting and measuring words, in any script.
#pragma once

#include "base/text.h"

typedef LIST(const char *) Strings;

// The form in which words are compared: case folded, accents composed, and every run of spaces,
// hyphens and underscores made one space.
char *word_key(Arena *arena, const char *word);
bool words_match(const char *a, const char *b);

// The index of `word` in a NULL-ended array, or NONE.
int word_find(const char *const *words, const char *word);
int word_count(const char *const *words);

// The candidate that `word` is most likely a slip for, or NULL if none is close.
const char *word_nearest(const char *word, const char *const *candidates, int count);

// Whether one letter added, dropped, changed or moved turns one into the other.
bool words_differ_by_a_slip(const char *a, const char *b);

// Adds "; did you mean 'x'?", or failing that a short list of the candidates.
void word_suggest(Text *out, const char *word, const char *const *candidates, int count);

// Splits a line at spaces. Double quotes group words, and within them \ escapes. A quote straight
// after a digit is the inch mark. Returns false if a quote is left open.
bool words_split(Arena *arena, const char *line, Strings *words);

// The words with a space between each two.
char *words_join(Arena *arena, Strings words);

// Adds a word so that words_split reads it back as one.
void word_add_quoted(Text *out, const char *word);

// Whether this is UTF-8 with no control characters other than tabs and line ends.
bool word_is_printable(const char *text);

// A copy that is safe to show: bad bytes and control characters replaced, and long text cut short.
char *word_tidy(Arena *arena, const char *text);

// A keyword as a sentence has it, with spaces for underscores: `word_aloud("red_alert").text`.
typedef struct Phrase {
    char text[128];
} Phrase;
Phrase word_aloud(const char *word);

// "a" or "an".
const char *word_article(const char *word);

// Columns on a terminal, not counting colour codes.
int word_width(const char *text);

// The bytes in the first character.
size_t word_first_size(const char *text);
