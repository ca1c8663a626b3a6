// The few names that every file uses.
#pragma once

#include <assert.h>
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// No number, no index, no choice. It is `null` in JSON and in saves.
enum { NONE = INT_MIN };

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// The build defines PRINTF_STYLE where the compiler would take `printf` to mean another dialect.
#ifndef PRINTF_STYLE
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, 0)))

// A list whose items live elsewhere: in an arena, or on the heap.
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type
#define LIST(Item) \
    struct {       \
        int count; \
        Item *at;  \
    }
// NOLINTEND(bugprone-macro-parentheses)

// A list that holds its own items, for structs that must be free of pointers.
#define SHORT_LIST(Item, capacity) \
    struct {                       \
        int count;                 \
        Item at[capacity];         \
    }

// Runs `item` over pointers to the items of either kind of list.
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared here
#define EACH(item, list) \
    for (__typeof__((list).at[0]) *item = (list).at; item - (list).at < (list).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline const char *plural(int count, const char *one, const char *many) {
    return count == 1 ? one : many;
}
