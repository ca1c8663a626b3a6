// Infantry who advance by bounds: each turn some move, while the rest cover them.
#include "rules/vietnam/script/outlook.h"

enum {
    SURE_SHOT = 60,
    GOOD_SHOT = 40,
    FAIR_SHOT = 10,
    DETOUR = 9 * INCH,
    BOUND = 7 * INCH,
    BOUND_IN_TURNS = 4 * INCH
};
enum { SEARCHES_OF_A_SITE = 2, FOLLOW_AT = 8 * INCH, A_SQUAD = 6 };

static bool may_hold_cache(const Outlook *outlook, int feature) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (marker, enemy_force(battle, outlook->unit)->markers) {
        EACH (zone, marker_profile(battle, marker)->plan->start.in) {
            if (*zone == feature && is_marker(battle, marker, CACHE) &&
                !marker_of(battle, marker)->known) {
                return true;
            }
        }
    }
    return false;
}

static bool wants_searching(const Outlook *outlook, int site) {
    const Battle *battle = outlook->battle;
    return battle->plan->options.search &&
           battle->searches[site].by[outlook->side] < SEARCHES_OF_A_SITE &&
           may_hold_cache(outlook, battle->setting->sites.at[site]);
}

// Where to go

static void keep_nearer(const Outlook *outlook, Destination *best, Destination other) {
    if (best->at.x == NONE ||
        distance_squared(outlook->at, other.at) < distance_squared(outlook->at, best->at)) {
        *best = other;
    }
}

static bool is_taken_by_another(const Outlook *outlook, int feature) {
    const Battle *battle = outlook->battle;
    EACH (friend, force_of(battle, outlook->side)->units) {
        if (*friend != outlook->unit && is_on_ground(battle, *friend) &&
            battle->units[*friend].in == feature && outlook->self->in != feature &&
            has_duty(battle, *friend, DUTY_SQUAD)) {
            return true;
        }
    }
    return false;
}

// A place to search while there is time; then an objective; then the enemy, or where he might be.
Destination outlook_destination(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Destination goal = {OFF_TABLE.at, NONE};
    if (is_sent(&outlook->assignment) || outlook->assignment.errand == ERRAND_HUNT) {
        return (Destination){outlook->assignment.goal, outlook->assignment.site,
                             "makes for the objective"};
    }
    SiteList places = sites_for(battle->play, outlook->side);
    EACH (place, places) {
        if (!is_taken_by_another(outlook, *place) || place == places.at) {
            Destination site = {feature_of(battle->game, *place)->centre, *place,
                                "makes for the objective"};
            bool replaces = goal.feature != NONE && is_taken_by_another(outlook, goal.feature);
            goal.at = replaces ? OFF_TABLE.at : goal.at;
            keep_nearer(outlook, &goal, site);
        }
    }
    bool has_time =
        goal.at.x == NONE ||
        outlook->turns_left > distance_between(outlook->at, goal.at) / BOUND_IN_TURNS + 2;
    Destination search = {OFF_TABLE.at, NONE};
    for (int site = 0; site < battle->setting->sites.count && has_time; site++) {
        int feature = battle->setting->sites.at[site];
        if (wants_searching(outlook, site) && !is_taken_by_another(outlook, feature)) {
            keep_nearer(outlook, &search,
                        (Destination){feature_of(outlook->battle->game, feature)->centre, feature,
                                      "goes to search", true});
        }
    }
    if (search.at.x != NONE || goal.at.x != NONE) {
        return search.at.x != NONE ? search : goal;
    }
    if (outlook->nearest != NONE) {
        return (Destination){point_of(battle->play, outlook->nearest), NONE,
                             "closes with the enemy"};
    }
    int sites = battle->setting->sites.count;
    return (Destination){
        sites > 0 ? feature_of(outlook->battle->game,
                               battle->setting->sites
                                   .at[(outlook->unit + battle->play->state->turn / 5) % sites])
                        ->centre
                  : point_midway(table_middle(&battle->game->table),
                                 enemy_edge_middle(battle->game, outlook->side)),
        NONE, "looks for the enemy"};
}

// Errands

static bool is_worth_fetching(const Outlook *outlook, int piece) {
    const Battle *battle = outlook->battle;
    if (!piece_is_seen_by(battle->play, piece, outlook->side)) {
        return false;
    }
    if (!span_holds(battle->setting->men, piece)) {
        return is_marker(battle, piece, CACHE)
                   ? !marker_of(battle, piece)->spent &&
                         piece_side(battle->game, piece) != outlook->side
                   : is_marker(battle, piece, COLLECTION_POINT) &&
                         piece_side(battle->game, piece) == outlook->side &&
                         outlook->self->carried > 0;
    }
    bool counts_bodies = force_of(battle, outlook->side)->army->counts_bodies;
    return battle->plan->options.victory_points && counts_bodies &&
           (piece_side(battle->game, piece) != outlook->side ||
            vietnam_room_for_casualties(battle, outlook->unit) > 0);
}

// It goes less far out of its way while there is searching to do.
static bool decide_to_fetch(Outlook *outlook, Destination goal) {
    Length detour = goal.is_search ? DETOUR / 2 : DETOUR;
    const Battle *battle = outlook->battle;
    for (int piece = battle->setting->markers.first; piece < battle->setting->men.end; piece++) {
        if (place_is_on_table(place_of(battle->play, piece)) &&
            points_within(outlook->at, point_of(battle->play, piece), detour) &&
            is_worth_fetching(outlook, piece) &&
            !outlook_is_under_own_fire(outlook, point_of(battle->play, piece))) {
            return outlook_choose(outlook, action_on(VERB_MOVE, outlook->unit, piece),
                                  is_marker(battle, piece, COLLECTION_POINT)
                                      ? "takes its casualties in"
                                      : "goes to recover what is lying there");
        }
    }
    return false;
}

static bool decide_village_business(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (marker, enemy_force(battle, outlook->unit)->markers) {
        if ((is_marker(battle, marker, DOG) &&
             outlook_choose(outlook, action_on(VERB_SILENCE, outlook->unit, marker),
                            "would rather not be announced")) ||
            (is_marker(battle, marker, CIVILIANS) &&
             outlook_choose(outlook, action_on(VERB_QUESTION, outlook->unit, marker),
                            "may learn something"))) {
            return true;
        }
    }
    for (int site = 0; site < battle->setting->sites.count; site++) {
        int feature = battle->setting->sites.at[site];
        if (outlook->self->in == feature && wants_searching(outlook, site) &&
            outlook->turns_left > 0 &&
            points_within(outlook->at, feature_of(outlook->battle->game, feature)->centre,
                          battle->rules->search.reach * 3 / 5)) {
            return outlook_choose(outlook, action_of(VERB_SEARCH, outlook->unit),
                                  "is where a cache might be");
        }
    }
    return false;
}

// Covering, and moving

static bool decide_to_probe(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    EACH (unit, enemy_force(battle, outlook->unit)->plan->units) {
        EACH (site, unit->start.in) {
            Point edge =
                feature_nearest_on_boundary(feature_of(outlook->battle->game, *site), outlook->at);
            if (points_within(edge, outlook->at, DETOUR) &&
                !outlook_is_near_friends(outlook, edge, BOUND_IN_TURNS)) {
                return outlook_choose(outlook, action_at_site(VERB_FIRE, outlook->unit, *site),
                                      "probes a likely hiding place");
            }
        }
    }
    return false;
}

static bool decide_to_watch(Outlook *outlook, Point toward, const char *why) {
    Action watch = action_on(VERB_WATCH, outlook->unit, outlook->nearest);
    watch.to =
        outlook->nearest == NONE && !points_within(outlook->at, toward, INCH) ? toward : watch.to;
    return outlook_choose(outlook, watch, why);
}

static bool decide_to_ride(Outlook *outlook, Point goal) {
    const Battle *battle = outlook->battle;
    EACH (friend, force_of(battle, outlook->side)->units) {
        if (battle->profiles[*friend].kind == VEHICLE && outlook->gap > 3 * BOUND &&
            !points_within(outlook->at, goal, 4 * BOUND) &&
            outlook_choose(outlook, action_on(VERB_BOARD, outlook->unit, *friend),
                           "has a long way to go")) {
            return true;
        }
    }
    return false;
}

// A headquarters or an observer keeps a little behind the nearest squad.
static bool is_far_enough_forward(const Outlook *outlook, Point goal) {
    const Battle *battle = outlook->battle;
    if (has_duty(battle, outlook->unit, DUTY_SQUAD) || is_detached(battle, outlook->unit)) {
        return false;
    }
    Length own = distance_between(outlook->at, goal);
    bool has_squads = false;
    EACH (friend, force_of(battle, outlook->side)->units) {
        if (is_on_ground(battle, *friend) && has_duty(battle, *friend, DUTY_SQUAD)) {
            has_squads = true;
            if (distance_between(point_of(battle->play, *friend), goal) + FOLLOW_AT < own) {
                return outlook->gap < 2 * BOUND;
            }
        }
    }
    return has_squads;
}

static bool decide_for_crew(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (outlook->nearest == NONE) {
        return false;
    }
    bool sees = map_sees(battle->play, outlook->unit, outlook->nearest);
    bool is_laid =
        outlook->self->set_up && outlook->target != NONE && outlook->line.arc == DEAD_AHEAD;
    if (is_laid) {
        return outlook_decide_to_fire(outlook, 1);
    }
    return sees && outlook_choose(outlook, action_on(VERB_SETUP, outlook->unit, outlook->nearest),
                                  "brings its gun to bear");
}

// The end of the next bound: cover that is well on the way, or else the goal itself.
static Point end_of_bound(const Outlook *outlook, Point goal) {
    enum { SPOTS_TRIED = 4 };
    const Table *table = &outlook->battle->game->table;
    if (points_within(outlook->at, goal, BOUND) || outlook->gap > 4 * BOUND ||
        outlook->turns_left < 3) {
        return goal;
    }
    Point ahead = point_along(outlook->at, goal, BOUND);
    Length to_go = distance_between(outlook->at, goal);
    int spots[SPOTS_TRIED];
    int found = spots_near(table, ahead, BOUND_IN_TURNS, spots, SPOTS_TRIED);
    for (int i = 0; i < found; i++) {
        Point at = table_clamp(table, spot_at(table, spots[i])->at);
        if (points_within(at, goal, to_go - BOUND_IN_TURNS) &&
            points_within(at, outlook->at, BOUND)) {
            return at;
        }
    }
    return goal;
}

static bool decide_to_move(Outlook *outlook, Destination goal) {
    const Battle *battle = outlook->battle;
    if (goal.feature != NONE && outlook->nearest != NONE &&
        is_at_a_site(battle->play, outlook->side,
                     point_of(outlook->battle->play, outlook->nearest)) &&
        outlook->gap < 2 * BOUND && outlook->gap > BOUND_IN_TURNS) {
        goal.at =
            point_along(point_of(outlook->battle->play, outlook->nearest), outlook->at, 2 * INCH);
    }
    Point next = point_toward(outlook->at, goal.at, BOUND);
    if (outlook_is_under_own_fire(outlook, next) || points_within(outlook->at, goal.at, 2 * INCH) ||
        is_far_enough_forward(outlook, goal.at)) {
        return false;
    }
    return outlook_choose(outlook, action_of(VERB_DISMANTLE, outlook->unit),
                          "is needed further on") ||
           outlook_choose(outlook,
                          action_toward(VERB_MOVE, outlook->unit, end_of_bound(outlook, goal.at)),
                          goal.why);
}

// It is far cheaper to be first at an objective than to drive the enemy from it. And at the end
// only those who are there count, a headquarters among them.
static const char *reason_to_hurry(const Outlook *outlook, Destination goal) {
    const Battle *battle = outlook->battle;
    if (goal.feature == NONE || goal.is_search || outlook->self->in == goal.feature ||
        outlook_is_under_own_fire(outlook, point_toward(outlook->at, goal.at, BOUND))) {
        return NULL;
    }
    Length way = feature_distance(feature_of(battle->game, goal.feature), outlook->at) -
                 battle->rules->movement.reach;
    int moves = outlook->turns_left + 1;
    if (way > 0 && way <= moves * BOUND && way > (moves - 3) * BOUND_IN_TURNS) {
        return "must go now to reach the objective in time";
    }
    bool is_a_race = force_of(battle, other_side(outlook->side))->stance != AMBUSH &&
                     outlook->chance < SURE_SHOT &&
                     outlook_enemies_near(outlook, goal.at, BOUND_IN_TURNS) <= A_SQUAD;
    return is_a_race ? "races the enemy to the objective" : NULL;
}

bool outlook_is_hurried(const Outlook *outlook) {
    return force_of(outlook->battle, outlook->side)->stance != AMBUSH &&
           reason_to_hurry(outlook, outlook_destination(outlook));
}

static bool decide_to_hurry(Outlook *outlook, Destination goal) {
    const char *why = reason_to_hurry(outlook, goal);
    return why &&
           outlook_choose(outlook, action_at_site(VERB_MOVE, outlook->unit, goal.feature), why);
}

bool outlook_decide_advance(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    Destination goal = outlook_destination(outlook);
    if ((vietnam_has_crewed_weapon(battle, outlook->unit) && decide_for_crew(outlook)) ||
        outlook_decide_to_assault(outlook) || decide_to_hurry(outlook, goal) ||
        outlook_decide_to_fire(outlook, GOOD_SHOT) || decide_village_business(outlook)) {
        return true;
    }
    bool has_time =
        outlook->turns_left > 2 * distance_between(outlook->at, goal.at) / BOUND_IN_TURNS;
    bool covers = has_time && !(goal.is_search && outlook->self->in == goal.feature) &&
                  has_cover(outlook->self) && (battle->play->state->turn + outlook->unit) % 2 == 0;
    if ((covers || (outlook->gap < BOUND && has_cover(outlook->self))) &&
        outlook_decide_to_fire(outlook, FAIR_SHOT)) {
        return true;
    }
    if ((outlook->gap > BOUND || outlook->target == NONE) &&
        (decide_to_fetch(outlook, goal) || decide_to_ride(outlook, goal.at))) {
        return true;
    }
    if (covers && outlook->gap < 2 * BOUND) {
        return decide_to_watch(outlook, goal.at, "covers the next bound");
    }
    return (covers && outlook->self->spotted && decide_to_probe(outlook)) ||
           decide_to_move(outlook, goal) || outlook_decide_to_fire(outlook, 1) ||
           outlook_choose(outlook, action_of(VERB_SETUP, outlook->unit), "settles where it is") ||
           decide_to_watch(outlook, goal.at, "holds its ground");
}
