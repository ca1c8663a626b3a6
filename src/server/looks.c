// What a seat may look at, and change nothing.
#include "report/chances.h"
#include "report/diary.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/pages.h"
#include "report/view_json.h"
#include "server/visit.h"
#include "table/sight.h"
#include "umpire/rehearsal.h"

static int query_int(Exchange *exchange, const char *name, int high) {
    const char *text = exchange_query(exchange, name);
    int number = 0;
    if (text && (!parse_int(text, &number) || number < 0 || number > high)) {
        fault(&exchange->faults, "%s: expected a whole number from 0 to %d", name, high);
        return 0;
    }
    return number;
}

static void show_past(Visit *visit) {
    const Umpire *umpire = visit_umpire(visit);
    int step = query_int(visit->exchange, "step", umpire_step_for(umpire, visit_viewers(visit)));
    if (umpire->journal.steps.count == 0) {
        fault(&visit->exchange->faults, "the game has not begun");
    }
    if (visit->exchange->faults.errors == 0) {
        View view;
        umpire_view_past(umpire, step, visit_viewers(visit), &view);
        answer_json(visit->exchange, view_to_json(&view));
        view_free(&view);
    }
}

void get_past(Exchange *exchange) {
    visit(exchange, show_past);
}

// NULL if it has answered with a refusal.
static const char *command_to_try(Visit *visit) {
    const Journal *journal = &umpire_in_play(visit->room->umpire)->journal;
    const char *command = exchange_query(visit->exchange, "command");
    if (!command || umpire_is_override(command)) {
        answer_error(visit->exchange, HTTP_BAD_REQUEST, "give an action as `command`");
    } else if (!visit_may_answer(visit) || journal->waiting || journal->state->over ||
               journal->state->to_act != umpire_side_to_answer(visit->room->umpire)) {
        answer_error(visit->exchange, HTTP_CONFLICT, "it is not your turn to act");
    }
    return visit->exchange->status == 0 ? command : NULL;
}

static json_t *rehearsal_to_json(const Rehearsal *rehearsal) {
    bool moves = rehearsal->to.x != NONE;
    return JSON_OBJECT({"allowed", json_boolean(rehearsal->verdict == ALLOWED)},
                       {"text", json_text(rehearsal->text)},
                       {"from", moves ? point_to_json(rehearsal->from) : NULL},
                       {"to", moves ? point_to_json(rehearsal->to) : NULL},
                       {"needs_dice", json_boolean(rehearsal->needs_dice)});
}

static void show_rehearsal(Visit *visit) {
    const char *command = command_to_try(visit);
    if (command) {
        Play play = umpire_play(umpire_in_play(visit->room->umpire));
        Rehearsal rehearsal = rehearse(&play, command, &visit->exchange->arena);
        answer_json(visit->exchange, rehearsal_to_json(&rehearsal));
    }
}

void get_rehearsal(Exchange *exchange) {
    visit(exchange, show_rehearsal);
}

static void show_reach(Visit *visit) {
    const char *command = command_to_try(visit);
    if (command) {
        Play play = umpire_play(umpire_in_play(visit->room->umpire));
        Rehearsals moves = rehearse_all_round(&play, command, &visit->exchange->arena);
        json_t *list = JSON_LIST(move, moves, rehearsal_to_json(move));
        answer_json(visit->exchange, JSON_OBJECT({"moves", list}));
    }
}

void get_reach(Exchange *exchange) {
    visit(exchange, show_reach);
}

static Eye read_eye(Exchange *exchange, const Table *table, const char *end) {
    const char *point = exchange_query(exchange, end);
    const char *eye = exchange_query(exchange, arena_format(&exchange->arena, "%s_eye", end));
    Point at = {0};
    Length height = EYE_STANDING;
    if (!point || !parse_point(point, &at) || (eye && !parse_length(eye, &height))) {
        fault(&exchange->faults, "%s: expected a point, such as 12,30", end);
    }
    int storey =
        query_int(exchange, arena_format(&exchange->arena, "%s_storey", end), MOST_STOREYS);
    return eye_at(table, table_clamp(table, at), storey, clamp_int(height, EYE_PRONE, 100 * INCH));
}

static void show_sight(Visit *visit) {
    const Game *game = visit_umpire(visit)->journal.game;
    const Table *table = &game->table;
    Eye looker = read_eye(visit->exchange, table, "from");
    Sight sight = sight_between(table, looker, read_eye(visit->exchange, table, "to"));
    int feature = sight.clear ? sight.cover.feature : sight.blocker;
    bool is_ground = table->ground != NONE && (!sight.clear || sight.cover.rank > 0);
    const char *cause = feature != NONE ? feature_name(game, feature)
                        : is_ground     ? table->kinds.at[table->ground].name
                                        : NULL;
    if (visit->exchange->faults.errors == 0) {
        answer_json(visit->exchange,
                    JSON_OBJECT({"clear", json_boolean(sight.clear)},
                                {"cover", sight.clear ? string_to_json(cause) : NULL},
                                {"blocker", sight.clear ? NULL : string_to_json(cause)}));
    }
}

void get_sight(Exchange *exchange) {
    visit(exchange, show_sight);
}

static json_t *settable_to_json(const Settable *settable, const Catalog *catalog) {
    Field one = *settable->field;
    one.name = settable->key;
    one.shape = SHAPE_ONE;
    one.keys = NULL;
    return JSON_OBJECT({"...", field_to_form(&one, catalog)},
                       {"value", item_to_json(&one, settable->item, catalog)});
}

static void show_settables(Visit *visit) {
    Exchange *exchange = visit->exchange;
    Play play = umpire_play(umpire_in_play(visit->room->umpire));
    if (!visit_may_override(visit) || !visit_may_answer(visit) || play.state->over ||
        umpire_in_play(visit->room->umpire)->journal.waiting) {
        answer_error(exchange, HTTP_FORBIDDEN,
                     "only the umpire may set things, and only between actions");
        return;
    }
    const char *name = exchange_query(exchange, "name");
    const Catalog *catalog = &play.game->book.catalog;
    Text why = {0};
    Settables settables = settables_called(&play, name ? name : "", &exchange->arena, &why);
    if (why.length > 0) {
        fault(&exchange->faults, "%s", text_finish(&why, &exchange->arena));
        return;
    }
    json_t *fields = JSON_LIST(settable, settables, settable_to_json(settable, catalog));
    answer_json(exchange, JSON_OBJECT({"fields", fields}));
}

void get_settables(Exchange *exchange) {
    visit(exchange, show_settables);
}

static void show_rules(Visit *visit) {
    answer_json(visit->exchange, values_in_force_to_json(visit_umpire(visit)->journal.game));
}

void get_own_rules(Exchange *exchange) {
    visit(exchange, show_rules);
}

static void show_chances(Visit *visit) {
    const Journal *journal = &visit_umpire(visit)->journal;
    WinChances chances = chances_of(journal, &visit->exchange->arena);
    json_t *chart = chart_as_svg(chances_chart(journal->game, chances, PANEL_CHART_WIDTH));
    answer_json(visit->exchange,
                JSON_OBJECT({"chances", chances_to_json(chances)}, {"chart", chart}));
}

void get_chances(Exchange *exchange) {
    visit(exchange, show_chances);
}

static void show_pages(Visit *visit, void (*write)(const Umpire *, Audience, Text *)) {
    Audience readers = visit_readers(visit);
    if (readers != NONE) {
        write(visit_umpire(visit), readers, answer_as(visit->exchange, TYPE_HTML));
    }
}

static void show_tracks(Visit *visit) {
    View view;
    umpire_review(visit_umpire(visit), visit_viewers(visit), &view);
    json_t *chart = chart_as_svg(tracks_chart(&view, PANEL_CHART_WIDTH));
    answer_json(visit->exchange, JSON_OBJECT({"chart", chart}));
    view_free(&view);
}

void get_tracks(Exchange *exchange) {
    visit(exchange, show_tracks);
}

static void show_print(Visit *visit) {
    show_pages(visit, pages_to_print);
}

void get_print(Exchange *exchange) {
    visit(exchange, show_print);
}

static void show_report(Visit *visit) {
    show_pages(visit, pages_after_action);
}

void get_report(Exchange *exchange) {
    visit(exchange, show_report);
}

static void give_save(Visit *visit) {
    if (visit->role == ROLE_UMPIRE || visit->room->umpire->journal.state->over) {
        answer_save(visit->exchange, visit->room);
    } else {
        answer_error(visit->exchange, HTTP_FORBIDDEN,
                     "a save holds every secret, so a seat may have it only when the game is over");
    }
}

void get_save(Exchange *exchange) {
    visit(exchange, give_save);
}

static void show_links(Visit *visit) {
    if (visit->role != ROLE_SCREEN && visit->role != ROLE_UMPIRE) {
        answer_error(visit->exchange, HTTP_FORBIDDEN,
                     "only the host's screen and the umpire may invite others");
        return;
    }
    json_t *links = links_to_json(visit->exchange, visit->room);
    if (links) {
        answer_json(visit->exchange, links);
    }
}

void get_links(Exchange *exchange) {
    visit(exchange, show_links);
}
