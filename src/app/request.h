// One request and its answer, apart from how they travel. docs/http.md lists the routes.
#pragma once

#include "app/tokens.h"
#include "base/field_json.h"
#include "platform/slice.h"

enum {
    HTTP_OK = 200,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_WRONG_METHOD = 405,
    HTTP_CONFLICT = 409,
    HTTP_TOO_LARGE = 413,
    HTTP_REFUSED = 422,
    HTTP_FAILED = 500,
};

typedef struct QueryPair {
    const char *name, *value;
} QueryPair;

typedef struct ApiRequest {
    Arena arena;
    struct App *app;
    const char *method, *path;
    LIST(QueryPair) query;
    Text body;

    // The router adds these.
    const struct Route *route;
    const char *subject; // the part of the path that the route leaves open
    Access access;       // for a seat's route
    json_t *given;       // the body, where that is JSON

    // A handler that runs out of its slice says so, and is called again with another.
    Slice slice;
    bool is_unfinished;
    void *progress; // its own, in the arena

    // A fault answers for the handler, if it has not.
    Faults faults;
    int status;
    const char *type;
    const char *file_name; // to offer it as a download
    const char *allowed;   // the methods that this path takes, if it was asked with another
    Text answer;
    struct OpenGame *followed; // in place of an answer, a stream of this game's changes
    int followers;             // the viewers whose changes those are
} ApiRequest;

void request_free(ApiRequest *request);

// Each is NULL if it was not given.
const char *request_query(const ApiRequest *request, const char *name);
const char *request_string(const ApiRequest *request, const char *key); // from the JSON body

// From the JSON body. One that is out of range is a fault.
int request_int(ApiRequest *request, const char *key, int low, int high, int fallback);

// Releases the value.
void answer_json(ApiRequest *request, json_t *value);
void answer_error(ApiRequest *request, int status, const char *format, ...) PRINTF_LIKE(3);
void answer_faults(ApiRequest *request);

// For a handler that writes to `answer` itself.
Text *answer_as(ApiRequest *request, const char *type);

#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_JSON "application/json"

// Of a query's or a body's `units`, which may be NULL.
Units units_called(const char *word);
