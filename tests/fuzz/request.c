// A libFuzzer target: any request gets an answer. Its first line is "METHOD PATH NAME=VALUE...", in
// which @ stands for a seat's token, and the rest is its body. No socket is opened.
#include "app/job_queue.h"
#include "app/routes.h"
#include "umpire/load.h"

#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static JobQueue jobs;
static App *app;
static const char *token;

static void open_app(void) {
    Faults faults = {0};
    job_queue_init(&jobs);
    app = app_open(arena_format(&faults.arena, "games-%d", (int)getpid()), false, &jobs.host,
                   &faults);
    Game *game = load_scenario("sangin-drill", NULL, &faults);
    OpenGame *open_game =
        app_add_game(app, umpire_start(game, 1, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}}), &faults);
    token = tokens_get(app->tokens, (Access){open_game->name, ROLE_UMPIRE}, &app->arena, &faults);
    faults_free(&faults);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    if (!app) {
        open_app();
    }
    ApiRequest request = {.app = app};
    char *body = arena_substring(&request.arena, (const char *)bytes, size);
    char *line = strsep(&body, "\n");
    request.method = strsep(&line, " ");
    char *after = line ? strsep(&line, " ") : NULL;
    const char *before = after ? strsep(&after, "@") : "";
    request.path =
        arena_format(&request.arena, "%s%s%s", before, after ? token : "", after ? after : "");
    for (char *value; (value = strsep(&line, " "));) {
        const char *name = strsep(&value, "=");
        LIST_ADD(&request.arena, request.query, (QueryPair){name, value ? value : ""});
    }
    text_add(&request.body, "%s", body ? body : "");
    // These would run on for minutes.
    bool is_long = strstr(request.path, "playtests") || strstr(request.path, "sweeps") ||
                   strstr(request.path, "balances");
    if (!is_long && routes_match(&request)) {
        routes_answer(&request, (Slice){0});
        job_queue_advance(&jobs, slice_of(1));
        assert(request.status != 0 && request.type);
    }
    if (request.followed) {
        app_return_game(app, request.followed);
    }
    request_free(&request);
    return 0;
}
