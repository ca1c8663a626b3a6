#include "app/routes.h"

#include "app/recent_answers.h"
#include "report/units_shown.h"

#include <string.h>

enum { LARGEST_SCENARIO = 10 * MEGABYTE, LARGEST_UPLOAD = 256 * MEGABYTE };

static const Route routes[] = {
    {"GET", "/", FOR_HOST, get_page},
    {"GET", "/seat/*", FOR_SEAT, get_page},
    {"GET", "/assets/*", FOR_ANYONE, get_asset},

    {"GET", "/api/scenarios", FOR_HOST, get_scenarios},
    {"GET", "/api/games", FOR_HOST, get_games},
    {"POST", "/api/games", FOR_HOST, post_game, LARGEST_SCENARIO},
    {"GET", "/api/games/*", FOR_HOST, get_game},
    {"GET", "/api/games/*/file", FOR_HOST, get_game_file},
    {"POST", "/api/games/*/title", FOR_HOST, post_game_title},
    {"DELETE", "/api/games/*", FOR_HOST, delete_game},
    {"POST", "/api/scenarios/*/title", FOR_HOST, post_scenario_title},
    {"DELETE", "/api/scenarios/*", FOR_HOST, delete_scenario},
    {"POST", "/api/uploads", FOR_HOST, post_upload, LARGEST_UPLOAD, .takes_bytes = true},

    {"GET", "/api/seats/*/setting", FOR_SEAT, get_setting},
    {"GET", "/api/seats/*/view", FOR_SEAT, get_view},
    {"GET", "/api/seats/*/changes", FOR_SEAT, get_changes},
    {"POST", "/api/seats/*/commands", FOR_SEAT, post_command},
    {"GET", "/api/seats/*/past", FOR_SEAT, get_past},
    {"GET", "/api/seats/*/news", FOR_SEAT, get_news},
    {"GET", "/api/seats/*/rehearsal", FOR_SEAT, get_preview},
    {"GET", "/api/seats/*/reach", FOR_SEAT, get_reach},
    {"GET", "/api/seats/*/sight", FOR_SEAT, get_sight},
    {"GET", "/api/seats/*/in-sight", FOR_SEAT, get_in_sight},
    {"GET", "/api/seats/*/settables", FOR_SEAT, get_settables},
    {"POST", "/api/seats/*/questions", FOR_SEAT, post_questions},
    {"GET", "/api/seats/*/set-up", FOR_SEAT, get_set_up},
    {"GET", "/api/seats/*/entries", FOR_SEAT, get_entries},
    {"GET", "/api/seats/*/rules", FOR_SEAT, get_own_rules},
    {"GET", "/api/seats/*/procedures", FOR_SEAT, get_own_procedures},
    {"GET", "/api/seats/*/odds", FOR_SEAT, get_own_odds},
    {"GET", "/api/seats/*/chances", FOR_SEAT, get_chances},
    {"GET", "/api/seats/*/tracks", FOR_SEAT, get_tracks},
    {"GET", "/api/seats/*/dispatch", FOR_SEAT, get_dispatch},
    {"GET", "/api/seats/*/postings", FOR_SEAT, get_postings},
    {"GET", "/api/seats/*/close-up", FOR_SEAT, get_close_up},
    {"GET", "/api/seats/*/milestones", FOR_SEAT, get_milestones},
    {"GET", "/api/seats/*/epilogue", FOR_SEAT, get_epilogue},
    {"POST", "/api/seats/*/rematch", FOR_SEAT, post_rematch},
    {"GET", "/api/seats/*/story", FOR_SEAT, get_story},
    {"POST", "/api/seats/*/next", FOR_SEAT, post_next_game},
    {"GET", "/api/seats/*/print", FOR_SEAT, get_print},
    {"GET", "/api/seats/*/battle-sheet", FOR_SEAT, get_battle_sheet},
    {"GET", "/api/seats/*/consequences", FOR_SEAT, get_consequences},
    {"GET", "/api/seats/*/report", FOR_SEAT, get_report},
    {"GET", "/api/seats/*/save", FOR_SEAT, get_save},
    {"GET", "/api/seats/*/links", FOR_SEAT, get_links},
    {"GET", "/api/seats/*/code", FOR_SEAT, get_code},

    {"GET", "/api/rules", FOR_GUESTS, get_rule_sets},
    {"GET", "/api/rules/*", FOR_GUESTS, get_rules},
    {"GET", "/api/odds", FOR_GUESTS, get_odds},

    {"GET", "/api/schema", FOR_ANYONE, get_schema},
    {"GET", "/api/form", FOR_HOST, get_form},
    {"GET", "/api/ground", FOR_HOST, get_ground},
    {"GET", "/api/scenarios/*", FOR_HOST, get_scenario_draft},
    {"GET", "/api/scenarios/*/text", FOR_HOST, get_scenario_text},
    {"POST", "/api/scenarios", FOR_HOST, post_scenario, LARGEST_SCENARIO},
    {"POST", "/api/drafts", FOR_HOST, post_yaml, LARGEST_SCENARIO, .takes_bytes = true},
    {"POST", "/api/rule-files", FOR_HOST, post_rule_file, LARGEST_SCENARIO},
    {"POST", "/api/checks", FOR_HOST, post_check, LARGEST_SCENARIO},
    {"POST", "/api/pages", FOR_HOST, post_scenario_pages, LARGEST_SCENARIO},
    {"POST", "/api/maps", FOR_HOST, post_map, LARGEST_UPLOAD},
    {"POST", "/api/rosters", FOR_HOST, post_roster, LARGEST_SCENARIO, .takes_bytes = true},
    {"POST", "/api/sheets", FOR_HOST, post_sheet},

    {"POST", "/api/playtests", FOR_HOST, post_playtest, LARGEST_SCENARIO},
    {"GET", "/api/playtests/*", FOR_HOST, get_playtest},
    {"DELETE", "/api/playtests/*", FOR_HOST, delete_playtest},
    {"GET", "/api/playtests/*/report", FOR_HOST, get_playtest_report},
    {"GET", "/api/playtests/*/rows", FOR_HOST, get_playtest_rows},
    {"POST", "/api/playtests/*/replays", FOR_HOST, post_playtest_replay},
    {"POST", "/api/knobs", FOR_HOST, post_knobs, LARGEST_SCENARIO},
    {"POST", "/api/sweeps", FOR_HOST, post_sweep, LARGEST_SCENARIO},
    {"POST", "/api/balances", FOR_HOST, post_balance, LARGEST_SCENARIO},
    {"GET", "/api/variations/*", FOR_HOST, get_variation},
    {"DELETE", "/api/variations/*", FOR_HOST, delete_variation},
    {"GET", "/api/reports", FOR_HOST, get_kept_reports},
    {"GET", "/api/reports/*", FOR_HOST, get_comparison},
    {"GET", "/api/reports/*/page", FOR_HOST, get_kept_page},
    {"DELETE", "/api/reports/*", FOR_HOST, delete_kept_report},

    {"GET", "/api/missions", FOR_HOST, get_missions},
    {"POST", "/api/surprises", FOR_HOST, post_surprise},
    {"GET", "/api/surprises/*", FOR_HOST, get_surprise},
    {"DELETE", "/api/surprises/*", FOR_HOST, delete_surprise},
};

static bool has_path(const Route *route, ApiRequest *request) {
    const char *path = request->path;
    size_t fixed = strcspn(route->path, "*");
    if (strncmp(route->path, path, fixed) != 0) {
        return false;
    }
    if (!route->path[fixed]) {
        return !path[fixed];
    }
    size_t open = strcspn(path + fixed, "/");
    request->subject = arena_substring(&request->arena, path + fixed, open);
    return open > 0 && strcmp(route->path + fixed + 1, path + fixed + open) == 0;
}

static bool is_permitted(ApiRequest *request, Permission permission) {
    if (permission == FOR_ANYONE || (permission != FOR_SEAT && !request->app->is_on_lan)) {
        return true;
    }
    const char *token = permission == FOR_SEAT ? request->subject : request_query(request, "key");
    return token && tokens_find(request->app->tokens, token, &request->access, &request->arena) &&
           (permission == FOR_GUESTS ||
            (permission == FOR_HOST) == (request->access.role == ROLE_HOST));
}

static void refuse_path_or_method(ApiRequest *request) {
    Text methods = {0};
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (has_path(route, request)) {
            text_add(&methods, "%s%s%s", methods.length > 0 ? ", " : "", route->method,
                     strcmp(route->method, "GET") == 0 ? ", HEAD" : "");
        }
    }
    if (methods.length == 0) {
        answer_error(request, HTTP_NOT_FOUND, "there is no such page");
        return;
    }
    request->allowed = text_finish(&methods, &request->arena);
    answer_error(request, HTTP_WRONG_METHOD, "this route takes only %s", request->allowed);
}

bool routes_match(ApiRequest *request) {
    for (int i = 0; i < COUNT_OF(routes) && !request->route; i++) {
        bool matches =
            strcmp(routes[i].method, request->method) == 0 && has_path(&routes[i], request);
        request->route = matches ? &routes[i] : NULL;
    }
    const Route *route = request->route;
    if (!route) {
        refuse_path_or_method(request);
    } else if (!is_permitted(request, route->permission)) {
        const char *cause =
            route->permission == FOR_SEAT
                ? "This link opens no game here. Ask the host for another."
                : "This needs the host's own link, which `sandtable serve` printed as it began.";
        answer_error(request, HTTP_FORBIDDEN, "%s", cause);
        if (route->handle == get_page) {
            text_add(answer_as(request, "text/plain; charset=utf-8"), "%s\n", cause);
            request->status = HTTP_FORBIDDEN;
        }
    }
    return request->status == 0;
}

void routes_check_size(ApiRequest *request, uint64_t size) {
    size_t largest = request->route->largest > 0 ? request->route->largest : LARGEST_BODY;
    if (size > largest) {
        answer_error(request, HTTP_TOO_LARGE, "that is larger than the limit of %zu MB",
                     largest / MEGABYTE);
    }
}

static bool read_body(ApiRequest *request) {
    if (strcmp(request->method, "POST") != 0 || request->route->takes_bytes) {
        return true;
    }
    json_error_t error;
    request->given = json_loadb(text_string(&request->body), request->body.length,
                                JSON_REJECT_DUPLICATES, &error);
    if (!request->given) {
        return fault_at(&request->faults,
                        (Origin){"the body", max_int(error.line, 1), error.column},
                        "this is not JSON: %s", word_tidy(&request->arena, error.text));
    }
    return json_is_object(request->given) ||
           fault(&request->faults, "the body must be a JSON object");
}

bool routes_answer(ApiRequest *request, Slice slice) {
    const Route *route = request->route;
    const char *id = request_query(request, "request");
    bool is_read = request->is_unfinished || read_body(request);
    show_lengths_in(units_called(request_query(request, "units")));
    request->slice = slice;
    request->is_unfinished = false;
    // A command has its moment to keep it from acting twice.
    if (is_read && id && route->handle != post_command && strcmp(route->method, "POST") == 0) {
        recent_answers_reuse(request->app->recent_answers, id, request, route->handle);
    } else if (is_read) {
        route->handle(request);
    }
    if (request->status == 0 && !request->is_unfinished) {
        assert(request->faults.errors > 0);
        answer_faults(request);
    }
    show_lengths_in(IN_INCHES);
    return !request->is_unfinished;
}
