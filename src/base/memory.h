// Allocation. Running out of memory aborts, so no caller checks for NULL.
#pragma once

#include "base/basics.h"

#include <stdarg.h>

void *memory_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t size);

// Memory that is freed all at once. A zeroed Arena is ready for use.
typedef struct Arena {
    struct ArenaBlock *newest;
} Arena;

void *arena_zeroed(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *bytes, size_t size);
char *arena_string(Arena *arena, const char *text);
char *arena_substring(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) VPRINTF_LIKE(2);
void arena_free(Arena *arena);

#define ARENA_NEW(arena, Type, count) ((Type *)arena_zeroed(arena, (size_t)(count), sizeof(Type)))

// Makes room for one more item in a LIST that only ever grew this way; returns its items.
void *arena_make_room(Arena *arena, void *items, int count, size_t size);

// Appends to a LIST, which may move its items.
#define LIST_ADD(arena, list, ...)                                                      \
    do {                                                                                \
        (list).at = arena_make_room(arena, (list).at, (list).count, sizeof *(list).at); \
        (list).at[(list).count] = (__VA_ARGS__);                                        \
        (list).count++;                                                                 \
    } while (0)
