#include "players/play_out.h"

#include <stdlib.h>

// In actions.
enum { NEAR = 50, FAR = 110, ENDLESS = 100000 };

static void play_until(Play *play, Horizon horizon) {
    const State *state = play->state;
    while (!state->over && state->turn < horizon.turn && state->step < horizon.step) {
        Action action = play->game->book.set->script(play);
        play_apply(play, &action);
    }
}

static Horizon the_end(const Play *play) {
    return (Horizon){INT_MAX, play->state->step + ENDLESS};
}

Horizon play_out_scout(Play *play) {
    int now = play->state->step;
    if (!play->game->book.set->lead) {
        return the_end(play);
    }
    play_until(play, (Horizon){INT_MAX, now + NEAR});
    int turn = play->state->turn + 1;
    play_until(play, (Horizon){INT_MAX, now + FAR});
    return play->state->over ? (Horizon){INT_MAX, now + 2 * FAR} : (Horizon){turn, now + FAR};
}

static int result_of(const State *state) {
    return state->winner == NONE ? 0 : state->winner == 0 ? CERTAIN : -CERTAIN;
}

// The margin of a finished game counts for a little, since it is less noisy than the result.
int play_out(Play *play, Horizon horizon, int side) {
    play_until(play, horizon);
    const RuleSet *set = play->game->book.set;
    int lead = set->lead ? set->lead(play) : result_of(play->state);
    lead = play->state->over ? (3 * result_of(play->state) + lead) / 4 : lead;
    return (CERTAIN + (side == 0 ? lead : -lead)) / 2;
}

double play_out_chance(const Play *play, int actions) {
    enum { FEWEST = 10, MOST = 400 };
    State *state = state_new(play->game);
    int64_t sum = 0;
    int count = 0;
    for (; count < FEWEST || (actions > 0 && count < MOST); count++) {
        state_copy(play->game, state, play->state);
        Play imagined =
            play_open(play->game, state, random_seed_for(0, (uint64_t)count), play->memo);
        play_until(&imagined, the_end(play));
        sum += CERTAIN + result_of(state);
        actions -= state->step - play->state->step;
    }
    free(state);
    return (double)sum / (2.0 * CERTAIN * count);
}
