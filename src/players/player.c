#include "players/player.h"

#include <stdlib.h>

const char *const player_words[] = {"human", "random", "scripted", NULL};

Mind *mind_new(const Game *game) {
    Mind *mind = memory_zeroed(1, sizeof *mind);
    mind->known = state_new(game);
    return mind;
}

void mind_free(Mind *mind) {
    if (mind) {
        free(mind->known);
        free(mind);
    }
}

void mind_gather_offers(Mind *mind, const Play *play) {
    state_copy(play->game, mind->known, play->state);
    Play known = play_open(play->game, mind->known, 0, play->memo);
    play_redact(&known, side_audience(play->state->to_act));
    offers_gather(&mind->offers, &known, NULL);
}

static Action choose_at_random(const Play *play, Mind *mind) {
    mind_gather_offers(mind, play);
    Random random = play_random(play, FOR_PLAYER, play->state->to_act);
    return mind->offers.at[random_below(&random, mind->offers.count)].action;
}

Action player_choose(Player player, const Play *play, Mind *mind) {
    assert(player != PLAYER_HUMAN);
    return player == PLAYER_RANDOM ? choose_at_random(play, mind)
                                   : play->game->book.set->script(play);
}
