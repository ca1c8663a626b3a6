// The host's routes: scenarios to start, and games to go on with.
#include "app/routes.h"
#include "files/folder.h"
#include "files/load.h"
#include "files/sequels.h"
#include "files/shipped.h"
#include "platform/system.h"
#include "report/game_json.h"
#include "report/view_json.h"

#include <string.h>

enum { GAMES_A_PAGE = 20, RECAP_LINES = 2 };

// A scenario that does not load has its errors, and nothing else but its name.
static json_t *scenario_entry_to_json(const char *folder, const char *name, const char *yaml,
                                      Arena *arena) {
    Faults faults = {0};
    Game *game = yaml ? load_scenario_text(name, yaml, NULL, &faults)
                      : load_scenario(arena_format(arena, "%s%s", folder, name), NULL, &faults);
    json_t *entry = JSON_OBJECT({"...", game ? scenario_to_json(game) : NULL},
                                {"errors", game ? NULL : faults_to_json(&faults, false)},
                                {"name", json_text(name)});
    game_free(game);
    faults_free(&faults);
    return entry;
}

static json_t *scenarios_to_json(const char *folder, Arena *arena) {
    const ShippedFile *shipped = shipped_scenarios;
    Strings own = folder_list(folder, SCENARIO_SUFFIX, arena);
    return JSON_OBJECT(
        {"shipped",
         JSON_WHILE(i, shipped[i].name,
                    scenario_entry_to_json(folder, shipped[i].name, shipped[i].text, arena))},
        {"own", JSON_LIST(name, own, scenario_entry_to_json(folder, *name, NULL, arena))});
}

void get_scenarios(ApiRequest *request) {
    answer_json(request, scenarios_to_json(request->app->folder, &request->arena));
}

Game *scenario_called(ApiRequest *request, const char *name) {
    Faults *faults = &request->faults;
    if (strchr(name, '.')) {
        const char *path = app_path(request->app, name, SCENARIO_SUFFIX, &request->arena, faults);
        return path ? load_scenario(path, NULL, faults) : NULL;
    }
    const ShippedFile *file = find_scenario(name, faults);
    return file ? load_scenario_text(file->name, file->text, NULL, faults) : NULL;
}

Game *scenario_asked_for(ApiRequest *request) {
    const char *name = request_string(request, "scenario");
    const char *yaml = request_string(request, "yaml");
    Faults *faults = &request->faults;
    if (yaml) {
        return load_scenario_text(name ? name : "draft", yaml, NULL, faults);
    }
    if (!name) {
        fault(faults, "give the name of a `scenario`, or its `yaml`");
        return NULL;
    }
    return scenario_called(request, name);
}

// JSON: string[]
static json_t *recap_to_json(Events events) {
    static const char *const details[] = {"reason", "working", "turn", NULL};
    json_t *recap = json_array();
    for (int i = events.count - 1; i >= 0 && json_array_size(recap) < RECAP_LINES; i--) {
        if (!events.at[i].label && word_find(details, events.at[i].kind) == NONE) {
            json_array_insert_new(recap, 0, json_text(events.at[i].text));
        }
    }
    return recap;
}

static json_t *game_summary_to_json(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    const RuleSet *set = journal->game->book.set;
    Audience people = umpire_people(umpire);
    View view;
    umpire_review(umpire_in_play(umpire), people ? people : EVERYONE, &view);
    json_t *summary = JSON_OBJECT(
        {"title", json_text(journal_title(journal))}, {"rules", json_text(set->id)},
        {"clock", json_text(set->clock)}, {"turn", json_integer(journal->state->turn)},
        {"over", json_boolean(journal->state->over)}, {"prompt", string_to_json(view.prompt)},
        {"recap", recap_to_json(view.events)}, {"real_table", json_boolean(journal->real_table)});
    view_free(&view);
    return summary;
}

static json_t *summary_of_save(App *app, const char *name, Arena *arena, Faults *faults) {
    OpenGame *open_game = app_borrow_game_if_open(app, name);
    if (open_game) {
        open_game_lock(open_game);
        json_t *of_open_game = game_summary_to_json(open_game->umpire);
        open_game_unlock(open_game);
        app_return_game(app, open_game);
        return of_open_game;
    }
    Umpire *umpire = umpire_resume(arena_format(arena, "%s%s", app->folder, name), false, faults);
    json_t *summary = umpire ? game_summary_to_json(umpire) : NULL;
    umpire_free(umpire);
    return summary;
}

static json_t *saved_game_to_json(App *app, const char *name, Arena *arena) {
    Faults faults = {0};
    json_t *summary = summary_of_save(app, name, arena, &faults);
    json_t *errors = summary ? NULL : faults_to_json(&faults, false);
    faults_free(&faults);
    return JSON_OBJECT({"name", json_text(name)}, {"...", summary}, {"errors", errors});
}

static json_t *saved_games_to_json(App *app, int first, Arena *arena) {
    Strings names = folder_list(app->folder, SAVE_SUFFIX, arena);
    int count = min_int(names.count - first, GAMES_A_PAGE);
    return JSON_OBJECT(
        {"games", JSON_ARRAY(i, count, saved_game_to_json(app, names.at[first + i], arena))},
        {"count", json_integer(names.count)});
}

void get_games(ApiRequest *request) {
    const char *from = request_query(request, "from");
    int first = 0;
    if (from && (!parse_int(from, &first) || first < 0)) {
        fault(&request->faults, "from: expected how many games to pass over");
        return;
    }
    answer_json(request, saved_games_to_json(request->app, first, &request->arena));
}

static void answer_links(ApiRequest *request, OpenGame *open_game) {
    if (!open_game) {
        return;
    }
    open_game_lock(open_game);
    json_t *links = links_to_json(request, open_game);
    open_game_unlock(open_game);
    app_return_game(request->app, open_game);
    if (links) {
        answer_json(request, links);
    }
}

void answer_new_game(ApiRequest *request, Umpire *umpire) {
    answer_links(request, app_add_game(request->app, umpire, &request->faults));
}

static Seating read_seating(ApiRequest *request, const Game *game) {
    const json_t *given = request->given;
    Seating seating = {{PLAYER_HUMAN, PLAYER_SCRIPTED},
                       .real_table = json_is_true(json_object_get(given, "real_table"))};
    const json_t *own_dice = json_object_get(given, "own_dice");
    seating.asks_for_dice = own_dice ? json_is_true(own_dice) : seating.real_table;
    Audience named = players_asked_for(request, seating.players);
    seating_fill(&seating, game, EVERYONE & ~named);
    if (seating_misfit(game, seating)) {
        fault(&request->faults, "%s", seating_misfit(game, seating));
    }
    return seating;
}

Audience players_asked_for(ApiRequest *request, Player *players) {
    Audience named = 0;
    for (int side = 0; side < SIDES; side++) {
        const char *player = json_string_value(
            json_array_get(json_object_get(request->given, "players"), (size_t)side));
        Text why = {0};
        if (player && !player_parse(player, &players[side], &why)) {
            fault(&request->faults, "players: %s", text_string(&why));
        }
        text_free(&why);
        named |= player ? side_audience(side) : 0;
    }
    return named;
}

uint64_t seed_asked_for(ApiRequest *request) {
    uint64_t seed = 0;
    const char *text = request_string(request, "seed");
    if (json_object_get(request->given, "seed") ? !text || !parse_seed(text, &seed)
                                                : !system_random(&seed, sizeof seed)) {
        fault(&request->faults, "seed: expected a string of digits");
    }
    return seed;
}

bool gather_sequels(ApiRequest *request, Game *game, Faults *faults) {
    const char *name = request_string(request, "scenario");
    const char *folder = request->app->folder;
    bool is_own = name && folder_admits(name, SCENARIO_SUFFIX);
    const char *file = is_own ? arena_format(&request->arena, "%s%s", folder, name) : NULL;
    return sequels_gather(game, (SequelSearch){file, folder}, faults);
}

void post_game(ApiRequest *request) {
    Game *game = scenario_asked_for(request);
    if (game) {
        gather_sequels(request, game, &request->faults);
    }
    Seating seating = game ? read_seating(request, game) : (Seating){0};
    uint64_t seed = seed_asked_for(request);
    if (request->faults.errors == 0) {
        answer_new_game(request, umpire_start(game, seed, seating));
    } else {
        game_free(game);
    }
}

void get_game(ApiRequest *request) {
    answer_links(request, app_borrow_game(request->app, request->subject, &request->faults));
}

void answer_deleted_game(ApiRequest *request) {
    answer_error(request, HTTP_NOT_FOUND, "that game has just been deleted");
}

void answer_save(ApiRequest *request, const OpenGame *open_game) {
    Text bytes = {0};
    if (!open_game->umpire->save) {
        answer_deleted_game(request);
    } else if (save_copy_bytes(open_game->umpire->save, &bytes, &request->faults)) {
        *answer_as(request, "application/vnd.sqlite3") = bytes;
        request->file_name = arena_string(&request->arena, open_game->name);
    }
}

void get_game_file(ApiRequest *request) {
    OpenGame *open_game = app_borrow_game(request->app, request->subject, &request->faults);
    if (open_game) {
        open_game_lock(open_game);
        answer_save(request, open_game);
        open_game_unlock(open_game);
        app_return_game(request->app, open_game);
    }
}

void post_upload(ApiRequest *request) {
    const char *name =
        app_upload_game(request->app, &request->body, &request->arena, &request->faults);
    if (name) {
        answer_json(request, JSON_OBJECT({"name", json_text(name)}));
    }
}
