#include "players/play_out.h"

#include "game/failure.h"

#include <stdlib.h>

// In actions.
enum { NEAR = 50, FAR = 110, ENDLESS = 100000 };

static void play_until(Play *play, Horizon horizon) {
    const State *state = play->state;
    bool can_fail = play->game->book.set->source != NULL;
    while (!state->over && state->turn < horizon.turn && state->step < horizon.step &&
           !(can_fail && rules_failure())) {
        Action action = play->game->book.set->script(play);
        play_apply(play, &action);
    }
}

static Horizon the_end(const Play *play) {
    return (Horizon){INT_MAX, play->state->step + ENDLESS};
}

// Each piece weighs each enemy, so the time grows as the square of their number.
int play_out_actions_in(const Game *game, int milliseconds) {
    enum { LEAST = 5, USUAL = 40, USUAL_PIECES = 300 };
    int64_t pieces = game->pieces.count;
    int usual = game->book.set->action_time > 0 ? game->book.set->action_time : USUAL;
    int64_t microseconds = LEAST + usual * pieces * pieces / USUAL_PIECES / USUAL_PIECES;
    return (int)((int64_t)milliseconds * 1000 / microseconds);
}

Horizon play_out_horizon(Play *play) {
    int now = play->state->step;
    Horizon horizon = the_end(play);
    if (play->game->book.set->lead) {
        play_until(play, (Horizon){INT_MAX, now + NEAR});
        int turn = play->state->turn + 1;
        play_until(play, (Horizon){INT_MAX, now + FAR});
        horizon =
            play->state->over ? (Horizon){INT_MAX, now + 2 * FAR} : (Horizon){turn, now + FAR};
    } else {
        play_until(play, horizon);
    }
    horizon.actions = max_int(1, play->state->step - now);
    return horizon;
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

static void imagine(const Play *play, int number, Horizon horizon, State *state) {
    state_copy(play->game, state, play->state);
    Play imagined = play_open(play->game, state, random_seed_for(0, (uint64_t)number), play->memo);
    play_until(&imagined, horizon);
}

int play_out_length(const Play *play, int most) {
    State *state = state_new(play->game);
    imagine(play, 0, (Horizon){INT_MAX, play->state->step + most}, state);
    int length = state->over ? state->step - play->state->step : NONE;
    free(state);
    return length;
}

double play_out_chance(const Play *play, int play_outs) {
    State *state = state_new(play->game);
    int64_t sum = 0;
    for (int i = 0; i < play_outs; i++) {
        imagine(play, i, the_end(play), state);
        sum += CERTAIN + result_of(state);
    }
    free(state);
    return (double)sum / (2.0 * CERTAIN * play_outs);
}
