// How far each side has got with its tasks and objectives, for the searching player.
#include "skirmish/assignments.h"
#include "skirmish/map.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

// Up to a half of the points, by how near the side's nearest piece is.
static int credit_for_nearness(const Play *play, Pieces troops, int site, int edge, int points) {
    enum { FAR = 36 * INCH };
    Length least = FAR;
    EACH (piece, troops) {
        if (piece_is_in_play(play, *piece) && place_is_on_table(place_of(play, *piece))) {
            Point at = point_of(play, *piece);
            least = min_int(
                least, site != NONE ? feature_distance(feature_of(play->game, site), at)
                                    : distance_between(at, table_nearest_on_edge(&play->game->table,
                                                                                 (Edge)edge, at)));
        }
    }
    return points * (FAR - least) / FAR / 2;
}

static int prospects_of(const Play *play, int side) {
    const Game *game = play->game;
    int points = points_in_hand(play, side, side) - play->state->points[side];
    for (int task = 0; task < game->skirmish->tasks.count; task++) {
        if (task_is_open(play, task, side)) {
            int worth = task_points(game, task);
            int turns = task_plan(game, task)->turns;
            int work = task_bearer(play, task) != NONE ? turns : task_work(play, task, side);
            points += credit_for_nearness(play, side_troops(game, side), task_site(play, task),
                                          NONE, worth) +
                      worth * work / turns / 2;
        }
    }
    EACH (objective, game->skirmish->objectives) {
        bool is_a_journey = objective->kind == OBJECTIVE_REACH ||
                            objective->kind == OBJECTIVE_LEAVE ||
                            (objective->kind == OBJECTIVE_CAPTURE && objective->site != NONE);
        if (is_a_journey && objective->side == side && objective_is_known(play, objective, side) &&
            !objective_is_met(play, objective)) {
            points += credit_for_nearness(play, objective_troops(game, objective), objective->site,
                                          objective->edge, objective->points);
        }
    }
    return points;
}

int aims_lead(const Play *play) {
    return play->game->skirmish->has_aims && !play->state->over
               ? prospects_of(play, 0) - prospects_of(play, 1)
               : 0;
}

int aims_at_stake(const Game *game) {
    int points = 0;
    EACH (objective, game->skirmish->objectives) {
        points += objective->kind == OBJECTIVE_HOLD || objective->secret ? 0 : objective->points;
    }
    EACH (task, game->skirmish->tasks) {
        points += task->points;
    }
    return points;
}
