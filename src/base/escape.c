#include "base/escape.h"

static _Thread_local const EscapeGuard *current;

const EscapeGuard *escape_guard(const EscapeGuard *guard) {
    const EscapeGuard *last = current;
    current = guard;
    return last;
}

_Noreturn void escape_to(jmp_buf *to) {
    if (current) {
        current->leave(current->context, to);
    }
    longjmp(*to, 1);
}
