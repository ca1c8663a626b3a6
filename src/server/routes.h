// Which handler answers a request, and who may make it.
#pragma once

#include "server/exchange.h"
#include "server/hall.h"

typedef enum Gate {
    FOR_ANYONE,
    FOR_GUESTS, // on a network, anyone who has a token
    FOR_HOST,   // on a network, one who has the host's
    FOR_SEAT,   // the subject is a seat's token
} Gate;

enum { MEGABYTE = 1024 * 1024, LARGEST_BODY = MEGABYTE };

typedef struct Route {
    const char *method;
    const char *path; // a * stands for one step of it
    Gate gate;
    void (*handle)(Exchange *exchange);
    size_t largest;   // its body, if that may be larger than LARGEST_BODY
    bool takes_bytes; // and not JSON
} Route;

// Finds the route, and checks the token. Returns false if it has answered with a refusal.
bool routes_admit(Exchange *exchange);

size_t route_largest_body(const Route *route);

// Answers one that was admitted, once its body is there.
void routes_answer(Exchange *exchange);

// pages.c
void get_page(Exchange *exchange);
void get_asset(Exchange *exchange);

// home.c
void get_scenarios(Exchange *exchange);
void get_games(Exchange *exchange);
void post_game(Exchange *exchange);
void get_game(Exchange *exchange);
void get_game_file(Exchange *exchange);
void post_upload(Exchange *exchange);

// The game that the body's `scenario` names, or that its `yaml` holds. NULL after a fault.
Game *scenario_asked_for(Exchange *exchange);

// The body's `seed`, or else a fresh one.
uint64_t seed_asked_for(Exchange *exchange);

void answer_save(Exchange *exchange, const Room *room);

// Keeps a new game, and answers with its links.
void answer_new_game(Exchange *exchange, Umpire *umpire);

// links.c
json_t *links_to_json(Exchange *exchange, const Room *room);
void get_code(Exchange *exchange);

// seat.c
void get_setting(Exchange *exchange);
void get_view(Exchange *exchange);
void get_changes(Exchange *exchange);
void post_command(Exchange *exchange);

// looks.c
void get_past(Exchange *exchange);
void get_rehearsal(Exchange *exchange);
void get_reach(Exchange *exchange);
void get_sight(Exchange *exchange);
void get_settables(Exchange *exchange);
void get_own_rules(Exchange *exchange);
void get_chances(Exchange *exchange);
void get_tracks(Exchange *exchange);
void get_print(Exchange *exchange);
void get_report(Exchange *exchange);
void get_save(Exchange *exchange);
void get_links(Exchange *exchange);

// reference.c
void get_rule_sets(Exchange *exchange);
void get_rules(Exchange *exchange);
void get_odds(Exchange *exchange);
void get_own_procedures(Exchange *exchange);
void get_own_odds(Exchange *exchange);

// editor.c
void get_schema(Exchange *exchange);
void get_form(Exchange *exchange);
void get_ground(Exchange *exchange);
void get_scenario_draft(Exchange *exchange);
void post_yaml(Exchange *exchange);
void post_scenario(Exchange *exchange);
void post_check(Exchange *exchange);
void post_map(Exchange *exchange);
void post_roster(Exchange *exchange);
void post_sheet(Exchange *exchange);

// playtests.c
void post_playtest(Exchange *exchange);
void get_playtest(Exchange *exchange);
void delete_playtest(Exchange *exchange);
void get_playtest_report(Exchange *exchange);
void get_playtest_rows(Exchange *exchange);
void post_playtest_replay(Exchange *exchange);
