// Leaving a rule that cannot go on, such as one that has asked for a die that nobody has typed yet.
#pragma once

#include <setjmp.h>

// For code that must not be jumped over, such as an interpreter. `leave` does not return: it winds
// that code down, takes the guard away, and then escapes again.
typedef struct EscapeGuard {
    void (*leave)(void *context, jmp_buf *to);
    void *context;
} EscapeGuard;

// Sets this thread's guard, which may be NULL. Returns the last one, for putting back.
const EscapeGuard *escape_guard(const EscapeGuard *guard);

// As longjmp.
_Noreturn void escape_to(jmp_buf *to);
