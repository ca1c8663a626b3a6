#include "base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_BLOCK = 1024, LARGEST_BLOCK = 256 * 1024, FIRST_ROOM = 4 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *or_abort(void *block) {
    if (!block) {
        abort();
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size ? size : 1));
}

void *memory_resize(void *block, size_t size) {
    return or_abort(realloc(block, size ? size : 1));
}

void *arena_zeroed(Arena *arena, size_t count, size_t size) {
    const size_t alignment = alignof(max_align_t);
    size_t needed = (count * size + alignment - 1) / alignment * alignment;
    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < needed) {
        size_t room = block ? block->size * 2 : FIRST_BLOCK;
        room = room > LARGEST_BLOCK ? LARGEST_BLOCK : room;
        room = room < needed ? needed : room;
        block = memory_zeroed(1, sizeof *block + room);
        block->older = arena->newest;
        block->size = room;
        arena->newest = block;
    }
    block->used += needed;
    return block->bytes + block->used - needed;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_zeroed(arena, 1, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_substring(Arena *arena, const char *text, size_t length) {
    return memcpy(arena_zeroed(arena, length + 1, 1), text, length);
}

char *arena_string(Arena *arena, const char *text) {
    return text ? arena_substring(arena, text, strlen(text)) : NULL;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = arena_zeroed(arena, size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

// Room doubles at each power of two, so the count alone tells when a list is full.
void *arena_make_room(Arena *arena, void *items, int count, size_t size) {
    bool full = !items || (count >= FIRST_ROOM && (count & (count - 1)) == 0);
    if (!full) {
        return items;
    }
    void *larger = arena_zeroed(arena, (size_t)max_int(FIRST_ROOM, count * 2), size);
    return items ? memcpy(larger, items, (size_t)count * size) : larger;
}

void arena_free(Arena *arena) {
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
