// One request and its answer, apart from how they travel. docs/http.md lists the routes.
#pragma once

#include "base/field_json.h"
#include "server/keys.h"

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

typedef struct Parameter {
    const char *name, *value;
} Parameter;

typedef struct Exchange {
    Arena arena;
    struct Hall *hall;
    const char *method, *path;
    LIST(Parameter) query;
    Text body;

    // The router adds these.
    const struct Route *route;
    const char *subject; // the part of the path that the route leaves open
    Pass pass;           // for a seat's route
    json_t *given;       // the body, where that is JSON

    // A fault answers for the handler, if it has not.
    Faults faults;
    int status;
    const char *type;
    const char *file_name; // to offer it as a download
    const char *allowed;   // the methods that this path takes, if it was asked with another
    Text answer;
    struct Room *followed; // in place of an answer, a stream of this room's changes
    int followers;         // the viewers whose changes those are
} Exchange;

void exchange_free(Exchange *exchange);

// Each is NULL if it was not given.
const char *exchange_query(const Exchange *exchange, const char *name);
const char *exchange_string(const Exchange *exchange, const char *key); // from the JSON body

// From the JSON body. One that is out of range is a fault.
int exchange_int(Exchange *exchange, const char *key, int low, int high, int fallback);

// Releases the value.
void answer_json(Exchange *exchange, json_t *value);
void answer_error(Exchange *exchange, int status, const char *format, ...) PRINTF_LIKE(3);
void answer_faults(Exchange *exchange);

// For a handler that writes to `answer` itself.
Text *answer_as(Exchange *exchange, const char *type);

#define TYPE_HTML "text/html; charset=utf-8"
#define TYPE_JSON "application/json"
