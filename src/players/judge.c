#include "players/judge.h"

int judge_position(const Judge *judge, const Play *play) {
    int (*lead)(const Play *) = play->game->book.set->lead;
    int score = 0;
    if (play->state->over) {
        score = final_score(play);
    } else if (judge_has_learned(judge)) {
        measures_take(judge->evaluation->list, play, judge->measures);
        score = evaluation_score(judge->evaluation, judge->measures);
    } else if (lead) {
        score = lead(play) * (WON / 1000);
    }
    return judge->side == 0 ? score : -score;
}

// In percent of WON, for a measure that is FULL in the whole force. Losing all of it would cost
// some hundreds.
typedef struct Taste {
    int closeness, cover, being_seen, having_a_target, enemys_losses;
} Taste;

static const Taste tastes[] = {
    [TEMPERAMENT_CAUTIOUS] = {-120, 30, -20, 0, 0},
    [TEMPERAMENT_BOLD] = {200, 0, 0, 15, 60},
};

int judge_liking(const Judge *judge, const Play *play, Temperament temperament) {
    if (temperament == TEMPERAMENT_STEADY || !judge->evaluation) {
        return 0;
    }
    const Measures *measures = judge->measures;
    if (play->state->over || !judge_has_learned(judge)) {
        measures_take(judge->evaluation->list, play, judge->measures);
    }
    const Taste *taste = &tastes[temperament];
    int side = judge->side;
    int percents = taste->closeness * measure_of_pieces(measures, side, PIECE_ENEMY_48) +
                   taste->cover * measure_of_pieces(measures, side, PIECE_COVER) +
                   taste->being_seen * measure_of_pieces(measures, side, PIECE_SEEN) +
                   taste->having_a_target * measure_of_pieces(measures, side, PIECE_SEES_NEAR) +
                   taste->enemys_losses * measure_of_side(measures, other_side(side), SIDE_LOST);
    return percents * (WON / 100) / FULL;
}
