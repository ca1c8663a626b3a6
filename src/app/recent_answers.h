// Answers to requests that made something, so that one which is sent again makes nothing more.
#pragma once

#include "app/request.h"

typedef struct RecentAnswers RecentAnswers;

RecentAnswers *recent_answers_new(void);
void recent_answers_free(RecentAnswers *recent_answers);

// Calls `handle`, unless a request with this id, path and body has lately succeeded. Then it gives
// that one's answer, which must be JSON.
void recent_answers_reuse(RecentAnswers *recent_answers, const char *id, ApiRequest *request,
                          void (*handle)(ApiRequest *request));
