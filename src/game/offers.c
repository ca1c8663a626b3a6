#include "game/offers.h"

#include "game/table_source.h"

#include <setjmp.h>

void offers_gather(Offers *offers, const Play *play, Arena *arena) {
    offers->arena = arena;
    offers->count = 0;
    offers->overflowed = false;
    if (!play->state->over) {
        play->game->book.set->offer(play, offers);
    }
}

void offers_add(Offers *offers, Action action, const char *label) {
    offers->overflowed = offers->count == MOST_OFFERS;
    if (!offers->overflowed) {
        offers->at[offers->count++] = (Offer){.action = action, .label = label};
    }
}

void offers_add_odds(Offers *offers, const Procedure *procedure, const void *input,
                     const char *result) {
    if (offers_want_odds(offers) && !offers->overflowed) {
        Offer *offer = &offers->at[offers->count - 1];
        offer->procedure = procedure;
        offer->input =
            procedure->input ? arena_copy(offers->arena, input, procedure->input->size) : NULL;
        offer->result = result;
    }
}

static _Noreturn void stop_at_question(Play *play, const Question *question, const void *asked,
                                       void *answer) {
    (void)question, (void)asked, (void)answer;
    longjmp(*(jmp_buf *)play->table->data, 1);
}

static bool is_allowed_so_far(Play *quiet, const Action *action) {
    jmp_buf stop;
    TableSource no_map = {stop_at_question, &stop, false};
    Play asking = *quiet;
    asking.table = &no_map;
    if (setjmp(stop) != 0) {
        return true;
    }
    return play_check(&asking, action) == ALLOWED;
}

bool offers_would_allow(const Play *play, const Action *action) {
    Play quiet = *play;
    quiet.words = NULL;
    quiet.table = NULL;
    return play_has_map(play) ? play_check(&quiet, action) == ALLOWED
                              : is_allowed_so_far(&quiet, action);
}
