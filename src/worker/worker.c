#include "worker/worker.h"

#include "app/job_queue.h"
#include "app/routes.h"

#include <stdlib.h>

static JobQueue queue;
static App *app;

// It lasts until the next call.
static const char *failure_of(Faults *faults) {
    static Text failure;
    text_clear(&failure);
    faults_write(faults, &failure);
    bool has_failed = faults->errors > 0;
    faults_free(faults);
    return has_failed ? text_string(&failure) : NULL;
}

const char *worker_open(const char *folder) {
    Faults faults = {0};
    job_queue_init(&queue);
    app = app_open(folder, false, &queue.host, &faults);
    return failure_of(&faults);
}

const char *worker_forget_file(const char *name) {
    Faults faults = {0};
    app_forget_file(app, name, &faults);
    return failure_of(&faults);
}

ApiRequest *worker_begin(const char *method, const char *path) {
    ApiRequest *request = memory_zeroed(1, sizeof *request);
    request->app = app;
    request->method = arena_string(&request->arena, method);
    request->path = arena_string(&request->arena, path);
    routes_match(request);
    return request;
}

void worker_add_parameter(ApiRequest *request, const char *name, const char *value) {
    Arena *arena = &request->arena;
    LIST_ADD(arena, request->query,
             (QueryPair){arena_string(arena, name), arena_string(arena, value)});
}

void worker_add_to_body(ApiRequest *request, const char *bytes, size_t size) {
    if (request->status == 0) {
        text_add_bytes(&request->body, bytes, size);
        routes_check_size(request, request->body.length);
    }
}

static json_t *answer_head_to_json(const ApiRequest *request) {
    return JSON_OBJECT({"status", json_integer(request->status)},
                       {"type", json_text(request->type)},
                       {"file_name", json_text_if_any(request->file_name)},
                       {"at", json_integer((json_int_t)(uintptr_t)request->answer.bytes)},
                       {"size", json_integer((json_int_t)request->answer.length)});
}

const char *worker_advance_request(ApiRequest *request, int milliseconds) {
    if (request->status == 0 && !routes_answer(request, slice_of(milliseconds))) {
        return NULL;
    }
    Text head = {0};
    json_write(answer_head_to_json(request), &head);
    return text_finish(&head, &request->arena);
}

// The page needs no streams, since it sees every change as it stores it.
void worker_end(ApiRequest *request) {
    if (request->followed) {
        app_return_game(app, request->followed);
    }
    request_free(request);
    free(request);
}

void worker_advance_jobs(int milliseconds) {
    job_queue_advance(&queue, slice_of(milliseconds));
}

int worker_count_jobs(void) {
    return queue.jobs.count;
}
