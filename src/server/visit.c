#include "server/visit.h"

// A side's view has every counter that it knows of, so two views that differ have something hidden.
static bool sides_know_alike(const Umpire *umpire) {
    const Game *game = umpire->journal.game;
    Play play = umpire_play(umpire);
    int known[SIDES + 1] = {0};
    const Audience viewers[] = {side_audience(0), side_audience(1), EVERYONE};
    for (int i = 0; i < COUNT_OF(viewers) && umpire->journal.steps.count > 0; i++) {
        View view;
        view_build(&view, &play, viewers[i], false);
        known[i] = view.counters.count;
        view_free(&view);
    }
    return known[0] == known[SIDES] && known[1] == known[SIDES] && !game->sides[0].briefing &&
           !game->sides[1].briefing;
}

bool visit_needs_curtain(const Visit *visit) {
    const Umpire *umpire = umpire_in_play(visit->room->umpire);
    return visit->role == ROLE_SCREEN && umpire_people(umpire) == EVERYONE &&
           !umpire->journal.state->over && !sides_know_alike(umpire);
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
        visit.side = side_spoken_for(&visit);
        work(&visit);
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
