// A string that grows. A zeroed Text is empty and ready for use.
#pragma once

#include "base/memory.h"

typedef struct Text {
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vadd(Text *text, const char *format, va_list arguments) VPRINTF_LIKE(2);
void text_add_bytes(Text *text, const char *bytes, size_t length);
void text_repeat(Text *text, const char *piece, int times);

// Adds the separator unless the text is still empty.
void text_separate(Text *text, const char *separator);

// Adds what goes before item `index` of `count` in "a, b and c"; `last` is "and" or "or".
void text_list_joint(Text *text, int index, int count, const char *last);

// Never NULL. Valid until the text next changes.
const char *text_string(const Text *text);

// Moves the string into an arena, and frees the text.
char *text_finish(Text *text, Arena *arena);

void text_clear(Text *text);
void text_free(Text *text);
