// The host's routes: scenarios to start, and games to go on with.
#include "files/folder.h"
#include "files/load.h"
#include "files/shipped.h"
#include "platform/system.h"
#include "report/game_json.h"
#include "report/view_json.h"
#include "server/routes.h"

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

void get_scenarios(Exchange *exchange) {
    answer_json(exchange, scenarios_to_json(exchange->hall->folder, &exchange->arena));
}

Game *scenario_asked_for(Exchange *exchange) {
    const char *name = exchange_string(exchange, "scenario");
    const char *yaml = exchange_string(exchange, "yaml");
    Faults *faults = &exchange->faults;
    if (yaml) {
        return load_scenario_text(name ? name : "draft", yaml, NULL, faults);
    }
    if (!name) {
        fault(faults, "give the name of a `scenario`, or its `yaml`");
        return NULL;
    }
    if (strchr(name, '.')) {
        const char *path =
            hall_path(exchange->hall, name, SCENARIO_SUFFIX, &exchange->arena, faults);
        return path ? load_scenario(path, NULL, faults) : NULL;
    }
    const ShippedFile *file = find_scenario(name, faults);
    return file ? load_scenario_text(file->name, file->text, NULL, faults) : NULL;
}

// JSON: string[]
static json_t *recap_to_json(Events events) {
    json_t *recap = json_array();
    for (int i = events.count - 1; i >= 0 && json_array_size(recap) < RECAP_LINES; i--) {
        if (!events.at[i].label && strcmp(events.at[i].kind, "reason") != 0) {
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
        {"title", json_text(journal->game->scenario->title)}, {"rules", json_text(set->id)},
        {"clock", json_text(set->clock)}, {"turn", json_integer(journal->state->turn)},
        {"over", json_boolean(journal->state->over)}, {"prompt", string_to_json(view.prompt)},
        {"recap", recap_to_json(view.events)}, {"real_table", json_boolean(journal->real_table)});
    view_free(&view);
    return summary;
}

static json_t *summary_of_save(Hall *hall, const char *name, Arena *arena, Faults *faults) {
    Room *room = hall_borrow_if_open(hall, name);
    if (room) {
        room_enter(room);
        json_t *of_open_game = game_summary_to_json(room->umpire);
        room_leave(room);
        hall_hand_back(hall, room);
        return of_open_game;
    }
    Umpire *umpire = umpire_resume(arena_format(arena, "%s%s", hall->folder, name), false, faults);
    json_t *summary = umpire ? game_summary_to_json(umpire) : NULL;
    umpire_free(umpire);
    return summary;
}

static json_t *saved_game_to_json(Hall *hall, const char *name, Arena *arena) {
    Faults faults = {0};
    json_t *summary = summary_of_save(hall, name, arena, &faults);
    json_t *errors = summary ? NULL : faults_to_json(&faults, false);
    faults_free(&faults);
    return JSON_OBJECT({"name", json_text(name)}, {"...", summary}, {"errors", errors});
}

static json_t *saved_games_to_json(Hall *hall, int first, Arena *arena) {
    Strings names = folder_list(hall->folder, SAVE_SUFFIX, arena);
    int count = min_int(names.count - first, GAMES_A_PAGE);
    return JSON_OBJECT(
        {"games", JSON_ARRAY(i, count, saved_game_to_json(hall, names.at[first + i], arena))},
        {"count", json_integer(names.count)});
}

void get_games(Exchange *exchange) {
    const char *from = exchange_query(exchange, "from");
    int first = 0;
    if (from && (!parse_int(from, &first) || first < 0)) {
        fault(&exchange->faults, "from: expected how many games to pass over");
        return;
    }
    answer_json(exchange, saved_games_to_json(exchange->hall, first, &exchange->arena));
}

static void answer_links(Exchange *exchange, Room *room) {
    if (!room) {
        return;
    }
    room_enter(room);
    json_t *links = links_to_json(exchange, room);
    room_leave(room);
    hall_hand_back(exchange->hall, room);
    if (links) {
        answer_json(exchange, links);
    }
}

void answer_new_game(Exchange *exchange, Umpire *umpire) {
    answer_links(exchange, hall_admit(exchange->hall, umpire, &exchange->faults));
}

static Seating read_seating(Exchange *exchange, const Game *game) {
    const json_t *given = exchange->given;
    Seating seating = {{PLAYER_HUMAN, PLAYER_SCRIPTED},
                       .real_table = json_is_true(json_object_get(given, "real_table"))};
    const json_t *own_dice = json_object_get(given, "own_dice");
    seating.asks_for_dice = own_dice ? json_is_true(own_dice) : seating.real_table;
    for (int side = 0; side < SIDES; side++) {
        const char *player =
            json_string_value(json_array_get(json_object_get(given, "players"), (size_t)side));
        Text why = {0};
        if (player && !player_parse(player, &seating.players[side], &why)) {
            fault(&exchange->faults, "players: %s", text_string(&why));
        }
        text_free(&why);
    }
    if (seating_misfit(game, seating)) {
        fault(&exchange->faults, "%s", seating_misfit(game, seating));
    }
    return seating;
}

uint64_t seed_asked_for(Exchange *exchange) {
    uint64_t seed = 0;
    const char *text = exchange_string(exchange, "seed");
    if (json_object_get(exchange->given, "seed") ? !text || !parse_seed(text, &seed)
                                                 : !system_random(&seed, sizeof seed)) {
        fault(&exchange->faults, "seed: expected a string of digits");
    }
    return seed;
}

void post_game(Exchange *exchange) {
    Game *game = scenario_asked_for(exchange);
    Seating seating = game ? read_seating(exchange, game) : (Seating){0};
    uint64_t seed = seed_asked_for(exchange);
    if (exchange->faults.errors == 0) {
        answer_new_game(exchange, umpire_start(game, seed, seating));
    } else {
        game_free(game);
    }
}

void get_game(Exchange *exchange) {
    answer_links(exchange, hall_borrow(exchange->hall, exchange->subject, &exchange->faults));
}

void answer_save(Exchange *exchange, const Room *room) {
    Text bytes = {0};
    if (save_copy_bytes(room->umpire->save, &bytes, &exchange->faults)) {
        *answer_as(exchange, "application/vnd.sqlite3") = bytes;
        exchange->file_name = arena_string(&exchange->arena, room->name);
    }
}

void get_game_file(Exchange *exchange) {
    Room *room = hall_borrow(exchange->hall, exchange->subject, &exchange->faults);
    if (room) {
        room_enter(room);
        answer_save(exchange, room);
        room_leave(room);
        hall_hand_back(exchange->hall, room);
    }
}

void post_upload(Exchange *exchange) {
    const char *name =
        hall_take_in(exchange->hall, &exchange->body, &exchange->arena, &exchange->faults);
    if (name) {
        answer_json(exchange, JSON_OBJECT({"name", json_text(name)}));
    }
}
