#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *make_room(Text *text, size_t more) {
    if (text->length + more >= text->capacity) {
        text->capacity = (text->length + more) * 2 + 64;
        text->bytes = memory_resize(text->bytes, text->capacity);
    }
    return text->bytes + text->length;
}

void text_vadd(Text *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *end = make_room(text, 0);
    size_t room = text->capacity - text->length;
    size_t length = (size_t)vsnprintf(end, room, format, arguments);
    if (length >= room) {
        vsnprintf(make_room(text, length), length + 1, format, again);
    }
    va_end(again);
    text->length += length;
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vadd(text, format, arguments);
    va_end(arguments);
}

void text_add_bytes(Text *text, const char *bytes, size_t length) {
    memcpy(make_room(text, length), bytes, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_repeat(Text *text, const char *piece, int times) {
    for (int i = 0; i < times; i++) {
        text_add_bytes(text, piece, strlen(piece));
    }
}

void text_separate(Text *text, const char *separator) {
    if (text->length > 0) {
        text_add_bytes(text, separator, strlen(separator));
    }
}

void text_list_joint(Text *text, int index, int count, const char *last) {
    if (index > 0 && index == count - 1) {
        text_add(text, " %s ", last);
    } else if (index > 0) {
        text_add(text, ", ");
    }
}

const char *text_string(const Text *text) {
    return text->length ? text->bytes : "";
}

char *text_finish(Text *text, Arena *arena) {
    char *string = arena_substring(arena, text_string(text), text->length);
    text_free(text);
    return string;
}

void text_clear(Text *text) {
    text->length = 0;
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
