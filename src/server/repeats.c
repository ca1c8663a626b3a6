#include "server/repeats.h"

#include "base/hash.h"

#include <pthread.h>
#include <stdlib.h>

enum { MOST_REMEMBERED = 256 };

struct Repeats {
    pthread_mutex_t lock; // held through a request, so that its repeat waits for the answer
    uint64_t requests[MOST_REMEMBERED];
    Text answers[MOST_REMEMBERED];
    int oldest;
};

Repeats *repeats_new(void) {
    Repeats *repeats = memory_zeroed(1, sizeof *repeats);
    pthread_mutex_init(&repeats->lock, NULL);
    return repeats;
}

void repeats_free(Repeats *repeats) {
    for (int i = 0; i < MOST_REMEMBERED; i++) {
        text_free(&repeats->answers[i]);
    }
    pthread_mutex_destroy(&repeats->lock);
    free(repeats);
}

void repeats_answer(Repeats *repeats, const char *id, Exchange *exchange,
                    void (*handle)(Exchange *exchange)) {
    uint64_t request = hash_bytes(hash_string(hash_string(0, id), exchange->path),
                                  exchange->body.bytes, exchange->body.length);
    pthread_mutex_lock(&repeats->lock);
    int found = 0;
    while (found < MOST_REMEMBERED && repeats->requests[found] != request) {
        found++;
    }
    if (found < MOST_REMEMBERED) {
        text_add(answer_as(exchange, TYPE_JSON), "%s", text_string(&repeats->answers[found]));
    } else {
        handle(exchange);
    }
    if (found == MOST_REMEMBERED && exchange->status == HTTP_OK) {
        repeats->requests[repeats->oldest] = request;
        text_clear(&repeats->answers[repeats->oldest]);
        text_add(&repeats->answers[repeats->oldest], "%s", text_string(&exchange->answer));
        repeats->oldest = (repeats->oldest + 1) % MOST_REMEMBERED;
    }
    pthread_mutex_unlock(&repeats->lock);
}
