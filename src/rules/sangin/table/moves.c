// Moving a figure by one stride, and flight.
#include "rules/sangin/table.h"
#include "skirmish/memo.h"

enum { STAND_OFF = INCH / 2 };

bool sangin_has_destination(const Step *move) {
    const Action *action = move->action;
    return action->option != NONE || action->to.x != NONE || action->feature != NONE ||
           action->target != move->casualty;
}

// A man makes for the middle of an area, and for his own side of a wall unless he is to cross it.
static Point point_for_feature(const Feature *feature, Point from, bool crossing) {
    if (feature->closed) {
        return feature->centre;
    }
    Point nearest = feature_nearest_on_boundary(feature, from);
    return point_along(nearest, from, crossing ? -STAND_OFF : STAND_OFF);
}

static Point destination_of(const Battle *battle, const Step *move) {
    const Action *action = move->action;
    Point from = point_of(battle->play, move->figure);
    Point to = action->to;
    if (action->option == HEADING_HOME) {
        to = home_point(battle->game, side_for(battle, move->figure), from);
    } else if (action->option != NONE) {
        to = point_on_bearing(from, heading_bearing(action->option), move->stride);
    } else if (action->feature != NONE) {
        to = point_for_feature(feature_of(battle->game, action->feature), from,
                               action->verb == VERB_CROSS);
    } else if (to.x == NONE) {
        Point other =
            action->target != move->casualty ? point_of(battle->play, action->target) : from;
        to = other.x == NONE || points_within(other, from, STAND_OFF)
                 ? from
                 : point_along(other, from, STAND_OFF);
    }
    return table_clamp(&battle->game->table, to);
}

static const Crossing *first_wall(const Walk *walk) {
    EACH (crossing, walk->crossings) {
        if (crossing->form == FORM_WALL) {
            return crossing;
        }
    }
    return NULL;
}

// The wall straight ahead, or failing that the one on his way round.
static Leg foresee_crossing(const Battle *battle, Point from, Point to) {
    const Mover *mover = battle->setting->mover;
    Route straight = route_straight(mover, from, to);
    Walk walk = route_advance(mover, &straight, battle->rules->reach.touch);
    if (!first_wall(&walk)) {
        walk = route_advance(mover, memo_route(battle->play, battle->setting->mover, from, to),
                             battle->rules->reach.touch);
    }
    const Crossing *wall = first_wall(&walk);
    return (Leg){.end = wall ? wall->after : from};
}

static Leg foresee_on_ground(const Battle *battle, Point from, Point to, Length stride) {
    const Route *route = memo_route(battle->play, battle->setting->mover, from, to);
    Walk walk = route_advance(battle->setting->mover, route, stride);
    const Crossing *wall = first_wall(&walk);
    if (wall) {
        return (Leg){.end = wall->along <= STAND_OFF ? from : wall->before, .at_wall = true};
    }
    return (Leg){.end = walk.end, .arrives = walk.arrived && route->arrives};
}

Leg sangin_foresee(const Battle *battle, const Step *move) {
    const Table *table = &battle->game->table;
    const Place *place = place_of(battle->play, move->figure);
    int verb = move->action->verb;
    if (verb == VERB_UP || verb == VERB_DOWN) {
        int storey = place->storey + (verb == VERB_UP ? 1 : -1);
        return (Leg){place->at, clamp_int(storey, 0, table_top_level(table, place->at))};
    }
    Point to = destination_of(battle, move);
    if (place->storey == 0) {
        return verb == VERB_CROSS ? foresee_crossing(battle, place->at, to)
                                  : foresee_on_ground(battle, place->at, to, move->stride);
    }
    Point reached = point_toward(place->at, to, move->stride);
    Point end = verb == VERB_CROSS ? place->at : walk_indoors(table, place->at, reached);
    return (Leg){end, place->storey, point_equal(end, to) && move->action->option != HEADING_HOME};
}

static const char *move_phrase(const Battle *battle, const Step *move) {
    Play *play = battle->play;
    const Action *action = move->action;
    const char *who = move->casualty == NONE
                          ? name_of(battle, move->figure)
                          : PHRASE(play, "%s and %s", name_of(battle, move->figure),
                                   name_of(battle, move->casualty));
    if (action->verb >= VERB_CROSS) {
        return PHRASE(play, "Move %s %s.", who,
                      action->verb == VERB_CROSS ? "over the wall"
                      : action->verb == VERB_UP  ? "up one storey"
                                                 : "down one storey");
    }
    const char *toward = action->feature != NONE ? feature_name(battle->game, action->feature)
                         : action->target != move->casualty ? name_of(battle, action->target)
                                                            : NULL;
    return PHRASE(play, "Move %s up to %s%s%s, stopping at any wall.", who,
                  spell_length(move->stride).text, toward ? " toward " : "", toward ? toward : "");
}

bool sangin_order_move(const Battle *battle, const Step *move) {
    Play *play = battle->play;
    Leg leg = {0};
    if (play_has_map(play)) {
        leg = sangin_foresee(battle, move);
        map_move(play, move->figure, leg.end, leg.storey, 0);
        if (move->casualty != NONE) {
            map_move(play, move->casualty, leg.end, leg.storey, 0);
        }
    }
    if (move->action->option == HEADING_HOME && move->action->verb != VERB_CROSS) {
        return ASK_YES(play, "go home", leg.arrives, "%s Did he reach his own edge?",
                       move_phrase(battle, move));
    }
    TELL_TABLE(play, "%s", move_phrase(battle, move));
    return false;
}

// Flight

// He flees from whoever last attacked him, or else from the nearest enemy.
static Retreat retreat_of(const Battle *battle, int figure, Length reach, PieceList *threats) {
    int attacker = battle->figures[figure].threat;
    threats->count = 0;
    list_add_if(threats, attacker != NONE && battle->figures[attacker].where == ON_TABLE, attacker);
    if (threats->count == 0) {
        sangin_list_related(battle, figure, ABLE_ENEMY, threats);
    }
    return (Retreat){figure, battle->setting->mover, reach, PIECES(*threats)};
}

bool sangin_order_retirement(const Battle *battle, int figure) {
    PieceList threats;
    Retreat retreat = retreat_of(battle, figure, battle->rules->morale.retire, &threats);
    return order_retire(battle->play, &retreat);
}

void sangin_order_panic(const Battle *battle, int figure, Length reach) {
    PieceList threats;
    PieceList friends;
    Retreat retreat = retreat_of(battle, figure, reach, &threats);
    sangin_list_related(battle, figure, ABLE_FRIEND, &friends);
    order_flee_to_friends(battle->play, &retreat, PIECES(friends), battle->rules->reach.touch);
}
