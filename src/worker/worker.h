// The application's host in a browser: what web/src/page/worker.ts calls, on its one thread. The
// games folder is in memory, and the page copies it to and from the browser's storage.
#pragma once

#include "app/request.h"

// Each returns why it failed, or NULL.
const char *worker_open(const char *folder);
const char *worker_forget_file(const char *name);

// A request is begun, given its parameters and its body, advanced until it is answered, and ended.
ApiRequest *worker_begin(const char *method, const char *path);
void worker_add_parameter(ApiRequest *request, const char *name, const char *value);
void worker_add_to_body(ApiRequest *request, const char *bytes, size_t size);

// NULL if it needs another slice. Otherwise JSON: the answer's `status`, `type` and `file_name`,
// and the `size` of its body and the address that it is `at`.
const char *worker_advance_request(ApiRequest *request, int milliseconds);
void worker_end(ApiRequest *request);

void worker_advance_jobs(int milliseconds);
int worker_count_jobs(void);
