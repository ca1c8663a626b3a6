#include "app/seat_request.h"

bool seat_needs_curtain(const SeatRequest *seat) {
    const Umpire *umpire = umpire_in_play(seat->open_game->umpire);
    return seat->role == ROLE_SCREEN && umpire_people(umpire) == EVERYONE &&
           !umpire->journal.state->over && game_needs_curtain(umpire->journal.game);
}

// A shared screen follows the turn. Behind a curtain it stays with the side that it names.
static int side_spoken_for(const SeatRequest *seat) {
    const Umpire *umpire = seat->open_game->umpire;
    const char *asked = request_query(seat->request, "as");
    int named = asked ? word_find(role_words, asked) : NONE;
    if ((int)seat->role < SIDES) {
        return (int)seat->role;
    }
    if (seat->role == ROLE_SPECTATOR || !umpire_people(umpire)) {
        return NONE;
    }
    if (seat_needs_curtain(seat)) {
        return named != NONE && named < SIDES ? named : NONE;
    }
    return umpire_side_to_answer(umpire);
}

static void with_seat_locked_by(ApiRequest *request, void (*lock)(OpenGame *),
                                void (*unlock)(OpenGame *), void (*work)(SeatRequest *seat)) {
    SeatRequest seat = {request,
                        app_borrow_game(request->app, request->access.game, &request->faults),
                        request->access.role, .player = request->access.player};
    if (seat.open_game) {
        lock(seat.open_game);
        Umpire *umpire = seat.open_game->umpire;
        if (!umpire->is_ahead_of_save || !umpire->save || umpire_reload(umpire, &request->faults)) {
            seat.side = side_spoken_for(&seat);
            work(&seat);
        }
        unlock(seat.open_game);
        app_return_game(request->app, seat.open_game);
    }
}

void with_seat(ApiRequest *request, void (*work)(SeatRequest *seat)) {
    with_seat_locked_by(request, open_game_lock, open_game_unlock, work);
}

void with_seat_to_change(ApiRequest *request, void (*work)(SeatRequest *seat)) {
    with_seat_locked_by(request, open_game_lock_to_change, open_game_unlock_from_change, work);
}

Umpire *seat_umpire(const SeatRequest *seat) {
    Umpire *umpire = seat->open_game->umpire;
    return request_query(seat->request, "campaign") ? umpire : umpire_in_play(umpire);
}

static Audience viewers_of(const SeatRequest *seat, const Umpire *umpire) {
    bool only_watches = seat->role == ROLE_SCREEN && !umpire_people(umpire);
    if (seat->role == ROLE_UMPIRE || only_watches || umpire->journal.state->over) {
        return UMPIRE_ONLY;
    }
    if (seat->side == NONE) {
        return EVERYONE;
    }
    bool follows_turn = seat->role == ROLE_SCREEN && !seat_needs_curtain(seat);
    return side_audience(follows_turn ? umpire_side_to_answer(umpire) : seat->side);
}

Audience seat_viewers(const SeatRequest *seat) {
    return viewers_of(seat, seat_umpire(seat));
}

Audience seat_outermost_viewers(const SeatRequest *seat) {
    return viewers_of(seat, seat->open_game->umpire);
}

Audience seat_readers(const SeatRequest *seat) {
    const char *named = request_query(seat->request, "for");
    const Umpire *umpire = seat_umpire(seat);
    Audience own = seat_viewers(seat);
    Audience players = umpire_people(umpire) ? umpire_people(umpire) : EVERYONE;
    if (!named) {
        return seat->role == ROLE_UMPIRE && !umpire->journal.state->over ? players : own;
    }
    int role = word_find(role_words, named);
    Audience readers = words_match(named, "players") ? players
                       : role == ROLE_UMPIRE         ? UMPIRE_ONLY
                       : role >= 0 && role < SIDES   ? side_audience(role)
                                                     : NONE;
    if (readers == NONE) {
        fault(&seat->request->faults, "for: expected players, first, second or umpire");
    } else if (!audience_includes(readers, own)) {
        answer_error(seat->request, HTTP_FORBIDDEN, "those pages hold another's secrets");
        return NONE;
    }
    return readers;
}

Speaker seat_speaker(const SeatRequest *seat) {
    return (Speaker){seat->role == ROLE_UMPIRE   ? SPEAKER_UMPIRE
                     : seat->role == ROLE_SCREEN ? SPEAKER_SHARING
                                                 : SPEAKER_ALONE,
                     seat->side, seat->player};
}

bool seat_may_answer(const SeatRequest *seat) {
    bool follows_turn =
        seat->role == ROLE_UMPIRE || (seat->role == ROLE_SCREEN && !seat_needs_curtain(seat));
    return seat->side != NONE && !seat->open_game->busy &&
           (!seat->player || umpire_concerns_player(seat->open_game->umpire, seat->player)) &&
           (follows_turn || seat->side == umpire_side_to_answer(seat->open_game->umpire));
}

bool seat_may_override(const SeatRequest *seat) {
    return seat->side != NONE && !seat->player &&
           ((int)seat->role >= SIDES || umpire_people(seat->open_game->umpire) != EVERYONE);
}

bool seat_may_download(const SeatRequest *seat) {
    const Umpire *umpire = seat->open_game->umpire;
    return seat->role == ROLE_UMPIRE || umpire->journal.state->over ||
           (seat->role == ROLE_SCREEN && umpire_people(umpire) != EVERYONE);
}
