// The host's routes: scenarios to start, and games to go on with.
#include "files/folder.h"
#include "files/load.h"
#include "files/shipped.h"
#include "report/game_json.h"
#include "report/view_json.h"
#include "server/routes.h"

#include <string.h>
#include <sys/random.h>

enum { GAMES_A_PAGE = 20, RECAP_LINES = 2 };

static void list_scenario(json_t *list, const char *name, Game *game, Faults *faults) {
    json_t *entry =
        game ? scenario_to_json(game) : json_pack("{so}", "errors", faults_to_json(faults, false));
    json_object_set_new(entry, "name", string_to_json(name));
    json_array_append_new(list, entry);
    game_free(game);
    faults_free(faults);
}

void get_scenarios(Exchange *exchange) {
    Arena *arena = &exchange->arena;
    json_t *shipped = json_array();
    json_t *own = json_array();
    Faults faults = {0};
    for (const ShippedFile *file = shipped_scenarios; file->name; file++) {
        list_scenario(shipped, file->name,
                      load_scenario_text(file->name, file->text, NULL, &faults), &faults);
    }
    Strings names = folder_list(exchange->hall->folder, SCENARIO_SUFFIX, arena);
    EACH (name, names) {
        list_scenario(own, *name,
                      load_scenario(arena_format(arena, "%s%s", exchange->hall->folder, *name),
                                    NULL, &faults),
                      &faults);
    }
    answer_json(exchange, json_pack("{so so}", "shipped", shipped, "own", own));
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

static void describe(json_t *entry, const Umpire *umpire) {
    Audience people = umpire_people(umpire);
    View view;
    umpire_review(umpire_in_play(umpire), people ? people : EVERYONE, &view);
    json_t *recap = json_array();
    for (int i = view.events.count - 1; i >= 0 && json_array_size(recap) < RECAP_LINES; i--) {
        if (!view.events.at[i].label && strcmp(view.events.at[i].kind, "reason") != 0) {
            json_array_insert_new(recap, 0, string_to_json(view.events.at[i].text));
        }
    }
    const Journal *journal = &umpire->journal;
    json_object_update_new(entry, json_pack("{so ss ss si sb so so sb}", "title",
                                            string_to_json(journal->game->scenario->title), "rules",
                                            journal->game->book.set->id, "clock",
                                            journal->game->book.set->clock, "turn",
                                            journal->state->turn, "over", journal->state->over,
                                            "prompt", string_to_json(view.prompt), "recap", recap,
                                            "real_table", journal->real_table));
    view_free(&view);
}

static json_t *game_to_json(Hall *hall, const char *name, Arena *arena) {
    json_t *entry = json_pack("{so}", "name", string_to_json(name));
    Room *room = hall_borrow_if_open(hall, name);
    if (room) {
        room_enter(room);
        describe(entry, room->umpire);
        room_leave(room);
        hall_hand_back(hall, room);
        return entry;
    }
    Faults faults = {0};
    Umpire *umpire = umpire_resume(arena_format(arena, "%s%s", hall->folder, name), false, &faults);
    if (umpire) {
        describe(entry, umpire);
    } else {
        json_object_set_new(entry, "errors", faults_to_json(&faults, false));
    }
    umpire_free(umpire);
    faults_free(&faults);
    return entry;
}

void get_games(Exchange *exchange) {
    Strings names = folder_list(exchange->hall->folder, SAVE_SUFFIX, &exchange->arena);
    const char *from = exchange_query(exchange, "from");
    int first = 0;
    if (from && (!parse_int(from, &first) || first < 0)) {
        fault(&exchange->faults, "from: expected how many games to pass over");
        return;
    }
    json_t *games = json_array();
    for (int i = first; i < names.count && i - first < GAMES_A_PAGE; i++) {
        json_array_append_new(games, game_to_json(exchange->hall, names.at[i], &exchange->arena));
    }
    answer_json(exchange, json_pack("{so si}", "games", games, "count", names.count));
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
                                                 : getentropy(&seed, sizeof seed) != 0) {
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
        answer_json(exchange, json_pack("{so}", "name", string_to_json(name)));
    }
}
