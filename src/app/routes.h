// Which handler answers a request, and who may make it.
#pragma once

#include "app/app.h"
#include "app/request.h"
#include "playtest/simulate.h"

typedef enum Permission {
    FOR_ANYONE,
    FOR_GUESTS, // on a network, anyone who has a token
    FOR_HOST,   // on a network, one who has the host's
    FOR_SEAT,   // the subject is a seat's token
} Permission;

enum { MEGABYTE = 1024 * 1024, LARGEST_BODY = MEGABYTE };

typedef struct Route {
    const char *method;
    const char *path; // a * stands for one step of it
    Permission permission;
    void (*handle)(ApiRequest *request);
    size_t largest;   // its body, if that may be larger than LARGEST_BODY
    bool takes_bytes; // and not JSON
} Route;

// Finds the route, and checks the token. Returns false if it has answered with a refusal.
bool routes_match(ApiRequest *request);

// Answers with a refusal if a body of this size is too large for its route.
void routes_check_size(ApiRequest *request, uint64_t size);

// Works on one that was matched, once its body is there. Returns whether it is answered.
bool routes_answer(ApiRequest *request, Slice slice);

// pages.c
void get_page(ApiRequest *request);
void get_asset(ApiRequest *request);

// home.c
void get_scenarios(ApiRequest *request);
void get_games(ApiRequest *request);
void post_game(ApiRequest *request);
void get_game(ApiRequest *request);
void get_game_file(ApiRequest *request);
void post_upload(ApiRequest *request);

// The game that the body's `scenario` names, or that its `yaml` holds. NULL after a fault.
Game *scenario_asked_for(ApiRequest *request);
// A shipped one, or a file in the games folder. NULL after a fault.
Game *scenario_called(ApiRequest *request, const char *name);

// Reads the games that may follow that one, from the games folder.
bool gather_sequels(ApiRequest *request, Game *game, Faults *faults);

// The body's `seed`, or else a fresh one.
// Changes only those that the request gives, and returns their sides.
Audience players_asked_for(ApiRequest *request, Player *players);
uint64_t seed_asked_for(ApiRequest *request);

void answer_deleted_game(ApiRequest *request);
void answer_save(ApiRequest *request, const OpenGame *open_game);

// Keeps a new game, and answers with its links.
void answer_new_game(ApiRequest *request, Umpire *umpire);

// housekeeping.c
void post_game_title(ApiRequest *request);
void answer_deleted(ApiRequest *request);
void delete_game(ApiRequest *request);
void post_scenario_title(ApiRequest *request);
void delete_scenario(ApiRequest *request);

// links.c
json_t *links_to_json(ApiRequest *request, const OpenGame *open_game);
void get_code(ApiRequest *request);

// seat_play.c
void get_setting(ApiRequest *request);
void get_view(ApiRequest *request);
void get_changes(ApiRequest *request);
void post_command(ApiRequest *request);

// seat_queries.c
void get_past(ApiRequest *request);
void get_news(ApiRequest *request);
void get_preview(ApiRequest *request);
void get_reach(ApiRequest *request);
void get_sight(ApiRequest *request);
void get_in_sight(ApiRequest *request);
void get_settables(ApiRequest *request);
void post_questions(ApiRequest *request);
void get_set_up(ApiRequest *request);
void get_entries(ApiRequest *request);
void get_own_rules(ApiRequest *request);
void get_chances(ApiRequest *request);
void get_tracks(ApiRequest *request);
void get_print(ApiRequest *request);
void get_battle_sheet(ApiRequest *request);
void get_consequences(ApiRequest *request);
void get_report(ApiRequest *request);
void get_save(ApiRequest *request);
void get_links(ApiRequest *request);

// seat_story.c
void get_milestones(ApiRequest *request);
void get_dispatch(ApiRequest *request);
void get_postings(ApiRequest *request);
void get_close_up(ApiRequest *request);
void get_epilogue(ApiRequest *request);
void post_rematch(ApiRequest *request);
void get_story(ApiRequest *request);
void post_next_game(ApiRequest *request);

// reference.c
void get_rule_sets(ApiRequest *request);
void get_rules(ApiRequest *request);
void get_odds(ApiRequest *request);
void get_own_procedures(ApiRequest *request);
void get_own_odds(ApiRequest *request);

// editor.c
void get_schema(ApiRequest *request);
void get_form(ApiRequest *request);
void get_ground(ApiRequest *request);
void get_scenario_draft(ApiRequest *request);
void get_scenario_text(ApiRequest *request);
void post_scenario_pages(ApiRequest *request);
void post_yaml(ApiRequest *request);
void post_scenario(ApiRequest *request);
void post_check(ApiRequest *request);
void post_rule_file(ApiRequest *request);
void post_map(ApiRequest *request);
void post_roster(ApiRequest *request);
void post_sheet(ApiRequest *request);

// kept_reports.c
void get_kept_reports(ApiRequest *request);
void get_comparison(ApiRequest *request);
void get_kept_page(ApiRequest *request);
void delete_kept_report(ApiRequest *request);

// variations.c
void post_knobs(ApiRequest *request);
void post_sweep(ApiRequest *request);
void post_balance(ApiRequest *request);
void get_variation(ApiRequest *request);
void delete_variation(ApiRequest *request);

// playtests.c

// Of the body's scenario, `players`, `seed` and `games`. Its game is NULL after a fault.
Simulation simulation_asked_for(ApiRequest *request, int fewest_games, int usual_games);
void post_playtest(ApiRequest *request);
void get_playtest(ApiRequest *request);
void delete_playtest(ApiRequest *request);
void get_playtest_report(ApiRequest *request);
void get_playtest_rows(ApiRequest *request);
void post_playtest_replay(ApiRequest *request);

// surprises.c
void get_missions(ApiRequest *request);
void post_surprise(ApiRequest *request);
void get_surprise(ApiRequest *request);
void delete_surprise(ApiRequest *request);
