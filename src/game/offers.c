#include "game/offers.h"

#include <stdlib.h>

void offers_gather(Offers *offers, const Play *play, Arena *arena) {
    offers->arena = arena;
    offers->count = 0;
    if (!play->state->over) {
        play->game->book.set->offer(play, offers);
    }
}

void offers_free(Offers *offers) {
    free(offers->at);
    *offers = (Offers){0};
}

void offers_add(Offers *offers, Action action, const char *label) {
    if (offers->count == offers->room) {
        offers->room = max_int(2 * offers->room, 64);
        offers->at = memory_resize(offers->at, (size_t)offers->room * sizeof *offers->at);
    }
    offers->at[offers->count++] = (Offer){.action = action, .label = label};
}

void offers_add_odds(Offers *offers, const Procedure *procedure, const void *input,
                     const char *result) {
    if (offers_want_odds(offers)) {
        Offer *offer = &offers->at[offers->count - 1];
        offer->procedure = procedure;
        offer->input =
            procedure->input ? arena_copy(offers->arena, input, procedure->input->size) : NULL;
        offer->result = result;
    }
}

bool offers_would_allow(const Play *play, const Action *action) {
    Play quiet = *play;
    quiet.words = NULL;
    return play_check_unasked(&quiet, action) == ALLOWED;
}
