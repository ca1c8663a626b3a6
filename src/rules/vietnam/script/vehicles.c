// Vehicles, helicopters and their passengers.
#include "rules/vietnam/script/outlook.h"

enum { DROP_AT = 14 * INCH, STAND_OFF = 8 * INCH, FAIR_SHOT = 15, HOT_GROUND = 6 * INCH };

static bool has_passengers(const Outlook *outlook) {
    EACH (friend, force_of(outlook->battle, outlook->side)->units) {
        if (outlook->battle->units[*friend].carrier == outlook->unit) {
            return true;
        }
    }
    return false;
}

static bool is_at_the_drop(const Outlook *outlook) {
    return outlook->gap < DROP_AT ||
           points_within(outlook->at, outlook_destination(outlook).at, DROP_AT);
}

bool outlook_decide_for_passenger(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    int carrier = outlook->self->carrier;
    if (outlook->assignment.errand == ERRAND_LEAVE && !battle->units[carrier].stuck) {
        return false;
    }
    return (is_helicopter(battle, carrier) || battle->units[carrier].stuck ||
            is_at_the_drop(outlook)) &&
           outlook_choose(outlook, action_of(VERB_DISMOUNT, outlook->unit),
                          "goes on from here on foot");
}

// A carrier waits for men who are about to board it.
static bool is_awaited(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    EACH (friend, force_of(battle, outlook->side)->units) {
        Action board = action_on(VERB_BOARD, *friend, outlook->unit);
        if (battle->units[*friend].progress == READY && offers_would_allow(battle->play, &board)) {
            return !is_at_the_drop(outlook);
        }
    }
    return false;
}

bool outlook_decide_for_vehicle(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    bool is_laden = has_passengers(outlook);
    bool is_armed = battle->profiles[outlook->unit].model->weapons.count > 0;
    if ((!is_laden || outlook->gap < DROP_AT) && outlook_decide_to_fire(outlook, FAIR_SHOT)) {
        return true;
    }
    Destination goal = outlook_destination(outlook);
    Length to_go = distance_between(outlook->at, goal.at) - (is_laden ? DROP_AT - INCH
                                                             : outlook->turns_left > 2 ? STAND_OFF
                                                                                       : 0);
    Action move = action_toward(VERB_MOVE, outlook->unit, goal.at);
    move.amount = to_go / (INCH / 10) * (INCH / 10);
    bool goes = (is_laden ? outlook->gap >= DROP_AT : is_armed && !is_awaited(outlook)) &&
                to_go > INCH && force_of(battle, outlook->side)->stance == ADVANCE &&
                !outlook_is_under_own_fire(outlook, goal.at);
    return (goes && outlook_choose(outlook, move, goal.why)) ||
           outlook_decide_to_fire(outlook, 1) ||
           (is_armed &&
            outlook_choose(outlook, action_of(VERB_WATCH, outlook->unit), "covers the infantry"));
}

// Helicopters

static bool can_land_at(const Outlook *outlook, Point at) {
    int kind = map_position(outlook->battle->game, at).ground;
    return kind == NONE || !outlook->battle->rules->terrain.at[kind].no_landing;
}

// Its side's collection point, or else the first clear ground on the way home from the objective.
static Point landing_zone(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    FOR_SPAN (marker, force_of(battle, outlook->side)->markers) {
        if (is_marker(battle, marker, COLLECTION_POINT) &&
            can_land_at(outlook, point_of(battle->play, marker))) {
            return point_of(battle->play, marker);
        }
    }
    Point goal = outlook_destination(outlook).at;
    Point home = home_point(battle->game, outlook->side, goal);
    for (Length back = DROP_AT; !points_within(goal, home, back); back += 2 * INCH) {
        if (can_land_at(outlook, point_along(goal, home, back))) {
            return point_along(goal, home, back);
        }
    }
    return home;
}

static bool is_hot(const Outlook *outlook, Point at) {
    PieceList enemies;
    list_enemies_near(outlook->battle->play, outlook->side, at, HOT_GROUND, &enemies);
    return enemies.count > 0 || outlook_is_under_own_fire(outlook, at);
}

// Where the nearest wounded man is who could be fetched in safety; or no point.
static Point wounded_to_fetch(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Force *force = force_of(battle, outlook->side);
    Point nearest = OFF_TABLE.at;
    FOR_SPAN (piece,
              force->army->evacuates && vietnam_room_for_casualties(battle, outlook->unit) > 0
                  ? force->men
                  : (Span){0}) {
        int source = man_of(battle, piece)->condition == WOUNDED
                         ? vietnam_casualty_source(battle, piece)
                         : NONE;
        if (source != NONE && !is_hot(outlook, point_of(battle->play, source)) &&
            (nearest.x == NONE || distance_squared(outlook->at, point_of(battle->play, source)) <
                                      distance_squared(outlook->at, nearest))) {
            nearest = point_of(battle->play, source);
        }
    }
    return nearest;
}

static bool decide_to_put_down_at(Outlook *outlook, Point at, const char *why) {
    if (!points_within(outlook->at, at, outlook->battle->rules->movement.reach)) {
        return outlook_choose(outlook, action_toward(VERB_MOVE, outlook->unit, at), why);
    }
    return outlook_choose(outlook, action_of(VERB_LAND, outlook->unit), why) ||
           outlook_choose(outlook, action_of(VERB_HOVER, outlook->unit), why);
}

bool outlook_decide_for_helicopter(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (has_passengers(outlook)) {
        return outlook->self->flight != LANDED &&
               decide_to_put_down_at(outlook, landing_zone(outlook), "brings in its troops");
    }
    if (outlook->self->flight == LANDED) {
        return outlook_choose(outlook, action_of(VERB_TAKEOFF, outlook->unit),
                              "is safer in the air");
    }
    if (outlook->self->carried > 0) {
        Action home = action_of(VERB_MOVE, outlook->unit);
        home.option = HEADING_HOME;
        return outlook_choose(outlook, home, "flies the casualties out");
    }
    Point wounded = wounded_to_fetch(outlook);
    if (wounded.x != NONE) {
        return decide_to_put_down_at(outlook, wounded, "goes in for the wounded");
    }
    bool is_gunship = battle->profiles[outlook->unit].model->seats == 0;
    if (!is_gunship) {
        return outlook_decide_to_fire(outlook, FAIR_SHOT);
    }
    if (outlook->nearest != NONE) {
        return outlook_decide_to_fire(outlook, 3 * FAIR_SHOT) ||
               outlook_choose(outlook, action_on(VERB_ATTACK, outlook->unit, outlook->nearest),
                              "goes for the nearest enemy");
    }
    Destination goal = outlook_destination(outlook);
    return points_within(outlook->at, goal.at, DROP_AT + INCH)
               ? outlook_choose(outlook, action_of(VERB_HOVER, outlook->unit),
                                "looks for the enemy")
               : outlook_choose(outlook,
                                action_toward(VERB_MOVE, outlook->unit,
                                              point_along(goal.at, outlook->at, DROP_AT)),
                                goal.why);
}
