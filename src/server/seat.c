// Playing from a seat: its view, news that the view has changed, and its commands.
#include "base/hash.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/view_json.h"
#include "server/visit.h"
#include "umpire/rehearsal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LEAVE_BATTLE "return"

// What a seat is first sent of a long log.
enum { RECENT_EVENTS = 300 };

// Stands for what is being asked now. It is made only of what the viewer knows.
static const char *moment_of(const Visit *visit, const View *view) {
    uint64_t hash = hash_string(view->digest, view->prompt ? view->prompt : "");
    hash = hash_number(hash, umpire_progress(visit->room->umpire, view->viewers));
    return arena_format(&visit->exchange->arena, "%d-%016" PRIx64, view->header.step, hash);
}

static const char *bookmark_of(Events events, int count, Arena *arena) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash_string(hash, events.at[i].text);
    }
    return arena_format(arena, "%d-%016" PRIx64, count, hash);
}

// Leaves in the view only the events that the page lacks. After an undo, its bookmark fits no more.
static json_t *trim_log(Exchange *exchange, View *view) {
    Events log = view->events;
    const char *after = exchange_query(exchange, "after");
    long count = after ? strtol(after, NULL, 10) : -1;
    bool continues = count >= 0 && count <= log.count &&
                     strcmp(after, bookmark_of(log, (int)count, &exchange->arena)) == 0;
    int first = continues                           ? (int)count
                : exchange_query(exchange, "whole") ? 0
                                                    : max_int(0, log.count - RECENT_EVENTS);
    view->events = (Events){log.count - first, first > 0 ? log.at + first : log.at};
    return JSON_OBJECT({"first", json_integer(first)}, {"continues", json_boolean(continues)},
                       {"bookmark", json_text(bookmark_of(log, log.count, &exchange->arena))});
}

static json_t *seat_to_json(const Visit *visit, const View *view) {
    const Room *room = visit->room;
    const Umpire *umpire = umpire_in_play(room->umpire);
    const Journal *journal = &umpire->journal;
    Audience viewers = view->viewers;
    int side = viewers == side_audience(0) ? 0 : viewers == side_audience(1) ? 1 : NONE;
    Text trouble = {0};
    faults_write(&room->trouble, &trouble);
    bool has_asked = visit->side != NONE && umpire_hears_out_of_turn(umpire, visit->side, "deny");
    int battle = room->umpire->battle ? umpire_step_for(room->umpire, viewers) + 1 : 0;
    json_t *seat =
        JSON_OBJECT({"role", json_text(role_words[visit->role])},
                    {"viewer", side != NONE ? json_text(role_words[side]) : json_null()},
                    {"to_answer", json_text(role_words[umpire_side_to_answer(umpire)])},
                    {"may_answer", json_boolean(visit_may_answer(visit))},
                    {"may_override", json_boolean(visit_may_override(visit))},
                    {"plays", json_boolean(visit->side != NONE)},
                    {"curtain", json_boolean(visit_needs_curtain(visit))},
                    {"busy", json_boolean(room_seems_busy(room, viewers))},
                    {"has_map", json_boolean(view->has_map)},
                    {"by_eye", json_boolean(view->by_eye && viewers != UMPIRE_ONLY)},
                    {"can_redo", json_boolean(umpire_can_redo(umpire, viewers))},
                    {"has_asked", json_boolean(has_asked)}, {"battle", json_integer(battle)},
                    {"players", JSON_ARRAY(i, SIDES, json_text(journal->seats[i].player))},
                    {"trouble", trouble.length > 0 ? json_text(trouble.bytes) : NULL});
    text_free(&trouble);
    return seat;
}

// For each piece or group, the orders that dragging it may give.
// JSON: Record<string, string[]>
static json_t *drags_to_json(const Umpire *umpire, View *view) {
    json_t *drags = json_object();
    Play play = umpire_play(umpire);
    bool is_asked = view->has_map && view->choices.count > 0 && !view->header.over &&
                    !umpire->journal.request.awaited;
    EACH (counter, view->counters) {
        int piece = counter->group != NONE ? counter->group : counter->piece;
        if (!is_asked || piece == NONE || counter->at.x == NONE || counter->out ||
            counter->side != play.state->to_act ||
            json_object_get(drags, piece_name(view->game, piece))) {
            continue;
        }
        Strings verbs = verbs_to_a_point(&play, piece, counter->at, &view->arena);
        if (verbs.count > 0) {
            json_object_set_new(drags, piece_name(view->game, piece), strings_to_json(verbs));
        }
    }
    return drags;
}

static void answer_view(Visit *visit, Reply reply) {
    const Umpire *umpire = visit_umpire(visit);
    View view;
    umpire_review(umpire, visit_viewers(visit), &view);
    const char *moment = moment_of(visit, &view);
    if (!visit_may_answer(visit)) {
        view.choices.count = 0;
        view.ask = NULL;
    }
    if (room_lingers(visit->room) && visit->side != NONE && umpire != visit->room->umpire) {
        view_add_command(&view, LEAVE_BATTLE, "Take the result back to the campaign");
    }
    view_add_reply(&view, reply);
    json_t *log = trim_log(visit->exchange, &view);
    json_t *answer =
        JSON_OBJECT({"...", view_to_json(&view)}, {"moment", json_text(moment)}, {"log", log},
                    {"seat", seat_to_json(visit, &view)},
                    {"version", json_integer((json_int_t)visit->room->versions[view.viewers])},
                    {"drags", drags_to_json(umpire, &view)});
    answer_json(visit->exchange, answer);
    view_free(&view);
}

static void show_view(Visit *visit) {
    answer_view(visit, (Reply){""});
}

void get_view(Exchange *exchange) {
    visit(exchange, show_view);
}

static void show_setting(Visit *visit) {
    answer_json(visit->exchange,
                setting_to_json(visit_umpire(visit)->journal.game, visit_viewers(visit)));
}

void get_setting(Exchange *exchange) {
    visit(exchange, show_setting);
}

// A shared screen is told of whatever any of its people can tell.
static void choose_viewers_to_follow(Visit *visit) {
    Audience people = umpire_people(visit->room->umpire);
    visit->exchange->followers = (int)visit->role < SIDES        ? side_audience(visit->side)
                                 : visit->role == ROLE_SPECTATOR ? EVERYONE
                                 : visit->role == ROLE_SCREEN && people != EVERYONE ? people
                                                                                    : UMPIRE_ONLY;
}

void get_changes(Exchange *exchange) {
    visit(exchange, choose_viewers_to_follow);
    if (exchange->faults.errors == 0) {
        exchange->followed = hall_borrow(exchange->hall, exchange->pass.game, &exchange->faults);
    }
    if (exchange->followed) {
        answer_as(exchange, "text/event-stream");
    }
}

static bool is_stale(const Visit *visit, const char *moment) {
    View view;
    umpire_review(visit_umpire(visit), visit_viewers(visit), &view);
    bool differs = strcmp(moment, moment_of(visit, &view)) != 0;
    view_free(&view);
    return differs;
}

// Why the seat may not say this now, or NULL. Gives the refusal its HTTP status.
static const char *refusal_of(const Visit *visit, const char *line, int *status) {
    const Umpire *umpire = visit->room->umpire;
    // It stops the script, which would have moved on before any page could catch up.
    bool takes_over = words_match(line, "manual") && umpire_people(umpire) != EVERYONE;
    *status = HTTP_FORBIDDEN;
    if (visit->side == NONE || (umpire_is_override(line) && !visit_may_override(visit))) {
        return visit->side == NONE ? "this seat only watches" : "only the umpire may do that";
    }
    *status = HTTP_CONFLICT;
    if (!takes_over && is_stale(visit, exchange_string(visit->exchange, "moment"))) {
        return "the game has moved on since that was chosen";
    }
    bool is_heard = takes_over || visit_may_answer(visit) ||
                    umpire_hears_out_of_turn(umpire, visit->side, line);
    return is_heard ? NULL : "it is not your turn";
}

static void obey(Visit *visit) {
    Exchange *exchange = visit->exchange;
    Room *room = visit->room;
    const char *line = exchange_string(exchange, "command");
    int status;
    Reply reply = {refusal_of(visit, line, &status), false, EVERYONE};
    if (!reply.text && room_lingers(room) && words_match(line, LEAVE_BATTLE)) {
        room->leaves_battle = true;
        reply = (Reply){"", true};
    } else if (!reply.text) {
        reply = umpire_hear(room->umpire, visit_speaker(visit), line, &exchange->arena,
                            &exchange->faults);
        status = HTTP_REFUSED;
    }
    if (exchange->faults.errors > 0) {
        return;
    }
    if (reply.accepted) {
        room_play_on(room);
    }
    answer_view(visit, reply);
    exchange->status = reply.accepted ? HTTP_OK : status;
}

void post_command(Exchange *exchange) {
    if (exchange_string(exchange, "command") && exchange_string(exchange, "moment")) {
        visit_to_change(exchange, obey);
    } else {
        fault(&exchange->faults,
              "give the `command`, and the `moment` of the view that it answers");
    }
}
