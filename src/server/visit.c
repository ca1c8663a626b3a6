#include "server/visit.h"

bool visit_needs_curtain(const Visit *visit) {
    const Umpire *umpire = umpire_in_play(visit->room->umpire);
    return visit->role == ROLE_SCREEN && umpire_people(umpire) == EVERYONE &&
           !umpire->journal.state->over && game_needs_curtain(umpire->journal.game);
}

// A shared screen follows the turn. Behind a curtain it stays with the side that it names.
static int side_spoken_for(const Visit *visit) {
    const Umpire *umpire = visit->room->umpire;
    const char *asked = exchange_query(visit->exchange, "as");
    int named = asked ? word_find(role_words, asked) : NONE;
    if ((int)visit->role < SIDES) {
        return (int)visit->role;
    }
    if (visit->role == ROLE_SPECTATOR || !umpire_people(umpire)) {
        return NONE;
    }
    if (visit_needs_curtain(visit)) {
        return named != NONE && named < SIDES ? named : NONE;
    }
    return umpire_side_to_answer(umpire);
}

static void visit_by(Exchange *exchange, void (*enter)(Room *room), void (*work)(Visit *visit)) {
    Visit visit = {exchange, hall_borrow(exchange->hall, exchange->pass.game, &exchange->faults),
                   exchange->pass.role};
    if (visit.room) {
        enter(visit.room);
        Umpire *umpire = visit.room->umpire;
        if (!umpire->is_ahead_of_save || umpire_reload(umpire, &exchange->faults)) {
            visit.side = side_spoken_for(&visit);
            work(&visit);
        }
        room_leave(visit.room);
        hall_hand_back(exchange->hall, visit.room);
    }
}

void visit(Exchange *exchange, void (*work)(Visit *visit)) {
    visit_by(exchange, room_enter, work);
}

void visit_to_change(Exchange *exchange, void (*work)(Visit *visit)) {
    visit_by(exchange, room_enter_to_change, work);
}

Umpire *visit_umpire(const Visit *visit) {
    Umpire *umpire = visit->room->umpire;
    return exchange_query(visit->exchange, "campaign") ? umpire : umpire_in_play(umpire);
}

Audience visit_viewers(const Visit *visit) {
    const Umpire *umpire = visit_umpire(visit);
    bool only_watches = visit->role == ROLE_SCREEN && !umpire_people(umpire);
    if (visit->role == ROLE_UMPIRE || only_watches || umpire->journal.state->over) {
        return UMPIRE_ONLY;
    }
    if (visit->side == NONE) {
        return EVERYONE;
    }
    bool follows_turn = visit->role == ROLE_SCREEN && !visit_needs_curtain(visit);
    return side_audience(follows_turn ? umpire_side_to_answer(umpire) : visit->side);
}

Audience visit_readers(const Visit *visit) {
    const char *named = exchange_query(visit->exchange, "for");
    const Umpire *umpire = visit_umpire(visit);
    Audience own = visit_viewers(visit);
    Audience players = umpire_people(umpire) ? umpire_people(umpire) : EVERYONE;
    if (!named) {
        return visit->role == ROLE_UMPIRE && !umpire->journal.state->over ? players : own;
    }
    int role = word_find(role_words, named);
    Audience readers = words_match(named, "players") ? players
                       : role == ROLE_UMPIRE         ? UMPIRE_ONLY
                       : role >= 0 && role < SIDES   ? side_audience(role)
                                                     : NONE;
    if (readers == NONE) {
        fault(&visit->exchange->faults, "for: expected players, first, second or umpire");
    } else if (!audience_includes(readers, own)) {
        answer_error(visit->exchange, HTTP_FORBIDDEN, "those pages hold another's secrets");
        return NONE;
    }
    return readers;
}

Speaker visit_speaker(const Visit *visit) {
    return (Speaker){visit->role == ROLE_UMPIRE   ? SPEAKER_UMPIRE
                     : visit->role == ROLE_SCREEN ? SPEAKER_SHARING
                                                  : SPEAKER_ALONE,
                     visit->side};
}

bool visit_may_answer(const Visit *visit) {
    bool follows_turn =
        visit->role == ROLE_UMPIRE || (visit->role == ROLE_SCREEN && !visit_needs_curtain(visit));
    return visit->side != NONE && !visit->room->busy &&
           (follows_turn || visit->side == umpire_side_to_answer(visit->room->umpire));
}

bool visit_may_override(const Visit *visit) {
    return visit->side != NONE &&
           ((int)visit->role >= SIDES || umpire_people(visit->room->umpire) != EVERYONE);
}
