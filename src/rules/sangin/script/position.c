// Where the scripted player goes, and how he gets there.
#include "rules/sangin/script/outlook.h"
#include "skirmish/memo.h"

enum { BOUND = 12 * INCH, SEARCH = 6 * INCH };

static const Point NOWHERE = {NONE, NONE};

static Action if_allowed(const Outlook *outlook, Action action) {
    return sangin_is_allowed(outlook->battle, action) ? action : NO_ACTION;
}

static Action get_up(const Outlook *outlook) {
    Action stand = if_allowed(outlook, action_of(VERB_STAND, NONE));
    return is_an_action(stand) || outlook->self->stance != PRONE
               ? stand
               : if_allowed(outlook, action_of(VERB_KNEEL, NONE));
}

Action sangin_step_toward(const Outlook *outlook, Point to) {
    const Battle *battle = outlook->battle;
    if (outlook->self->stance != STANDING) {
        return get_up(outlook);
    }
    if (outlook->here.storey > 0) {
        return if_allowed(outlook, action_of(VERB_DOWN, NONE));
    }
    bool is_a_step =
        !outlook->self->running &&
        points_within(outlook->here.at, to, sangin_stride(battle, outlook->me, PACE_WALK));
    Action step =
        action_toward(is_a_step || outlook->self->twisted_knee ? VERB_WALK : VERB_RUN, NONE, to);
    Step move = sangin_move_of(battle, &step);
    Leg leg = sangin_foresee(battle, &move);
    if (leg.at_wall && points_within(leg.end, outlook->here.at, INCH)) {
        Action cross = if_allowed(outlook, action_toward(VERB_CROSS, NONE, to));
        if (is_an_action(cross)) {
            return cross;
        }
    }
    return point_equal(leg.end, outlook->here.at) ||
                   (step.verb == VERB_WALK && outlook->self->running)
               ? NO_ACTION
               : step;
}

bool sangin_is_danger_close(const Outlook *outlook, Point at) {
    const Battle *battle = outlook->battle;
    for (int i = 0; i < battle->setting->assets.count; i++) {
        const Asset *asset = &battle->setting->assets.at[i];
        int blast = battle->rules->weapons.at[asset->kind->weapon].blast;
        if (asset->side == outlook->side && blast != NONE && battle->missions[i].due != NONE &&
            points_within(at, point_of(battle->play, asset->piece),
                          battle->rules->blasts.at[blast].zones[ZONE_DAMAGE].across / 2 + SEARCH)) {
            return true;
        }
    }
    return false;
}

// `friends` takes where each of his friends on this storey is, or is bound for.
static Seeker seeker_of(const Outlook *outlook, int storey, Point friends[MOST_FIGURES]) {
    const Battle *battle = outlook->battle;
    Seeker seeker = {battle->setting->mover, outlook->here.at, outlook->threat, friends};
    FOR_SPAN (i, figures_of(battle, outlook->side)) {
        Point bound_for = battle->figures[i].bound_for;
        if (i != outlook->me && is_able(battle, i) && place_of(battle->play, i)->storey == storey) {
            friends[seeker.friend_count++] =
                bound_for.x != NONE ? bound_for : point_of(battle->play, i);
        }
    }
    return seeker;
}

static const Spot *find_spot(const Outlook *outlook, SpotSearch search) {
    Point friends[MOST_FIGURES];
    Seeker seeker = seeker_of(outlook, search.storey, friends);
    return best_spot(outlook->battle->game, &seeker, search);
}

Point sangin_find_cover(const Outlook *outlook, Length reach) {
    const Battle *battle = outlook->battle;
    Point here = outlook->here.at;
    const Spot *spot = find_spot(outlook, (SpotSearch){here, reach, 0, NONE, INCH / 2});
    return spot && memo_route(battle->play, battle->setting->mover, here, spot->at)->cost <=
                       reach + SEARCH
               ? spot->at
               : NOWHERE;
}

// He goes from cover to cover, about two runs at a time.
Point sangin_next_bound(const Outlook *outlook, Point goal, int site) {
    Point friends[MOST_FIGURES];
    Seeker seeker = seeker_of(outlook, 0, friends);
    return next_bound(outlook->battle->play, &seeker, goal, site, BOUND,
                      outlook->battle->rules->reach.climb);
}

static Action shift_to(const Outlook *outlook, Point to) {
    if (outlook->self->stance != STANDING &&
        points_within(outlook->here.at, to,
                      2 * sangin_stride(outlook->battle, outlook->me, PACE_CRAWL))) {
        return if_allowed(outlook, action_toward(VERB_CRAWL, NONE, to));
    }
    if (outlook->here.storey == 0 || outlook->self->stance != STANDING) {
        return sangin_step_toward(outlook, to);
    }
    return if_allowed(outlook, action_toward(VERB_WALK, NONE, to));
}

// The top floor has nearly the view of the roof, and better cover.
static bool should_climb(const Outlook *outlook, const Eye *eye) {
    if (eye->building == NONE) {
        return false;
    }
    int roof = feature_of(outlook->battle->game, eye->building)->storeys;
    return outlook->here.storey < max_int(1, roof - 1);
}

static Action take_fighting_stance(const Outlook *outlook, const Eye *eye) {
    Posture wanted = eye->on_roof ? PRONE : KNEELING;
    Action action =
        outlook->self->stance == wanted
            ? NO_ACTION
            : if_allowed(outlook, action_of(wanted == PRONE ? VERB_PRONE : VERB_KNEEL, NONE));
    return is_an_action(action)
               ? BECAUSE(outlook, action, "gets as low as he can while keeping his view.")
               : action;
}

// For a man who means to stay: height, then a place that faces the enemy, then a low stance. Once
// he is down he stays put, unless he can see nothing of the way that they are coming.
Action sangin_improve_position(const Outlook *outlook, int site) {
    Eye eye = map_eye(outlook->battle->play, outlook->here);
    if (outlook->self->running) {
        Action stop = if_allowed(outlook, action_of(VERB_STOP, NONE));
        return is_an_action(stop) ? BECAUSE(outlook, stop, "has arrived, and steadies himself.")
                                  : stop;
    }
    bool is_settled = outlook->contacts.count > 0 ||
                      (outlook->self->stance != STANDING &&
                       (outlook->nearest == NONE || outlook->self->stance == PRONE));
    if (is_settled) {
        return take_fighting_stance(outlook, &eye);
    }
    if (should_climb(outlook, &eye)) {
        Action up = outlook->self->stance != STANDING
                        ? get_up(outlook)
                        : if_allowed(outlook, action_of(VERB_UP, NONE));
        return is_an_action(up) ? BECAUSE(outlook, up, "climbs for a better view.") : up;
    }
    Point here = outlook->here.at;
    const Spot *spot = find_spot(
        outlook,
        (SpotSearch){here, SEARCH, outlook->here.storey,
                     site != NONE && is_at_feature(outlook->battle, here, site) ? site : NONE});
    Action shift =
        spot && !points_within(spot->at, here, INCH / 2) ? shift_to(outlook, spot->at) : NO_ACTION;
    return is_an_action(shift) ? BECAUSE(outlook, shift, "shifts to cover that faces the enemy.")
                               : take_fighting_stance(outlook, &eye);
}
