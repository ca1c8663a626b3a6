#include "game/sayings.h"

void saying_add_if(Sayings *sayings, bool applies, const char *words, const char *pairs, ...) {
    if (!applies) {
        return;
    }
    va_list arguments;
    va_start(arguments, pairs);
    Saying saying = {words, sayings->piece, arena_vformat(sayings->arena, pairs, arguments)};
    va_end(arguments);
    LIST_ADD(sayings->arena, sayings->list, saying);
}
