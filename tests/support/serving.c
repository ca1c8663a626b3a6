#include "support/serving.h"

#include "support/scratch.h"

#include <stdlib.h>

static App *open_app(Served *served, const char *folder) {
    Faults faults = {0};
    job_queue_init(&served->jobs);
    App *app = app_open(folder, false, &served->jobs.host, &faults);
    assert_non_null(app);
    faults_free(&faults);
    return app;
}

int wait_for_the_computer(Served *served) {
    int slices = 1;
    while (!job_queue_advance(&served->jobs, served->slice)) {
        slices++;
    }
    return slices;
}

static void close_app(Served *served) {
    app_begin_closing(served->app);
    wait_for_the_computer(served);
    app_close(served->app);
}

Served *serve_game(Umpire *umpire) {
    static int servers;
    Served *served = memory_zeroed(1, sizeof *served);
    Faults faults = {0};
    served->app =
        open_app(served, scratch_path(arena_format(&served->arena, "games-%d", ++servers)));
    served->open_game = app_add_game(served->app, umpire, &faults);
    assert_non_null(served->open_game);
    faults_free(&faults);
    wait_for_the_computer(served);
    return served;
}

void serve_again(Served *served) {
    const char *folder = arena_string(&served->arena, served->app->folder);
    const char *name = arena_string(&served->arena, served->open_game->name);
    Faults faults = {0};
    close_app(served);
    served->app = open_app(served, folder);
    served->open_game = app_borrow_game(served->app, name, &faults);
    assert_non_null(served->open_game);
    faults_free(&faults);
    wait_for_the_computer(served);
}

void stop_serving(Served *served) {
    close_app(served);
    arena_free(&served->arena);
    free(served);
}

static const char *send_by(Served *served, const char *method, const char *route, json_t *body) {
    ApiRequest request = {.app = served->app, .method = method};
    char *value = arena_format(&request.arena, "/api/%s", route);
    request.path = strsep(&value, "?");
    if (value) {
        const char *name = strsep(&value, "=");
        LIST_ADD(&request.arena, request.query, (QueryPair){name, value ? value : ""});
    }
    if (body) {
        json_write(body, &request.body);
    }
    routes_match(&request);
    for (served->slices = 0; request.status == 0; served->slices++) {
        routes_answer(&request, served->slice);
    }
    served->status = request.status;
    const char *answer = arena_string(&served->arena, text_string(&request.answer));
    request_free(&request);
    return answer;
}

static const char *send_request(Served *served, const char *route, json_t *body) {
    return send_by(served, body ? "POST" : "GET", route, body);
}

const char *host_deletes(Served *served, const char *route) {
    return send_by(served, "DELETE", route, NULL);
}

const char *route_of_seat(Served *served, Role role, const char *route) {
    Faults faults = {0};
    Access access = {served->open_game->name, role,
                     role == ROLE_FIRST_SIDE ? served->player : NULL};
    const char *token = tokens_get(served->app->tokens, access, &served->arena, &faults);
    faults_free(&faults);
    return arena_format(&served->arena, "seats/%s/%s", token, route);
}

const char *host_gets(Served *served, const char *route) {
    return send_request(served, route, NULL);
}

// Whatever a test looks at, looking must leave the game as it was.
const char *seat_gets(Served *served, Role role, const char *route) {
    const Journal *journal = &served->open_game->umpire->journal;
    size_t size = journal->game->state_size;
    State *before = memory_zeroed(1, size);
    state_copy(journal->game, before, journal->state);
    const char *answer = send_request(served, route_of_seat(served, role, route), NULL);
    assert_memory_equal(before, served->open_game->umpire->journal.state, size);
    free(before);
    return answer;
}

const char *host_posts(Served *served, const char *route, json_t *body) {
    return send_request(served, route, body);
}

const char *seat_posts(Served *served, Role role, const char *command) {
    const char *moment = member_of(served, seat_gets(served, role, "view"), "moment");
    return send_request(served, route_of_seat(served, role, "commands"),
                        json_pack("{ss ss}", "command", command, "moment", moment));
}

const char *seat_sends(Served *served, Role role, const char *command) {
    const char *answer = seat_posts(served, role, command);
    wait_for_the_computer(served);
    return answer;
}

const char *seat_says(Served *served, Role role, const char *command) {
    const char *answer = seat_sends(served, role, command);
    if (served->status != HTTP_OK) {
        fail_msg("'%s' is refused: %s", command, member_of(served, answer, "error"));
    }
    return answer;
}

const char *seat_is_refused(Served *served, Role role, const char *command) {
    const char *answer = seat_sends(served, role, command);
    assert_int_not_equal(served->status, HTTP_OK);
    return member_of(served, answer, "error");
}

const char *seat_sees(Served *served, Role role, const char *key) {
    return member_of(served, seat_gets(served, role, "view?whole"), key);
}

const char *member_of(Served *served, const char *answer, const char *key) {
    json_t *whole = json_loads(answer, 0, NULL);
    json_t *member = json_object_get(whole, key);
    char *dumped = json_dumps(member, JSON_ENCODE_ANY | JSON_COMPACT);
    const char *text = json_is_string(member) ? json_string_value(member) : dumped;
    text = arena_string(&served->arena, text ? text : "");
    free(dumped);
    json_decref(whole);
    return text;
}
