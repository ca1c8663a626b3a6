// Moving a figure or a vehicle by one stride, and flight.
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
        to = home_point(battle->game, piece_side(battle->game, move->figure), from);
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
    return (Leg){.end = wall ? wall->after : from, .device = NONE};
}

static Leg foresee_on_ground(const Battle *battle, const Step *move, Point to) {
    const Mover *mover =
        is_vehicle(battle, move->figure) ? battle->setting->wheels : battle->setting->mover;
    Point from = point_of(battle->play, move->figure);
    const Route *route = memo_route(battle->play, mover, from, to);
    Walk walk = route_advance(mover, route, move->stride);
    const Crossing *wall = first_wall(&walk);
    Length length = wall ? wall->along - 1 : walk.length;
    int device = NONE;
    map_stop_at_hazard(battle->play, move->devices, route, &length, &device);
    if (device != NONE) {
        return (Leg){.end = route_advance(mover, route, length).end, .device = device};
    }
    if (wall) {
        return (Leg){
            .end = wall->along <= STAND_OFF ? from : wall->before, .at_wall = true, .device = NONE};
    }
    return (Leg){.end = walk.end, .arrives = walk.arrived && route->arrives, .device = NONE};
}

Leg sangin_foresee(const Battle *battle, const Step *move) {
    const Table *table = &battle->game->table;
    const Place *place = place_of(battle->play, move->figure);
    int verb = move->action->verb;
    if (verb == VERB_UP || verb == VERB_DOWN) {
        int storey = place->storey + (verb == VERB_UP ? 1 : -1);
        return (Leg){place->at, clamp_int(storey, 0, table_top_level(table, place->at)),
                     .device = NONE};
    }
    Point to = destination_of(battle, move);
    if (place->storey == 0) {
        return verb == VERB_CROSS ? foresee_crossing(battle, place->at, to)
                                  : foresee_on_ground(battle, move, to);
    }
    Point reached = point_toward(place->at, to, move->stride);
    Point end = verb == VERB_CROSS ? place->at : walk_indoors(table, place->at, reached);
    return (Leg){end, place->storey, point_equal(end, to) && move->action->option != HEADING_HOME,
                 .device = NONE};
}

static const char *move_phrase(const Battle *battle, const Step *move) {
    Play *play = battle->play;
    const Action *action = move->action;
    const char *who = move->casualty == NONE
                          ? name_of(battle, move->figure)
                          : PHRASE(play, "%s and %s", name_of(battle, move->figure),
                                   name_of(battle, move->casualty));
    if (action->verb >= VERB_CROSS && action->verb <= VERB_DOWN) {
        return PHRASE(play, "Move %s %s.", who,
                      action->verb == VERB_CROSS ? "over the wall"
                      : action->verb == VERB_UP  ? "up one storey"
                                                 : "down one storey");
    }
    const char *toward = action->feature != NONE ? feature_name(battle->game, action->feature)
                         : action->target != move->casualty ? name_of(battle, action->target)
                                                            : NULL;
    return PHRASE(play, "Move %s up to %s%s%s, %s.", who, spell_length(move->stride).text,
                  toward ? " toward " : "", toward ? toward : "",
                  action->verb == VERB_DRIVE ? "going round walls, buildings and bad ground"
                                             : "stopping at any wall");
}

Hazards sangin_devices_against(const Battle *battle, int piece, PieceList *list) {
    bool is_heavy = is_vehicle(battle, piece);
    list_hidden_traps(battle->play, piece_side(battle->game, piece), list);
    LIST_KEEP(device, *list,
              device_kind_of(battle, device)->set_off_by <= (is_heavy ? BY_VEHICLES : BY_ANYONE));
    return (Hazards){PIECES(*list), battle->rules->devices.reach +
                                        (is_heavy ? battle->rules->vehicles.across / 2 : 0)};
}

int sangin_ask_device_passed(const Battle *battle, int figure) {
    Play *play = battle->play;
    PieceList devices;
    int device =
        ask_trap_passed(play, ONE_PIECE(figure), sangin_devices_against(battle, figure, &devices))
            .trap;
    if (device == NONE) {
        return NONE;
    }
    if (play_has_map(play) && mover_can_stand(battle->setting->mover, point_of(play, device))) {
        place_of(play, figure)->at = point_of(play, device);
    }
    TELL_TABLE(play, "Put %s back at %s.", name_of(battle, figure), name_of(battle, device));
    return device;
}

// A vehicle turns the way that it has gone, and takes its riders.
static void carry_out(const Battle *battle, const Step *move, Leg leg) {
    Play *play = battle->play;
    bool drives = is_vehicle(battle, move->figure);
    Bearing facing = drives ? bearing_between(point_of(play, move->figure), leg.end) : 0;
    map_move(play, move->figure, leg.end, leg.storey, facing);
    if (move->casualty != NONE) {
        map_move(play, move->casualty, leg.end, leg.storey, 0);
    }
    for (int figure = 0; drives && figure < battle->setting->figures; figure++) {
        if (battle->figures[figure].aboard == move->figure) {
            map_move(play, figure, leg.end, 0, 0);
        }
    }
}

Arrival sangin_order_move(const Battle *battle, Step move) {
    Play *play = battle->play;
    int verb = move.action->verb;
    PieceList devices;
    move.devices = sangin_devices_against(battle, move.figure, &devices);
    Leg leg = {.device = NONE};
    if (play_has_map(play)) {
        leg = sangin_foresee(battle, &move);
        carry_out(battle, &move, leg);
    }
    bool is_home = false;
    if (move.action->option == HEADING_HOME && verb != VERB_CROSS) {
        is_home =
            ASK_YES(play, "go home", leg.arrives, "%s Did %s own edge?", move_phrase(battle, &move),
                    verb == VERB_DRIVE ? "it reach its" : "he reach his");
    } else {
        TELL_TABLE(play, "%s", move_phrase(battle, &move));
    }
    int device = verb == VERB_UP || verb == VERB_DOWN ? NONE
                 : verb == VERB_CROSS
                     ? ask_trap_passed(play, ONE_PIECE(move.figure), move.devices).trap
                     : ask_trap_met(play, move.figure, move.devices, leg.device);
    return (Arrival){is_home && device == NONE, device};
}

// Men get down in a fan, so that they do not all stand on one spot.
void sangin_order_out(const Battle *battle, int figure, int vehicle, int heading) {
    enum { IN_FAN = 5, DEGREES_APART = 16 };
    Play *play = battle->play;
    if (play_has_map(play)) {
        Point middle = point_of(play, vehicle);
        int side = side_for(battle, figure);
        int enemy = map_nearest_enemy(play, side, middle);
        Bearing way = heading != NONE ? heading_bearing(heading)
                      : enemy != NONE ? bearing_between(point_of(play, enemy), middle)
                                      : side_forward(battle->game, side) + 180;
        way = (way + 360 + (figure % IN_FAN - IN_FAN / 2) * DEGREES_APART) % 360;
        Point to = point_on_bearing(middle, way, battle->rules->vehicles.across / 2 + STAND_OFF);
        Walk walk =
            walk_straight(battle->setting->mover, middle, table_clamp(&battle->game->table, to));
        const Crossing *wall = first_wall(&walk);
        map_move(play, figure, wall ? wall->before : walk.end, 0, 0);
    }
    TELL_TABLE(play, "Put %s down beside %s, %s.", name_of(battle, figure),
               name_of(battle, vehicle),
               heading != NONE ? PHRASE(play, "to the %s", compass_words[heading])
                               : "on the side away from the enemy");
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
