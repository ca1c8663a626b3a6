#include "app/recent_answers.h"

#include "base/hash.h"
#include "platform/mutex.h"

#include <stdlib.h>

enum { MOST_REMEMBERED = 256 };

struct RecentAnswers {
    Mutex lock; // held through a request, so that its repeat waits for the answer
    uint64_t requests[MOST_REMEMBERED];
    Text answers[MOST_REMEMBERED];
    int oldest;
};

RecentAnswers *recent_answers_new(void) {
    RecentAnswers *recent_answers = memory_zeroed(1, sizeof *recent_answers);
    mutex_init(&recent_answers->lock);
    return recent_answers;
}

void recent_answers_free(RecentAnswers *recent_answers) {
    for (int i = 0; i < MOST_REMEMBERED; i++) {
        text_free(&recent_answers->answers[i]);
    }
    mutex_destroy(&recent_answers->lock);
    free(recent_answers);
}

void recent_answers_reuse(RecentAnswers *recent_answers, const char *id, ApiRequest *request,
                          void (*handle)(ApiRequest *request)) {
    uint64_t hash = hash_bytes(hash_string(hash_string(0, id), request->path), request->body.bytes,
                               request->body.length);
    mutex_lock(&recent_answers->lock);
    int found = 0;
    while (found < MOST_REMEMBERED && recent_answers->requests[found] != hash) {
        found++;
    }
    if (found < MOST_REMEMBERED) {
        text_add(answer_as(request, TYPE_JSON), "%s", text_string(&recent_answers->answers[found]));
    } else {
        handle(request);
    }
    if (found == MOST_REMEMBERED && request->status == HTTP_OK) {
        recent_answers->requests[recent_answers->oldest] = hash;
        text_clear(&recent_answers->answers[recent_answers->oldest]);
        text_add(&recent_answers->answers[recent_answers->oldest], "%s",
                 text_string(&request->answer));
        recent_answers->oldest = (recent_answers->oldest + 1) % MOST_REMEMBERED;
    }
    mutex_unlock(&recent_answers->lock);
}
