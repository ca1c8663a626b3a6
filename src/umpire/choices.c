// A position, with any question or request that must be answered first.
#include "umpire/steps.h"

static void wait_for(const Umpire *umpire, int side, View *view) {
    view->choices.count = 0;
    view->header.to_act = side;
    view->prompt =
        arena_format(&view->arena, "Waiting for %s.", umpire->journal.game->sides[side].name);
}

const Ask *umpire_ask_for(const Umpire *umpire, Audience viewers) {
    const Journal *journal = &umpire->journal;
    bool is_open = journal->waiting && !journal->request.awaited;
    return is_open && (!umpire->ask.secret || umpire_asks(umpire, viewers)) ? &umpire->ask : NULL;
}

void umpire_view_position(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    if (journal->steps.count > 0) {
        Arena arena = {0};
        Play play = umpire_play_for(umpire, viewers, &arena);
        view_build(view, &play, viewers, !journal->waiting);
        arena_free(&arena);
    } else {
        *view = (View){.game = journal->game,
                       .viewers = viewers,
                       .header = *journal->state,
                       .has_map = !journal->real_table};
    }
    bool awaits_consent = journal->request.awaited;
    if (journal->state->over && !awaits_consent) {
        return;
    }
    if (awaits_consent || journal->waiting || umpire_awaits_script(umpire)) {
        wait_for(umpire, umpire_side_to_answer(umpire), view);
    }
    view->ask = umpire_ask_for(umpire, viewers);
    view->prompt = view->ask ? view->ask->label : view->prompt;
    if (!umpire_asks(umpire, viewers)) {
        return;
    }
    if (awaits_consent) {
        umpire_ask_consent(umpire, view);
    } else if (!journal->waiting) {
        umpire_list_script_orders(umpire, view);
        umpire_list_battles(umpire, view);
        umpire_offer_entry(umpire, view);
    }
}
