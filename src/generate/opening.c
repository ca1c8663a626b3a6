#include "generate/opening.h"

#include "dice/random.h"
#include "game/failure.h"
#include "players/player.h"

#include <stdlib.h>

enum { STARTS = 40, MOST_BLOODY = 2, LONGEST_OPENING = 1000 };

static bool is_bloody(Play *play, int sides, Chooser *chooser) {
    const Game *game = play->game;
    const State *state = play->state;
    bool waits[SIDES] = {game->sides[0].played, game->sides[1].played && sides > 1};
    play_begin(play);
    while (!state->over && state->step < LONGEST_OPENING && !rules_failure()) {
        waits[state->to_act] = false;
        if (!waits[0] && !waits[1]) {
            break;
        }
        Action action = player_choose(PLAYER_SCRIPTED, play, chooser);
        if (!rules_failure()) {
            play_apply(play, &action);
        }
    }
    return game->book.set->casualties(play, 0) + game->book.set->casualties(play, 1) > 0;
}

bool opens_quietly(const Game *game, int sides, uint64_t seed) {
    State *state = state_new(game);
    void *memo = memory_zeroed(1, game->memo_size);
    Chooser *chooser = chooser_new(game);
    int bloody = 0;
    for (int start = 0; start < STARTS && bloody <= MOST_BLOODY; start++) {
        Play play = play_open(game, state, random_seed_for(seed, (uint64_t)start), memo);
        bloody += is_bloody(&play, sides, chooser);
    }
    chooser_free(chooser);
    free(memo);
    free(state);
    return bloody <= MOST_BLOODY;
}
