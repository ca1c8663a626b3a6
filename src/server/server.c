#include "server/server.h"

#include "app/routes.h"
#include "platform/network.h"
#include "server/guard.h"
#include "server/job_threads.h"

#include <ctype.h>
#include <inttypes.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MOST_CONNECTIONS = 600,
    IDLE_SECONDS = 60,
    HEARTBEAT_SECONDS = 10,
    STREAM_BLOCK = 256,
    EVENT_GAP_NS = 40000000
};

struct Server {
    App *app;
    JobThreads *threads;
    Strings own_names;
    const char *home;
    struct MHD_Daemon *daemon;
};

// Server-sent events

typedef struct Stream {
    const Server *server;
    OpenGame *open_game;
    Audience viewers;
    uint64_t version;
} Stream;

// An event says only that something has changed. A heartbeat finds out a page that has gone.
static ssize_t read_stream(void *context, uint64_t position, char *bytes, size_t size) {
    Stream *stream = context;
    if (position > 0) {
        nanosleep(&(struct timespec){0, EVENT_GAP_NS}, NULL);
    }
    if (!job_threads_await_change(stream->server->threads, stream->open_game, stream->viewers,
                                  stream->version, HEARTBEAT_SECONDS)) {
        return MHD_CONTENT_READER_END_OF_STREAM;
    }
    uint64_t version = stream->open_game->versions[stream->viewers];
    bool changed = version != stream->version;
    stream->version = version;
    return changed ? snprintf(bytes, size, "retry: 1000\ndata: %" PRIu64 "\n\n", version)
                   : snprintf(bytes, size, ":\n\n");
}

static void end_stream(void *context) {
    Stream *stream = context;
    app_return_game(stream->server->app, stream->open_game);
    free(stream);
}

static struct MHD_Response *begin_stream(const Server *server, const ApiRequest *request) {
    Stream *stream = memory_zeroed(1, sizeof *stream);
    *stream = (Stream){server, request->followed, request->followers, UINT64_MAX};
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, STREAM_BLOCK, read_stream, stream, end_stream);
    // A stream needs no chunks, and libmicrohttpd 0.9.75 would send the last of them to a HEAD.
    MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return response;
}

// Answers

static const char *disposition_of(ApiRequest *request) {
    Text header = {0};
    text_add(&header, "attachment; filename*=UTF-8''");
    for (const unsigned char *c = (const unsigned char *)request->file_name; *c; c++) {
        if (isalnum(*c) || strchr(".-", *c)) {
            text_add(&header, "%c", *c);
        } else {
            text_add(&header, "%%%02X", *c);
        }
    }
    return text_finish(&header, &request->arena);
}

static enum MHD_Result send_answer(const Server *server, struct MHD_Connection *connection,
                                   ApiRequest *request) {
    static const QueryPair headers[] = {
        {"Cache-Control", "no-store"},
        {"Content-Security-Policy",
         "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; "
         "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
    };
    struct MHD_Response *response =
        request->followed
            ? begin_stream(server, request)
            : MHD_create_response_from_buffer(request->answer.length, request->answer.bytes,
                                              MHD_RESPMEM_MUST_COPY);
    for (int i = 0; i < COUNT_OF(headers); i++) {
        MHD_add_response_header(response, headers[i].name, headers[i].value);
    }
    MHD_add_response_header(response, "Content-Type", request->type);
    if (request->file_name) {
        MHD_add_response_header(response, "Content-Disposition", disposition_of(request));
    }
    if (request->allowed) {
        MHD_add_response_header(response, "Allow", request->allowed);
    }
    enum MHD_Result queued = MHD_queue_response(connection, (unsigned)request->status, response);
    MHD_destroy_response(response);
    return queued;
}

// Requests

static enum MHD_Result add_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    ApiRequest *request = context;
    (void)kind;
    LIST_ADD(&request->arena, request->query, (QueryPair){name, value ? value : ""});
    return MHD_YES;
}

static const char *header_of(struct MHD_Connection *connection, const char *name) {
    return MHD_lookup_connection_value(connection, MHD_HEADER_KIND, name);
}

static ApiRequest *receive(const Server *server, struct MHD_Connection *connection,
                           const char *method, const char *path) {
    // libmicrohttpd leaves the body out of its answer to a HEAD.
    method = strcmp(method, "HEAD") == 0 ? "GET" : method;
    ApiRequest *request = memory_zeroed(1, sizeof *request);
    *request = (ApiRequest){.app = server->app, .method = method, .path = path};
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_parameter, request);
    const char *refusal = guard_refusal(server->own_names, method,
                                        (SourceHeaders){header_of(connection, "Host"),
                                                        header_of(connection, "Origin"),
                                                        header_of(connection, "Sec-Fetch-Site"),
                                                        header_of(connection, "Sec-Fetch-Dest")});
    const char *length = header_of(connection, "Content-Length");
    if (refusal) {
        answer_error(request, HTTP_FORBIDDEN, "%s", refusal);
    } else if (routes_match(request) && length) {
        routes_check_size(request, strtoull(length, NULL, 10));
    }
    return request;
}

// It is called for the headers, for each part of the body, and once more at the end. The body of a
// request that is refused is read and dropped, so that the sender gets to hear why.
static enum MHD_Result handle(void *server, struct MHD_Connection *connection, const char *path,
                              const char *method, const char *version, const char *bytes,
                              size_t *size, void **context) {
    ApiRequest *request = *context;
    (void)version;
    if (!request) {
        request = *context = receive(server, connection, method, path);
        return request->status != 0 && header_of(connection, "Expect")
                   ? send_answer(server, connection, request)
                   : MHD_YES;
    }
    if (*size > 0) {
        if (request->status == 0) {
            text_add_bytes(&request->body, bytes, *size);
            routes_check_size(request, request->body.length);
        }
        *size = 0;
        return MHD_YES;
    }
    while (request->status == 0) {
        routes_answer(request, (Slice){0});
    }
    return send_answer(server, connection, request);
}

static void forget(void *server, struct MHD_Connection *connection, void **context,
                   enum MHD_RequestTerminationCode why) {
    (void)server, (void)connection, (void)why;
    if (*context) {
        request_free(*context);
        free(*context);
        *context = NULL;
    }
}

// Starting and stopping

static struct MHD_Daemon *start_daemon(Server *server, ServerPlan plan, Faults *faults) {
    Listener listener = network_listen(plan.is_on_lan, plan.port == NONE ? USUAL_PORT : plan.port);
    if (listener.failure && plan.port == NONE) {
        listener = network_listen(plan.is_on_lan, 0);
    }
    if (listener.failure) {
        fault_of_system(faults, NULL, "cannot listen on port %d: %s; try another --port",
                        max_int(plan.port, 0), listener.failure);
        return NULL;
    }
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_AUTO_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        handle, server, MHD_OPTION_LISTEN_SOCKET, (MHD_socket)listener.socket,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_NOTIFY_COMPLETED, forget, NULL, MHD_OPTION_END);
    if (!daemon) {
        fault_of_system(faults, NULL, "the server cannot be started");
    }
    return daemon;
}

Server *server_start(ServerPlan plan, Faults *faults) {
    JobThreads *threads = job_threads_new();
    App *app = app_open(plan.folder, plan.is_on_lan, job_threads_host(threads), faults);
    if (!app) {
        job_threads_free(threads);
        return NULL;
    }
    Server *server = ARENA_NEW(&app->arena, Server, 1);
    *server = (Server){app, threads, guard_own_names(plan.is_on_lan, &app->arena)};
    const char *token =
        plan.is_on_lan ? tokens_get(app->tokens, (Access){"", ROLE_HOST}, &app->arena, faults) : "";
    // Every use of the address takes this lock first, and so waits until it is known.
    mutex_lock(&app->lock);
    server->daemon = token ? start_daemon(server, plan, faults) : NULL;
    if (server->daemon) {
        app->address = arena_format(
            &app->arena, "http://%s:%d", server->own_names.at[server->own_names.count - 1],
            MHD_get_daemon_info(server->daemon, MHD_DAEMON_INFO_BIND_PORT)->port);
        server->home =
            arena_format(&app->arena, "%s/%s%s", app->address, *token ? "?key=" : "", token);
    }
    mutex_unlock(&app->lock);
    if (!server->daemon) {
        job_threads_free(threads);
        app_close(app);
        return NULL;
    }
    return server;
}

void server_stop(Server *server) {
    job_threads_end_waits(server->threads);
    MHD_stop_daemon(server->daemon);
    app_begin_closing(server->app);
    job_threads_free(server->threads);
    app_close(server->app);
}

const char *server_home(const Server *server) {
    return server->home;
}

const char *server_folder(const Server *server) {
    return server->app->folder;
}
