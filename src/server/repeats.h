// Answers to requests that made something, so that one which is sent again makes nothing more.
#pragma once

#include "server/exchange.h"

typedef struct Repeats Repeats;

Repeats *repeats_new(void);
void repeats_free(Repeats *repeats);

// Calls `handle`, unless a request with this id, path and body has lately succeeded. Then it gives
// that one's answer, which must be JSON.
void repeats_answer(Repeats *repeats, const char *id, Exchange *exchange,
                    void (*handle)(Exchange *exchange));
