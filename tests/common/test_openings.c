// Whichever side a person takes, nobody is down before he has given his first order.
#include "suite.h"

enum { STARTS = 60 };

static int casualties(const Play *play) {
    const RuleSet *set = play->game->book.set;
    return set->casualties(play, 0) + set->casualties(play, 1);
}

static bool has_bloodless_opening(const Game *game, uint64_t seed, int side) {
    Match *match = match_begin(game, seed, 0);
    match->players[0] = match->players[1] = PLAYER_SCRIPTED;
    while (match->play.state->to_act != side && match_step(match)) {
    }
    bool is_bloodless = casualties(&match->play) == 0;
    match_free(match);
    return is_bloodless;
}

// A guided game is for its first side alone, and a campaign's guerrillas act only when the tables
// ask.
static void nobody_is_down_before_a_side_has_acted(const Game *game, uint64_t seed) {
    int sides = game->scenario->lessons.count > 0 || !game_is_to_scale(game) ? 1 : SIDES;
    for (int side = 0; side < sides && game->sides[side].played; side++) {
        int bloody = 0;
        for (int start = 0; start < STARTS; start++) {
            bloody += !has_bloodless_opening(game, seed + (uint64_t)start, side);
        }
        if (bloody > 0) {
            fail_msg("%s opens with a man down in %d starts of %d", game->sides[side].name, bloody,
                     STARTS);
        }
    }
}

int main(int count, char **arguments) {
    const Trial trials[] = {TRIAL(nobody_is_down_before_a_side_has_acted)};
    return run_trials(trials, COUNT_OF(trials), count, arguments);
}
