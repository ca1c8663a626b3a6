#include "script/player/goals.h"

#include "skirmish/assignments.h"
#include "skirmish/objectives.h"

Length way_to_goal(const Game *game, const Aspiration *goal, Point from) {
    if (goal->site != NONE) {
        Length slack = game->skirmish->holding.reach - INCH;
        return max_int(feature_distance(feature_of(game, goal->site), from) - slack, 0);
    }
    return max_int(distance_between(from, goal->at) - INCH, 0);
}

typedef struct Ranking {
    const Play *play;
    int piece;
    Goals goals;
    int ranks[MOST_GOALS];
} Ranking;

// Friends who are nearer to it, less the enemies who contest it.
static int count_claims(const Play *play, int piece, const Aspiration *goal, Length way) {
    enum { CONTESTED_WITHIN = 6 * INCH };
    int side = piece_side(play->game, piece);
    int claims = 0;
    FOR_SPAN (other, setting_of(play)->troops) {
        if (other == piece || !is_seen_by(play, other, side) ||
            figure_of(play, other)->prize != NONE) {
            continue;
        }
        Length theirs = way_to_goal(play->game, goal, point_of(play, other));
        if (piece_side(play->game, other) == side) {
            claims += theirs < way || (theirs == way && other < piece);
        } else {
            claims -= theirs < CONTESTED_WITHIN;
        }
    }
    return max_int(claims, 0);
}

static void add_goal(Ranking *ranking, Aspiration goal) {
    enum { NEAR_ENOUGH = 12 * INCH };
    const Play *play = ranking->play;
    int rank = goal.worth;
    if (play_has_map(play)) {
        Length way = way_to_goal(play->game, &goal, point_of(play, ranking->piece));
        int claims =
            goal.where.heading == NONE ? count_claims(play, ranking->piece, &goal, way) : 0;
        goal.worth /= 1 + 2 * claims;
        rank = (int)((int64_t)goal.worth * NEAR_ENOUGH / (way + NEAR_ENOUGH));
    }
    int place = ranking->goals.count;
    if (place == MOST_GOALS && ranking->ranks[--place] >= rank) {
        return;
    }
    ranking->goals.count = place + 1;
    for (; place > 0 && ranking->ranks[place - 1] < rank; place--) {
        ranking->goals.at[place] = ranking->goals.at[place - 1];
        ranking->ranks[place] = ranking->ranks[place - 1];
    }
    ranking->goals.at[place] = goal;
    ranking->ranks[place] = rank;
}

static Aspiration site_goal(const Game *game, int site, int points, bool waits) {
    Location where = location_at(NONE);
    where.feature = site;
    return (Aspiration){where, feature_of(game, site)->centre, site, points * WHOLE, waits};
}

// Places to hold are shared out here. For all else, the skirmish layer says who goes where.
static void add_aims(Ranking *ranking) {
    enum { LEAST_FOR_AN_ERRAND = 20, FOR_SUPPORT = 5 };
    const Play *play = ranking->play;
    const Game *game = play->game;
    int side = piece_side(game, ranking->piece);
    Assignment sent = play_has_map(play) && game->skirmish->has_aims
                          ? assignment_of(play, ONE_PIECE(ranking->piece))
                          : (Assignment){ERRAND_NONE};
    if (is_sent(&sent) || sent.errand == ERRAND_HUNT) {
        int points = max_int(sent.points, LEAST_FOR_AN_ERRAND);
        Location where = location_at(NONE);
        where.point = sent.goal;
        ranking->goals.at[ranking->goals.count++] =
            sent.site != NONE ? site_goal(game, sent.site, points, false)
                              : (Aspiration){where, sent.goal, NONE, points * WHOLE};
        ranking->ranks[0] = INT_MAX;
    }
    SiteList sites = sites_for(play, side);
    EACH (site, sites) {
        int points = 0;
        EACH (objective, game->skirmish->objectives) {
            bool is_held =
                objective->kind == OBJECTIVE_HOLD || objective->kind == OBJECTIVE_PROTECT;
            points +=
                objective->site == *site && is_held && objective_is_known(play, objective, side)
                    ? objective->points
                    : 0;
        }
        add_goal(ranking, site_goal(game, *site, max_int(points, FOR_SUPPORT), true));
    }
}

static int prize_worth(const Play *play, int prize) {
    return recruit_of(play, prize)->profile.cost * WHOLE;
}

// One who has a prize thinks only of home.
Goals goals_of(const Play *play, int piece) {
    const Game *game = play->game;
    const Location nowhere = location_at(NONE);
    int side = piece_side(game, piece);
    Ranking ranking = {play, piece};
    int carried = figure_of(play, piece)->prize;
    if (carried != NONE) {
        Location home = nowhere;
        home.heading = HEADING_HOME;
        Point edge =
            play_has_map(play) ? home_point(game, side, point_of(play, piece)) : nowhere.point;
        add_goal(&ranking, (Aspiration){home, edge, NONE, prize_worth(play, carried)});
        return ranking.goals;
    }
    add_aims(&ranking);
    FOR_SPAN (prize, setting_of(play)->prizes) {
        if (is_in_play(play, prize)) {
            add_goal(&ranking, (Aspiration){location_at(prize), point_of(play, prize), NONE,
                                            prize_worth(play, prize)});
        }
    }
    EACH (enemy, game->skirmish->troops[other_side(side)]) {
        int prize = figure_of(play, *enemy)->prize;
        if (prize != NONE) {
            add_goal(&ranking, (Aspiration){location_at(*enemy), point_of(play, *enemy), NONE,
                                            prize_worth(play, prize) / 2});
        }
    }
    return ranking.goals;
}
