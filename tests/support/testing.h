// cmocka, with the headers that it needs before it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **unused __attribute__((unused)))

#define assert_contains(text, part)                            \
    do {                                                       \
        const char *whole_ = (text);                           \
        if (!whole_ || !strstr(whole_, part)) {                \
            fail_msg("expected \"%s\" in:\n%s", part, whole_); \
        }                                                      \
    } while (0)

#define assert_lacks(text, part)                                     \
    do {                                                             \
        const char *whole_ = (text);                                 \
        if (!whole_ || strstr(whole_, part)) {                       \
            fail_msg("did not expect \"%s\" in:\n%s", part, whole_); \
        }                                                            \
    } while (0)
