#include "server/routes.h"

#include "server/repeats.h"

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
    {"POST", "/api/uploads", FOR_HOST, post_upload, LARGEST_UPLOAD, .takes_bytes = true},

    {"GET", "/api/seats/*/setting", FOR_SEAT, get_setting},
    {"GET", "/api/seats/*/view", FOR_SEAT, get_view},
    {"GET", "/api/seats/*/changes", FOR_SEAT, get_changes},
    {"POST", "/api/seats/*/commands", FOR_SEAT, post_command},
    {"GET", "/api/seats/*/past", FOR_SEAT, get_past},
    {"GET", "/api/seats/*/rehearsal", FOR_SEAT, get_rehearsal},
    {"GET", "/api/seats/*/reach", FOR_SEAT, get_reach},
    {"GET", "/api/seats/*/sight", FOR_SEAT, get_sight},
    {"GET", "/api/seats/*/settables", FOR_SEAT, get_settables},
    {"GET", "/api/seats/*/rules", FOR_SEAT, get_own_rules},
    {"GET", "/api/seats/*/procedures", FOR_SEAT, get_own_procedures},
    {"GET", "/api/seats/*/odds", FOR_SEAT, get_own_odds},
    {"GET", "/api/seats/*/chances", FOR_SEAT, get_chances},
    {"GET", "/api/seats/*/tracks", FOR_SEAT, get_tracks},
    {"GET", "/api/seats/*/print", FOR_SEAT, get_print},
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
    {"POST", "/api/scenarios", FOR_HOST, post_scenario, LARGEST_SCENARIO},
    {"POST", "/api/drafts", FOR_HOST, post_yaml, LARGEST_SCENARIO, .takes_bytes = true},
    {"POST", "/api/checks", FOR_HOST, post_check, LARGEST_SCENARIO},
    {"POST", "/api/maps", FOR_HOST, post_map, LARGEST_UPLOAD},
    {"POST", "/api/rosters", FOR_HOST, post_roster, LARGEST_SCENARIO, .takes_bytes = true},
    {"POST", "/api/sheets", FOR_HOST, post_sheet},

    {"POST", "/api/playtests", FOR_HOST, post_playtest, LARGEST_SCENARIO},
    {"GET", "/api/playtests/*", FOR_HOST, get_playtest},
    {"DELETE", "/api/playtests/*", FOR_HOST, delete_playtest},
    {"GET", "/api/playtests/*/report", FOR_HOST, get_playtest_report},
    {"GET", "/api/playtests/*/rows", FOR_HOST, get_playtest_rows},
    {"POST", "/api/playtests/*/replays", FOR_HOST, post_playtest_replay},
};

static bool has_path(const Route *route, Exchange *exchange) {
    const char *path = exchange->path;
    size_t fixed = strcspn(route->path, "*");
    if (strncmp(route->path, path, fixed) != 0) {
        return false;
    }
    if (!route->path[fixed]) {
        return !path[fixed];
    }
    size_t open = strcspn(path + fixed, "/");
    exchange->subject = arena_substring(&exchange->arena, path + fixed, open);
    return open > 0 && strcmp(route->path + fixed + 1, path + fixed + open) == 0;
}

static bool passes(Exchange *exchange, Gate gate) {
    if (gate == FOR_ANYONE || (gate != FOR_SEAT && !exchange->hall->is_on_lan)) {
        return true;
    }
    const char *token = gate == FOR_SEAT ? exchange->subject : exchange_query(exchange, "key");
    return token && keys_find(exchange->hall->keys, token, &exchange->pass, &exchange->arena) &&
           (gate == FOR_GUESTS || (gate == FOR_HOST) == (exchange->pass.role == ROLE_HOST));
}

static void refuse_path_or_method(Exchange *exchange) {
    Text methods = {0};
    for (const Route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (has_path(route, exchange)) {
            text_add(&methods, "%s%s%s", methods.length > 0 ? ", " : "", route->method,
                     strcmp(route->method, "GET") == 0 ? ", HEAD" : "");
        }
    }
    if (methods.length == 0) {
        answer_error(exchange, HTTP_NOT_FOUND, "there is no such page");
        return;
    }
    exchange->allowed = text_finish(&methods, &exchange->arena);
    answer_error(exchange, HTTP_WRONG_METHOD, "this route takes only %s", exchange->allowed);
}

bool routes_admit(Exchange *exchange) {
    for (int i = 0; i < COUNT_OF(routes) && !exchange->route; i++) {
        bool matches =
            strcmp(routes[i].method, exchange->method) == 0 && has_path(&routes[i], exchange);
        exchange->route = matches ? &routes[i] : NULL;
    }
    const Route *route = exchange->route;
    if (!route) {
        refuse_path_or_method(exchange);
    } else if (!passes(exchange, route->gate)) {
        const char *cause =
            route->gate == FOR_SEAT
                ? "This link opens no game here. Ask the host for another."
                : "This needs the host's own link, which `sandtable serve` printed as it began.";
        answer_error(exchange, HTTP_FORBIDDEN, "%s", cause);
        if (route->handle == get_page) {
            text_add(answer_as(exchange, "text/plain; charset=utf-8"), "%s\n", cause);
            exchange->status = HTTP_FORBIDDEN;
        }
    }
    return exchange->status == 0;
}

size_t route_largest_body(const Route *route) {
    return route->largest > 0 ? route->largest : LARGEST_BODY;
}

static bool read_body(Exchange *exchange) {
    if (strcmp(exchange->method, "POST") != 0 || exchange->route->takes_bytes) {
        return true;
    }
    json_error_t error;
    exchange->given = json_loadb(text_string(&exchange->body), exchange->body.length,
                                 JSON_REJECT_DUPLICATES, &error);
    if (!exchange->given) {
        return fault_at(&exchange->faults,
                        (Origin){"the body", max_int(error.line, 1), error.column},
                        "this is not JSON: %s", word_tidy(&exchange->arena, error.text));
    }
    return json_is_object(exchange->given) ||
           fault(&exchange->faults, "the body must be a JSON object");
}

void routes_answer(Exchange *exchange) {
    const Route *route = exchange->route;
    const char *id = exchange_query(exchange, "request");
    bool is_read = read_body(exchange);
    if (is_read && id && route->gate == FOR_HOST && strcmp(route->method, "POST") == 0) {
        repeats_answer(exchange->hall->repeats, id, exchange, route->handle);
    } else if (is_read) {
        route->handle(exchange);
    }
    if (exchange->status == 0) {
        assert(exchange->faults.errors > 0);
        answer_faults(exchange);
    }
}
