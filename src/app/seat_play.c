// Playing from a seat: its view, news that the view has changed, and its commands.
#include "app/seat_request.h"
#include "base/hash.h"
#include "report/form_json.h"
#include "report/game_json.h"
#include "report/story.h"
#include "report/view_json.h"
#include "umpire/close_up.h"
#include "umpire/preview.h"
#include "umpire/sheet.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LEAVE_BATTLE "return"

// What a seat is first sent of a long log.
enum { RECENT_EVENTS = 300 };

// Stands for what is being asked now. It is made only of what the viewer knows.
static const char *moment_of(const SeatRequest *seat, const View *view) {
    if (seat->player && !seat->open_game->umpire->battle) {
        return arena_format(&seat->request->arena, "%d-%016" PRIx64, view->header.turn,
                            view_progress_for_player(view, seat->player));
    }
    uint64_t hash = hash_string(view->digest, view->prompt ? view->prompt : "");
    hash =
        hash_number(hash, umpire_progress(seat->open_game->umpire, seat_outermost_viewers(seat)));
    return arena_format(&seat->request->arena, "%d-%016" PRIx64, view->header.step, hash);
}

static const char *bookmark_of(Events events, int count, Arena *arena) {
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        hash = hash_string(hash, events.at[i].text);
    }
    return arena_format(arena, "%d-%016" PRIx64, count, hash);
}

// Leaves in the view only the events that the page lacks. After an undo, its bookmark fits no more.
static json_t *trim_log(ApiRequest *request, View *view) {
    Events log = view->events;
    const char *after = request_query(request, "after");
    long count = after ? strtol(after, NULL, 10) : -1;
    bool continues = count >= 0 && count <= log.count &&
                     strcmp(after, bookmark_of(log, (int)count, &request->arena)) == 0;
    int first = continues                         ? (int)count
                : request_query(request, "whole") ? 0
                                                  : max_int(0, log.count - RECENT_EVENTS);
    view->events = (Events){log.count - first, first > 0 ? log.at + first : log.at};
    return JSON_OBJECT({"first", json_integer(first)}, {"continues", json_boolean(continues)},
                       {"bookmark", json_text(bookmark_of(log, log.count, &request->arena))});
}

// A player only watches a battle that is another's.
static bool plays(const SeatRequest *seat) {
    const Umpire *umpire = seat->open_game->umpire;
    return seat->side != NONE &&
           (!seat->player || !umpire->battle || umpire_concerns_player(umpire, seat->player));
}

static json_t *seat_to_json(const SeatRequest *seat, const View *view) {
    const OpenGame *open_game = seat->open_game;
    const Umpire *umpire = umpire_in_play(open_game->umpire);
    const Journal *journal = &umpire->journal;
    Audience viewers = view->viewers;
    int side = viewers == side_audience(0) ? 0 : viewers == side_audience(1) ? 1 : NONE;
    Text trouble = {0};
    faults_write(&open_game->trouble, &trouble);
    bool has_asked = seat->side != NONE && umpire_hears_out_of_turn(umpire, seat->side, "deny");
    int battle = open_game->umpire->battle ? umpire_step_for(open_game->umpire, EVERYONE) + 1 : 0;
    bool has_whole_side = !seat->player || battle > 0;
    json_t *json = JSON_OBJECT(
        {"role", json_text(role_words[seat->role])}, {"player", string_to_json(seat->player)},
        {"viewer", side != NONE ? json_text(role_words[side]) : json_null()},
        {"to_answer", json_text(role_words[umpire_side_to_answer(umpire)])},
        {"may_answer", json_boolean(seat_may_answer(seat))},
        {"may_override", json_boolean(seat_may_override(seat))},
        {"may_download", json_boolean(seat_may_download(seat))},
        {"plays", json_boolean(plays(seat))}, {"curtain", json_boolean(seat_needs_curtain(seat))},
        {"busy", json_boolean(open_game_seems_busy(open_game, viewers))},
        {"has_map", json_boolean(view->has_map)},
        {"has_close_up", json_boolean(umpire_has_close_up(umpire))},
        {"by_eye", json_boolean(view->by_eye && viewers != UMPIRE_ONLY)},
        {"can_redo", json_boolean(has_whole_side && umpire_can_redo(umpire, viewers))},
        {"has_asked", json_boolean(has_asked)}, {"battle", json_integer(battle)},
        {"players", JSON_ARRAY(i, SIDES, json_text(journal->seats[i].player))},
        {"trouble", trouble.length > 0 ? json_text(trouble.bytes) : NULL});
    text_free(&trouble);
    return json;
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

static void review(const SeatRequest *seat, View *view) {
    umpire_review(seat_umpire(seat), seat_viewers(seat), view);
    umpire_narrow_view(seat->open_game->umpire, seat->player, view);
}

static void answer_view(SeatRequest *seat, Reply reply) {
    const Umpire *umpire = seat_umpire(seat);
    View view;
    review(seat, &view);
    const char *moment = moment_of(seat, &view);
    if (!seat_may_answer(seat)) {
        view.choices.count = 0;
        view.ask = NULL;
    }
    if (open_game_shows_finished_battle(seat->open_game) && plays(seat) &&
        umpire != seat->open_game->umpire) {
        view_add_command(&view, LEAVE_BATTLE, "Take the result back to the campaign");
    }
    view_add_reply(&view, reply);
    json_t *tuition = tuition_to_json(umpire_tuition(umpire, &view), view.game);
    json_t *log = trim_log(seat->request, &view);
    json_t *answer = JSON_OBJECT(
        {"...", view_to_json(&view)}, {"moment", json_text(moment)}, {"log", log},
        {"seat", seat_to_json(seat, &view)},
        {"version",
         json_integer((json_int_t)seat->open_game->versions[seat_outermost_viewers(seat)])},
        {"drags", drags_to_json(umpire, &view)}, {"tuition", tuition});
    answer_json(seat->request, answer);
    view_free(&view);
}

static void show_view(SeatRequest *seat) {
    answer_view(seat, (Reply){""});
}

void get_view(ApiRequest *request) {
    with_seat(request, show_view);
}

static void show_setting(SeatRequest *seat) {
    const Journal *journal = &seat_umpire(seat)->journal;
    answer_json(seat->request,
                JSON_OBJECT({"...", setting_to_json(journal->game, seat_viewers(seat))},
                            {"title", json_text(journal_title(journal))}));
}

void get_setting(ApiRequest *request) {
    with_seat(request, show_setting);
}

// A shared screen is told of whatever any of its people can tell.
static void choose_viewers_to_follow(SeatRequest *seat) {
    Audience people = umpire_people(seat->open_game->umpire);
    seat->request->followers = (int)seat->role < SIDES        ? side_audience(seat->side)
                               : seat->role == ROLE_SPECTATOR ? EVERYONE
                               : seat->role == ROLE_SCREEN && people != EVERYONE ? people
                                                                                 : UMPIRE_ONLY;
}

void get_changes(ApiRequest *request) {
    with_seat(request, choose_viewers_to_follow);
    if (request->faults.errors == 0) {
        request->followed = app_borrow_game(request->app, request->access.game, &request->faults);
    }
    if (request->followed) {
        answer_as(request, "text/event-stream");
    }
}

static bool is_stale(const SeatRequest *seat, const char *moment) {
    View view;
    review(seat, &view);
    bool differs = strcmp(moment, moment_of(seat, &view)) != 0;
    view_free(&view);
    return differs;
}

// Either side may do so, once the battle is over.
static bool leaves_battle(const SeatRequest *seat, const char *line) {
    return open_game_shows_finished_battle(seat->open_game) && plays(seat) &&
           words_match(line, LEAVE_BATTLE);
}

// Why the seat may not say this now, or NULL. Gives the refusal its HTTP status.
static const char *refusal_of(const SeatRequest *seat, const char *line, int *status) {
    const Umpire *umpire = seat->open_game->umpire;
    // It stops the script, which would have moved on before any page could catch up.
    bool takes_over = words_match(line, "manual") && umpire_people(umpire) != EVERYONE;
    *status = HTTP_FORBIDDEN;
    if (seat->side == NONE || (umpire_is_override(line) && !seat_may_override(seat))) {
        return seat->side == NONE ? "this seat only watches" : "only the umpire may do that";
    }
    *status = HTTP_CONFLICT;
    if (!takes_over && is_stale(seat, request_string(seat->request, "moment"))) {
        return "the game has moved on since that was chosen";
    }
    bool is_heard = takes_over || seat_may_answer(seat) || leaves_battle(seat, line) ||
                    umpire_hears_out_of_turn(umpire, seat->side, line);
    return is_heard ? NULL : "it is not your turn";
}

static void run_command(SeatRequest *seat) {
    ApiRequest *request = seat->request;
    OpenGame *open_game = seat->open_game;
    const char *line = request_string(request, "command");
    int status;
    Reply reply = {refusal_of(seat, line, &status), false, EVERYONE};
    if (!reply.text && leaves_battle(seat, line)) {
        open_game->leaves_battle = true;
        reply = (Reply){"", true};
    } else if (!reply.text) {
        Search *search = umpire_search_for_command(open_game->umpire, line);
        request->is_unfinished = search && !open_game_think(open_game, search, request->slice);
        if (request->is_unfinished) {
            return;
        }
        Speaker speaker = seat_speaker(seat);
        speaker.units = units_called(request_string(request, "units"));
        reply = umpire_hear_sheet(open_game->umpire, speaker, line, seat_proposals(seat),
                                  &request->arena, &request->faults);
        status = HTTP_REFUSED;
    }
    if (request->faults.errors > 0) {
        return;
    }
    if (reply.accepted) {
        open_game_play_on(open_game);
    }
    answer_view(seat, reply);
    request->status = reply.accepted ? HTTP_OK : status;
}

void post_command(ApiRequest *request) {
    if (request_string(request, "command") && request_string(request, "moment")) {
        with_seat_to_change(request, run_command);
    } else {
        fault(&request->faults, "give the `command`, and the `moment` of the view that it answers");
    }
}
