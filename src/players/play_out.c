#include "players/play_out.h"

#include "game/failure.h"
#include "skirmish/plans.h"

#include <stdlib.h>

enum { USUAL_GOES = 6, ENDLESS = 100000 };

// Stops early if the game ends, or at the start of `turn`.
static void play_goes(Play *play, int goes, int turn) {
    const State *state = play->state;
    bool can_fail = play->game->book.set->source != NULL;
    while (goes-- > 0 && !state->over && state->turn < turn && !(can_fail && rules_failure())) {
        plan_play((Plan){PLAN_USUAL}, play);
    }
}

// Each piece weighs each enemy, so the time grows as the square of their number.
int play_out_actions_in(const Game *game, int milliseconds) {
    enum { LEAST = 5, USUAL = 40, USUAL_PIECES = 300 };
    int64_t pieces = game->pieces.count;
    int usual = game->book.set->action_time > 0 ? game->book.set->action_time : USUAL;
    int64_t microseconds = LEAST + usual * pieces * pieces / USUAL_PIECES / USUAL_PIECES;
    return (int)((int64_t)milliseconds * 1000 / microseconds);
}

// Much is settled only as a turn ends, so that is the time to judge, if it is near enough. With no
// learned evaluation a position says less, and the play-out has to go further.
Horizon play_out_horizon(Play *play, const Evaluation *evaluation) {
    enum { ACTIONS_TO_JUDGE = 20 };
    const State *state = play->state;
    int now = state->step;
    Horizon horizon = {ENDLESS};
    if (evaluation) {
        const Tactics *tactics = tactics_of(play->game);
        horizon = tactics->goes_ahead > 0
                      ? (Horizon){tactics->goes_ahead, tactics->goes_to_finish_turn}
                      : (Horizon){USUAL_GOES, 3 * USUAL_GOES};
        horizon.goes *= evaluation->is_fitted ? 1 : 4;
    }
    play_goes(play, horizon.goes, INT_MAX);
    int turn = state->turn;
    int near = state->step;
    play_goes(play, horizon.more, turn + 1);
    bool ends_turn = state->over || state->turn > turn;
    horizon.more = ends_turn ? horizon.more : 0;
    horizon.actions = (ends_turn ? state->step : near) - now + ACTIONS_TO_JUDGE;
    return horizon;
}

// A position is judged on the way as well, since by the end more of the score is luck.
int play_out(Play *play, Horizon horizon, const Judge *judge) {
    int early = judge_has_learned(judge) ? horizon.goes / 3 : 0;
    play_goes(play, early, INT_MAX);
    int first = early > 0 ? judge_position(judge, play) : 0;
    play_goes(play, horizon.goes - early, INT_MAX);
    play_goes(play, horizon.more, play->state->turn + 1);
    int last = judge_position(judge, play);
    return early > 0 ? (first + 2 * last) / 3 : last;
}

static void imagine(const Play *play, int number, int goes, State *state) {
    state_copy(play->game, state, play->state);
    Play imagined = play_open(play->game, state, random_seed_for(0, (uint64_t)number), play->memo);
    play_goes(&imagined, goes, INT_MAX);
}

int play_out_length(const Play *play, int most) {
    State *state = state_new(play->game);
    imagine(play, 0, most, state);
    int length = state->step - play->state->step;
    length = state->over && length <= most ? length : NONE;
    free(state);
    return length;
}

double play_out_chance(const Play *play, int play_outs) {
    State *state = state_new(play->game);
    int halves = 0;
    for (int i = 0; i < play_outs; i++) {
        imagine(play, i, ENDLESS, state);
        halves += state->winner == NONE ? 1 : state->winner == 0 ? 2 : 0;
    }
    free(state);
    return halves / (2.0 * play_outs);
}
