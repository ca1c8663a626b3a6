// What a seat may look at, and change nothing.
#include "app/seat_request.h"
#include "report/battle_sheet.h"
#include "report/chances.h"
#include "report/diary.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/news_json.h"
#include "report/pages.h"
#include "report/view_json.h"
#include "table/sight_map.h"
#include "umpire/close_up.h"
#include "umpire/preview.h"

static int query_int(ApiRequest *request, const char *name, int high) {
    const char *text = request_query(request, name);
    int number = 0;
    if (text && (!parse_int(text, &number) || number < 0 || number > high)) {
        fault(&request->faults, "%s: expected a whole number from 0 to %d", name, high);
        return 0;
    }
    return number;
}

static void show_past(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    int step = query_int(seat->request, "step", umpire_step_for(umpire, seat_viewers(seat)));
    if (umpire->journal.steps.count == 0) {
        fault(&seat->request->faults, "the game has not begun");
    }
    if (seat->request->faults.errors == 0) {
        View view;
        umpire_view_past(umpire, step, seat_viewers(seat), &view);
        answer_json(seat->request, view_to_json(&view));
        view_free(&view);
    }
}

void get_past(ApiRequest *request) {
    with_seat(request, show_past);
}

static void show_news(SeatRequest *seat) {
    const Umpire *umpire = seat_umpire(seat);
    Audience viewers = seat_viewers(seat);
    int step = query_int(seat->request, "step", umpire_step_for(umpire, viewers));
    StepRange range = request_query(seat->request, "step") && umpire->journal.steps.count > 0
                          ? (StepRange){step, step}
                          : steps_since_last_order(umpire, viewers);
    if (seat->request->faults.errors == 0) {
        answer_json(seat->request, news_to_json(umpire, range, viewers));
    }
}

void get_news(ApiRequest *request) {
    with_seat(request, show_news);
}

// NULL if it has answered with a refusal.
static const char *command_to_try(SeatRequest *seat) {
    const Journal *journal = &umpire_in_play(seat->open_game->umpire)->journal;
    const char *command = request_query(seat->request, "command");
    if (!command || umpire_is_override(command)) {
        answer_error(seat->request, HTTP_BAD_REQUEST, "give an action as `command`");
    } else if (!seat_may_answer(seat) || journal->waiting || journal->state->over ||
               journal->state->to_act != umpire_side_to_answer(seat->open_game->umpire)) {
        answer_error(seat->request, HTTP_CONFLICT, "it is not your turn to act");
    }
    return seat->request->status == 0 ? command : NULL;
}

static void show_close_up(SeatRequest *seat) {
    CloseUp close_up;
    if (!close_up_open(seat_umpire(seat), &close_up)) {
        answer_error(seat->request, HTTP_CONFLICT, "this is not a fire base night");
        return;
    }
    answer_json(seat->request, JSON_OBJECT({"table", table_to_json(close_up.game)},
                                           {"counters", counters_to_json(&close_up.view)}));
    close_up_free(&close_up);
}

void get_close_up(ApiRequest *request) {
    with_seat(request, show_close_up);
}

static json_t *preview_to_json(const Preview *preview) {
    bool moves = preview->to.x != NONE;
    return JSON_OBJECT({"allowed", json_boolean(preview->verdict == ALLOWED)},
                       {"text", json_text(preview->text)},
                       {"from", moves ? point_to_json(preview->from) : NULL},
                       {"to", moves ? point_to_json(preview->to) : NULL},
                       {"needs_dice", json_boolean(preview->needs_dice)},
                       {"danger", danger_to_json(&preview->danger)});
}

static void show_preview(SeatRequest *seat) {
    const char *command = command_to_try(seat);
    if (command) {
        Play play = umpire_play(umpire_in_play(seat->open_game->umpire));
        Preview preview = preview_command(&play, command, &seat->request->arena);
        answer_json(seat->request, preview_to_json(&preview));
    }
}

void get_preview(ApiRequest *request) {
    with_seat(request, show_preview);
}

static void show_reach(SeatRequest *seat) {
    const char *command = command_to_try(seat);
    if (command) {
        Play play = umpire_play(umpire_in_play(seat->open_game->umpire));
        Previews moves = preview_all_round(&play, command, &seat->request->arena);
        json_t *list = JSON_LIST(move, moves, preview_to_json(move));
        answer_json(seat->request, JSON_OBJECT({"moves", list}));
    }
}

void get_reach(ApiRequest *request) {
    with_seat(request, show_reach);
}

static Eye read_eye(ApiRequest *request, const Table *table, const char *end) {
    const char *point = request_query(request, end);
    const char *eye = request_query(request, arena_format(&request->arena, "%s_eye", end));
    Point at = {0};
    Length height = EYE_STANDING;
    if (!point || !parse_point(point, &at) || (eye && !parse_length(eye, &height))) {
        fault(&request->faults, "%s: expected a point, such as 12,30", end);
    }
    int storey = query_int(request, arena_format(&request->arena, "%s_storey", end), MOST_STOREYS);
    return eye_at(table, table_clamp(table, at), storey, clamp_int(height, EYE_PRONE, 100 * INCH));
}

static void show_sight(SeatRequest *seat) {
    const Game *game = seat_umpire(seat)->journal.game;
    const Table *table = &game->table;
    Eye looker = read_eye(seat->request, table, "from");
    Sight sight = sight_between(table, looker, read_eye(seat->request, table, "to"));
    int feature = sight.clear ? sight.cover.feature : sight.blocker;
    bool is_ground = table->ground != NONE && (!sight.clear || sight.cover.rank > 0);
    const char *cause = feature != NONE ? feature_name(game, feature)
                        : is_ground     ? table->kinds.at[table->ground].name
                                        : NULL;
    if (seat->request->faults.errors == 0) {
        answer_json(seat->request,
                    JSON_OBJECT({"clear", json_boolean(sight.clear)},
                                {"cover", sight.clear ? string_to_json(cause) : NULL},
                                {"blocker", sight.clear ? NULL : string_to_json(cause)}));
    }
}

void get_sight(ApiRequest *request) {
    with_seat(request, show_sight);
}

static json_t *row_of_digits(const SightMap *map, int row, Arena *arena) {
    char *digits = ARENA_NEW(arena, char, map->columns + 1);
    for (int column = 0; column < map->columns; column++) {
        digits[column] = (char)('0' + map->visibility[row * map->columns + column]);
    }
    return json_text(digits);
}

static void show_in_sight(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    const Table *table = &seat_umpire(seat)->journal.game->table;
    Eye looker = read_eye(request, table, "from");
    if (request->faults.errors == 0) {
        SightMap map = sight_map_from(table, looker, &request->arena);
        json_t *rows = JSON_ARRAY(row, map.rows, row_of_digits(&map, row, &request->arena));
        answer_json(request, JSON_OBJECT({"square", decimal_to_json(map.square)}, {"rows", rows}));
    }
}

void get_in_sight(ApiRequest *request) {
    with_seat(request, show_in_sight);
}

static json_t *settable_to_json(const Settable *settable, const Catalog *catalog) {
    Field one = *settable->field;
    one.name = settable->key;
    one.shape = SHAPE_ONE;
    one.keys = NULL;
    return JSON_OBJECT({"...", field_to_form(&one, catalog)},
                       {"value", item_to_json(&one, settable->item, catalog)});
}

static void show_settables(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    Play play = umpire_play(umpire_in_play(seat->open_game->umpire));
    if (!seat_may_override(seat) || !seat_may_answer(seat) || play.state->over ||
        umpire_in_play(seat->open_game->umpire)->journal.waiting) {
        answer_error(request, HTTP_FORBIDDEN,
                     "only the umpire may set things, and only between actions");
        return;
    }
    const char *name = request_query(request, "name");
    const Catalog *catalog = &play.game->book.catalog;
    Text why = {0};
    Settables settables = settables_called(&play, name ? name : "", &request->arena, &why);
    if (why.length > 0) {
        fault(&request->faults, "%s", text_finish(&why, &request->arena));
        return;
    }
    json_t *fields = JSON_LIST(settable, settables, settable_to_json(settable, catalog));
    Sayings said = sayings_called(&play, name ? name : "", &request->arena);
    json_t *sayings = JSON_LIST(saying, said.list, json_text(saying->words));
    answer_json(request, JSON_OBJECT({"fields", fields}, {"sayings", sayings}));
}

void get_settables(ApiRequest *request) {
    with_seat(request, show_settables);
}

static void show_rules(SeatRequest *seat) {
    const Journal *journal = &seat_umpire(seat)->journal;
    answer_json(seat->request, values_in_force_to_json(journal->game, journal_book(journal)));
}

void get_own_rules(ApiRequest *request) {
    with_seat(request, show_rules);
}

typedef struct ChancesSoFar {
    ChanceSurvey survey;
    uint64_t mark; // of the game, which may be rewound between two slices
} ChancesSoFar;

static void show_chances(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    const Journal *journal = &seat_umpire(seat)->journal;
    ChancesSoFar *so_far = request->progress;
    if (!so_far || so_far->mark != seat->open_game->marks[UMPIRE_ONLY]) {
        request->progress = so_far = ARENA_NEW(&request->arena, ChancesSoFar, 1);
        so_far->mark = seat->open_game->marks[UMPIRE_ONLY];
    }
    request->is_unfinished =
        !chances_advance(&so_far->survey, journal, &request->arena, request->slice);
    if (request->is_unfinished) {
        return;
    }
    WinChances chances = so_far->survey.chances;
    json_t *chart = chart_as_svg(chances_chart(journal->game, chances, PANEL_CHART_WIDTH));
    answer_json(seat->request,
                JSON_OBJECT({"chances", chances_to_json(chances)}, {"chart", chart}));
}

void get_chances(ApiRequest *request) {
    with_seat(request, show_chances);
}

static void show_pages(SeatRequest *seat, void (*write)(const Umpire *, Audience, Text *)) {
    Audience readers = seat_readers(seat);
    if (readers != NONE) {
        write(seat_umpire(seat), readers, answer_as(seat->request, TYPE_HTML));
    }
}

static void show_tracks(SeatRequest *seat) {
    View view;
    umpire_review(seat_umpire(seat), seat_viewers(seat), &view);
    json_t *chart = chart_as_svg(tracks_chart(&view, PANEL_CHART_WIDTH));
    answer_json(seat->request, JSON_OBJECT({"chart", chart}));
    view_free(&view);
}

void get_tracks(ApiRequest *request) {
    with_seat(request, show_tracks);
}

static void show_print(SeatRequest *seat) {
    show_pages(seat, pages_to_print);
}

void get_print(ApiRequest *request) {
    with_seat(request, show_print);
}

static void show_battle_sheet(SeatRequest *seat) {
    if (has_battle_sheet(seat_umpire(seat))) {
        show_pages(seat, pages_for_battle);
    } else {
        answer_error(seat->request, HTTP_CONFLICT, "no battle is waiting");
    }
}

void get_battle_sheet(ApiRequest *request) {
    with_seat(request, show_battle_sheet);
}

static json_t *consequences_to_json(const Umpire *umpire, const char *line, Arena *arena) {
    ReportPreview preview = preview_report(umpire, line, arena);
    return JSON_OBJECT({"...", report_preview_to_json(&preview)},
                       {"fields", strings_to_json(report_fields_that_apply(umpire, arena))});
}

static void show_consequences(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    const Umpire *umpire = seat_umpire(seat);
    const char *line = request_query(request, "report");
    if (!line) {
        fault(&request->faults, "give a `report`, as it would be typed");
    } else if (!seat_may_answer(seat) || !umpire_awaits_report(umpire)) {
        answer_error(request, HTTP_CONFLICT, "you are not being asked for a battle's result");
    } else {
        answer_json(request, consequences_to_json(umpire, line, &request->arena));
    }
}

void get_consequences(ApiRequest *request) {
    with_seat(request, show_consequences);
}

static void show_report(SeatRequest *seat) {
    show_pages(seat, pages_after_action);
}

void get_report(ApiRequest *request) {
    with_seat(request, show_report);
}

static void give_save(SeatRequest *seat) {
    if (seat_may_download(seat)) {
        answer_save(seat->request, seat->open_game);
    } else {
        answer_error(
            seat->request, HTTP_FORBIDDEN,
            "a save holds every secret, so this seat may have it only when the game is over");
    }
}

void get_save(ApiRequest *request) {
    with_seat(request, give_save);
}

static void show_links(SeatRequest *seat) {
    if (seat->role != ROLE_SCREEN && seat->role != ROLE_UMPIRE) {
        answer_error(seat->request, HTTP_FORBIDDEN,
                     "only the host's screen and the umpire may invite others");
        return;
    }
    json_t *links = links_to_json(seat->request, seat->open_game);
    if (links) {
        answer_json(seat->request, links);
    }
}

void get_links(ApiRequest *request) {
    with_seat(request, show_links);
}
