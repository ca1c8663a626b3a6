// Where the scripted player goes, and how he gets there.
#include "rules/sangin/script.h"

enum {
    SPOTS_WEIGHED = 10,
    BOUND = 12 * INCH,
    SEARCH = 6 * INCH,
    SHORTEST_BOUND = 3 * INCH,
    ELBOW_ROOM = 9 * INCH / 4
};

// In inches of ground that he would give up for each.
enum { WORTH_OF_A_RANK = 3 * INCH, WORTH_OF_A_VIEW = 2 * INCH, COST_OF_CROWDING = 5 * INCH };

static const Point NOWHERE = {NONE, NONE};

static Action if_allowed(const Outlook *outlook, Action action) {
    return sangin_is_allowed(outlook->sk, action) ? action : NO_ACTION;
}

static Action get_up(const Outlook *outlook) {
    Action stand = if_allowed(outlook, action_of(VERB_STAND, NONE));
    return is_an_action(stand) || outlook->stand.stance != PRONE
               ? stand
               : if_allowed(outlook, action_of(VERB_KNEEL, NONE));
}

Action sangin_step_toward(const Outlook *outlook, Point to) {
    const Skirmish *sk = outlook->sk;
    if (outlook->stand.stance != STANDING) {
        return get_up(outlook);
    }
    if (outlook->stand.storey > 0) {
        return if_allowed(outlook, action_of(VERB_DOWN, NONE));
    }
    bool is_a_step =
        !outlook->self->running &&
        points_within(outlook->stand.at, to, sangin_stride(sk, outlook->me, PACE_WALK));
    Action step =
        action_toward(is_a_step || outlook->self->twisted_knee ? VERB_WALK : VERB_RUN, NONE, to);
    Move move = sangin_move_of(sk, &step);
    Leg leg = sangin_foresee(sk, &move);
    if (leg.at_wall && points_within(leg.end, outlook->stand.at, INCH)) {
        Action cross = if_allowed(outlook, action_toward(VERB_CROSS, NONE, to));
        if (is_an_action(cross)) {
            return cross;
        }
    }
    return point_equal(leg.end, outlook->stand.at) ||
                   (step.verb == VERB_WALK && outlook->self->running)
               ? NO_ACTION
               : step;
}

bool sangin_is_danger_close(const Outlook *outlook, Point at) {
    const Skirmish *sk = outlook->sk;
    for (int i = 0; i < sk->setting->assets.count; i++) {
        const Asset *asset = &sk->setting->assets.at[i];
        int blast = sk->rules->weapons.at[asset->kind->weapon].blast;
        if (asset->side == outlook->side && blast != NONE && sk->missions[i].due != NONE &&
            points_within(at, at_of(sk, asset->piece),
                          sk->rules->blasts.at[blast].zones[ZONE_DAMAGE].across / 2 + SEARCH)) {
            return true;
        }
    }
    return false;
}

// One burst or one grenade should not catch two men.
static bool is_crowded(const Outlook *outlook, const Spot *spot) {
    const Skirmish *sk = outlook->sk;
    for (int i = first_of(sk, outlook->side); i < end_of(sk, outlook->side); i++) {
        Point bound_for = sk->figures[i].bound_for;
        if (i != outlook->me && is_able(sk, i) && place_of(sk->play, i)->storey == spot->level &&
            points_within(spot->at, bound_for.x != NONE ? bound_for : at_of(sk, i), ELBOW_ROOM)) {
            return true;
        }
    }
    return false;
}

typedef struct Search {
    Point near;
    Length reach;
    int level;
    Point goal;      // nearer to this is better
    int site;        // he must be at this, unless it is NONE
    Length at_least; // from where he is
} Search;

static const Spot *best_spot(const Outlook *outlook, Search search) {
    const Table *table = &outlook->sk->game->table;
    int found[SPOTS_WEIGHED];
    int count = spots_near(table, search.near, search.reach, found, SPOTS_WEIGHED);
    const Spot *best = NULL;
    int best_score = INT_MIN;
    for (int i = 0; i < count; i++) {
        const Spot *spot = spot_at(table, found[i]);
        if (spot->level != search.level || !spot_shields(spot, outlook->threat) ||
            distance_squared(spot->at, outlook->stand.at) <
                (int64_t)search.at_least * search.at_least) {
            continue;
        }
        int score = spot->cover.rank * WORTH_OF_A_RANK - distance_between(spot->at, search.goal) +
                    (spot_faces(spot, outlook->threat) ? WORTH_OF_A_VIEW : 0);
        if (score <= best_score ||
            (search.site != NONE && !is_at_feature(outlook->sk, spot->at, search.site)) ||
            !mover_can_stand(outlook->sk->setting->mover, spot->at)) {
            continue;
        }
        score -= is_crowded(outlook, spot) ? COST_OF_CROWDING : 0;
        if (score > best_score) {
            best_score = score;
            best = spot;
        }
    }
    return best;
}

Point sangin_find_cover(const Outlook *outlook, Length reach) {
    Point here = outlook->stand.at;
    const Spot *spot = best_spot(outlook, (Search){here, reach, 0, here, NONE, INCH / 2});
    return spot && sangin_route(outlook->sk, here, spot->at)->cost <= reach + SEARCH ? spot->at
                                                                                     : NOWHERE;
}

// He goes from cover to cover, about two runs at a time, along the way to his goal.
Point sangin_next_bound(const Outlook *outlook, Point goal, int site) {
    const Skirmish *sk = outlook->sk;
    const Table *table = &sk->game->table;
    Walk walk = route_advance(sk->setting->mover, sangin_route(sk, outlook->stand.at, goal), BOUND);
    bool is_last = site != NONE && is_at_feature(sk, walk.end, site);
    const Spot *spot =
        best_spot(outlook, (Search){walk.end, SEARCH, 0, walk.end, is_last ? site : NONE,
                                    is_last ? 0 : SHORTEST_BOUND});
    if (!spot) {
        return walk.end;
    }
    // Cover on the far side of a high wall may be a long way round.
    int between =
        wall_between(table, sangin_eye(sk, (Stand){walk.end}), sangin_eye(sk, (Stand){spot->at}));
    bool is_cut_off = between != NONE && feature_of(sk, between)->height > sk->rules->reach.climb &&
                      !feature_of(sk, between)->closed;
    return is_cut_off ? walk.end : spot->at;
}

static Action shift_to(const Outlook *outlook, Point to) {
    if (outlook->stand.stance != STANDING &&
        points_within(outlook->stand.at, to,
                      2 * sangin_stride(outlook->sk, outlook->me, PACE_CRAWL))) {
        return if_allowed(outlook, action_toward(VERB_CRAWL, NONE, to));
    }
    if (outlook->stand.storey == 0 || outlook->stand.stance != STANDING) {
        return sangin_step_toward(outlook, to);
    }
    return if_allowed(outlook, action_toward(VERB_WALK, NONE, to));
}

// The top floor has nearly the view of the roof, and better cover.
static bool should_climb(const Outlook *outlook, const Eye *eye) {
    if (eye->building == NONE) {
        return false;
    }
    int roof = feature_of(outlook->sk, eye->building)->storeys;
    return outlook->stand.storey < max_int(1, roof - 1);
}

static Action take_fighting_stance(const Outlook *outlook, const Eye *eye) {
    Posture wanted = eye->on_roof ? PRONE : KNEELING;
    Action action =
        outlook->stand.stance == wanted
            ? NO_ACTION
            : if_allowed(outlook, action_of(wanted == PRONE ? VERB_PRONE : VERB_KNEEL, NONE));
    return is_an_action(action)
               ? BECAUSE(outlook, action, "gets as low as he can while keeping his view.")
               : action;
}

// For a man who means to stay: height, then a place that faces the enemy, then a low stance. Once
// he is down he stays put, unless he can see nothing of the way that they are coming.
Action sangin_improve_position(const Outlook *outlook, int site) {
    Eye eye = sangin_eye(outlook->sk, outlook->stand);
    if (outlook->self->running) {
        Action stop = if_allowed(outlook, action_of(VERB_STOP, NONE));
        return is_an_action(stop) ? BECAUSE(outlook, stop, "has arrived, and steadies himself.")
                                  : stop;
    }
    bool is_settled = outlook->contacts.count > 0 ||
                      (outlook->stand.stance != STANDING &&
                       (outlook->nearest == NONE || outlook->stand.stance == PRONE));
    if (is_settled) {
        return take_fighting_stance(outlook, &eye);
    }
    if (should_climb(outlook, &eye)) {
        Action up = outlook->stand.stance != STANDING
                        ? get_up(outlook)
                        : if_allowed(outlook, action_of(VERB_UP, NONE));
        return is_an_action(up) ? BECAUSE(outlook, up, "climbs for a better view.") : up;
    }
    Point here = outlook->stand.at;
    const Spot *spot = best_spot(
        outlook, (Search){here, SEARCH, outlook->stand.storey, here,
                          site != NONE && is_at_feature(outlook->sk, here, site) ? site : NONE});
    Action shift =
        spot && !points_within(spot->at, here, INCH / 2) ? shift_to(outlook, spot->at) : NO_ACTION;
    return is_an_action(shift) ? BECAUSE(outlook, shift, "shifts to cover that faces the enemy.")
                               : take_fighting_stance(outlook, &eye);
}
