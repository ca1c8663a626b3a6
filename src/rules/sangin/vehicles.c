// Light vehicles: riding, driving, and being knocked out. The sampler has no rules for them, so all
// of this is a ruling. A vehicle is never hidden, and nor are its riders.
#include "rules/sangin/chapters.h"
#include "skirmish/deployment.h"

// Riders

void sangin_list_riders(const Battle *battle, int vehicle, PieceList *riders) {
    Span own = figures_of(battle, piece_side(battle->game, vehicle));
    SPAN_SELECT(*riders, figure, own, battle->figures[figure].aboard == vehicle);
}

static bool has_a_seat(const Battle *battle, int vehicle) {
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    return riders.count < transport_of(battle, vehicle)->kind->seats;
}

// A man who sits counts as kneeling.
static void seat(Battle *battle, int index, int vehicle) {
    Figure *figure = &battle->figures[index];
    figure->aboard = vehicle;
    figure->running = false;
    figure->bound_for = OFF_TABLE.at;
    figure->stance = can_be_dragged(battle, index) ? PRONE : KNEELING;
    sangin_show(battle, index);
    if (play_has_map(battle->play)) {
        map_move(battle->play, index, point_of(battle->play, vehicle), 0, 0);
    }
}

void sangin_bring_vehicle(Battle *battle, int vehicle) {
    Point start = transport_of(battle, vehicle)->start;
    vehicle_of(battle, vehicle)->where = ON_TABLE;
    deploy_piece(
        battle->play, vehicle,
        (Place){start, start, 0, side_forward(battle->game, piece_side(battle->game, vehicle))});
}

// One who comes after his vehicle has left its place, or has no seat for him, is on foot.
void sangin_start_aboard(Battle *battle, int figure, int vehicle) {
    if (vehicle_of(battle, vehicle)->where == YET_TO_ARRIVE) {
        sangin_bring_vehicle(battle, vehicle);
    }
    if (is_in_service(battle, vehicle) && vehicle_of(battle, vehicle)->driver == NONE &&
        has_a_seat(battle, vehicle)) {
        seat(battle, figure, vehicle);
    }
}

void sangin_leave_wheel(Battle *battle, int figure) {
    Vehicle *vehicle =
        is_riding(battle, figure) ? vehicle_of(battle, battle->figures[figure].aboard) : NULL;
    if (vehicle && vehicle->driver == figure) {
        vehicle->driver = NONE;
        vehicle->moving = false;
    }
}

void sangin_leave_seat(Battle *battle, int figure) {
    sangin_leave_wheel(battle, figure);
    battle->figures[figure].aboard = NONE;
}

// Getting on and off

Verdict sangin_check_on_foot(const Battle *battle, int figure) {
    INSIST(battle->play, !is_riding(battle, figure), IMPOSSIBLE, "%s is aboard %s%s",
           name_of(battle, figure), name_of(battle, battle->figures[figure].aboard),
           figure == actor_of(battle) ? ", and must 'dismount' first" : "");
    return ALLOWED;
}

static Verdict check_halted(const Battle *battle, int vehicle) {
    INSIST(battle->play, !vehicle_of(battle, vehicle)->moving, AGAINST_THE_RULES,
           "%s is moving until its driver stops, or next acts", name_of(battle, vehicle));
    return sangin_check_cost(battle, battle->rules->costs.board);
}

static Verdict check_loading(const Battle *battle, int vehicle) {
    Play *play = battle->play;
    int figure = actor_of(battle);
    INSIST(play,
           is_vehicle(battle, vehicle) &&
               piece_side(battle->game, vehicle) == side_for(battle, figure),
           IMPOSSIBLE, "name a vehicle of %s's own side", name_of(battle, figure));
    const char *name = name_of(battle, vehicle);
    REQUIRE(sangin_check_on_foot(battle, figure));
    INSIST(play, is_in_service(battle, vehicle), IMPOSSIBLE, "%s is %s", name,
           vehicle_of(battle, vehicle)->where == ON_TABLE ? "a wreck" : "not on the table");
    INSIST(play, has_a_seat(battle, vehicle), IMPOSSIBLE, "%s is full", name);
    return check_halted(battle, vehicle);
}

static Verdict check_beside(const Battle *battle, int vehicle) {
    int figure = actor_of(battle);
    INSIST(battle->play, sangin_ask_is_beside(battle, figure, vehicle), AGAINST_THE_RULES,
           "%s must be within %s of %s", name_of(battle, figure),
           spell_length(battle->rules->reach.touch).text, name_of(battle, vehicle));
    return ALLOWED;
}

static void put_aboard(Battle *battle, int figure, int vehicle, const char *did) {
    sangin_spend(battle, battle->rules->costs.board);
    seat(battle, figure, vehicle);
    TELL_TABLE(battle->play, "Put %s in %s.", name_of(battle, figure), name_of(battle, vehicle));
    TELL(battle->play, "board", figure, "%s %s %s.", name_of(battle, figure), did,
         name_of(battle, vehicle));
    sangin_look_round_after_moving(battle, figure);
    sangin_carry_on(battle);
}

Verdict sangin_check_board(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(check_loading(&battle, action->target));
    return check_beside(&battle, action->target);
}

void sangin_board(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    put_aboard(&battle, actor_of(&battle), action->target, "boards");
}

Verdict sangin_check_lift(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(sangin_check_friend(&battle, action->target));
    REQUIRE(sangin_check_on_foot(&battle, action->target));
    int vehicle = battle.setting->vehicles.first + action->option;
    REQUIRE(check_loading(&battle, vehicle));
    INSIST(play, can_be_dragged(&battle, action->target), AGAINST_THE_RULES,
           "%s can 'board' by himself", name_of(&battle, action->target));
    REQUIRE(sangin_check_not_running(&battle));
    REQUIRE(check_beside(&battle, vehicle));
    return sangin_check_touch(&battle, action->target);
}

void sangin_lift(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    put_aboard(&battle, action->target, battle.setting->vehicles.first + action->option,
               "is lifted into");
}

static Verdict check_riding(const Battle *battle) {
    INSIST(battle->play, is_riding(battle, actor_of(battle)), IMPOSSIBLE, "%s is not in a vehicle",
           name_of(battle, actor_of(battle)));
    return ALLOWED;
}

Verdict sangin_check_dismount(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    REQUIRE(check_riding(&battle));
    return check_halted(&battle, battle.figures[actor_of(&battle)].aboard);
}

void sangin_dismount(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int index = actor_of(&battle);
    Figure *figure = &battle.figures[index];
    int vehicle = figure->aboard;
    sangin_spend(&battle, battle.rules->costs.board);
    sangin_leave_seat(&battle, index);
    figure->stance = figure->stance == PRONE ? PRONE : STANDING;
    sangin_order_out(&battle, index, vehicle, action->option);
    sangin_finish_dash(&battle, index, "dismounts");
    sangin_carry_on(&battle);
}

// Driving

Verdict sangin_check_drive(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    REQUIRE(check_riding(&battle));
    Step move = sangin_move_of(&battle, action);
    const char *name = name_of(&battle, move.figure);
    int driver = vehicle_of(&battle, move.figure)->driver;
    REQUIRE(sangin_check_destination(&battle, &move));
    INSIST(play, repair_of(&battle, move.figure) == VEHICLE_RUNS, AGAINST_THE_RULES,
           "%s is immobilised", name);
    INSIST(play, driver == NONE || driver == figure, AGAINST_THE_RULES, "%s is driving %s",
           name_of(&battle, driver), name);
    INSIST(play, battle.figures[figure].stance != PRONE, AGAINST_THE_RULES,
           "%s has his head down, and must 'kneel' first", name_of(&battle, figure));
    if (!play_has_map(play)) {
        return ALLOWED;
    }
    INSIST(play, sangin_has_destination(&move), IMPOSSIBLE,
           "say where: X,Y, a feature, a figure, a direction or home");
    Leg leg = sangin_foresee(&battle, &move);
    INSIST(play,
           !point_equal(leg.end, point_of(play, move.figure)) ||
               (leg.arrives && action->option == HEADING_HOME),
           IMPOSSIBLE, "%s %s", name, leg.arrives ? "is already there" : "can get no nearer");
    return ALLOWED;
}

static void drive_off(Battle *battle, int vehicle) {
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    TELL(battle->play, "home", vehicle, "%s drives off the table.", name_of(battle, vehicle));
    EACH (rider, riders) {
        sangin_go_home(battle, *rider);
    }
    vehicle_of(battle, vehicle)->where = GONE_HOME;
    order_remove(battle->play, vehicle);
}

void sangin_drive(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int driver = actor_of(&battle);
    Step move = sangin_move_of(&battle, action);
    sangin_spend(&battle, 1);
    vehicle_of(&battle, move.figure)->driver = driver;
    vehicle_of(&battle, move.figure)->moving = true;
    Arrival arrival = sangin_order_move(&battle, move);
    if (arrival.is_home) {
        drive_off(&battle, move.figure);
    } else {
        TELL(play, "move", move.figure, "%s drives %s.", name_of(&battle, driver),
             name_of(&battle, move.figure));
        tell_move(play);
        sangin_look_round_after_moving(&battle, driver);
        sangin_set_off(&battle, arrival.device, move.figure);
    }
    sangin_carry_on(&battle);
}

// Damage

// All are out of the wreck before any is hurt, so that each sees what becomes of the others.
void sangin_knock_out(Battle *battle, int vehicle, int by) {
    Play *play = battle->play;
    PieceList riders;
    sangin_list_riders(battle, vehicle, &riders);
    TELL(play, "knocked_out", vehicle, "%s is knocked out.", name_of(battle, vehicle));
    award_points(play, other_side(piece_side(battle->game, vehicle)),
                 transport_of(battle, vehicle)->kind->points, "", name_of(battle, vehicle));
    EACH (rider, riders) {
        sangin_leave_seat(battle, *rider);
        battle->figures[*rider].stance = PRONE;
        sangin_order_out(battle, *rider, vehicle, NONE);
        TELL(play, "bail_out", *rider, "%s is thrown from the wreck.", name_of(battle, *rider));
        if (is_able(battle, *rider)) {
            sangin_review_sight(battle, *rider, false);
        }
    }
    EACH (rider, riders) {
        if (can_be_hurt(battle, *rider)) {
            sangin_add_marker(battle, *rider, by);
            sangin_hurt(battle, *rider, HARM_BLAST, battle->rules->vehicles.wreck, false);
        }
    }
}

void sangin_damage_vehicle(Battle *battle, int piece, int by, Handful damage, bool critical) {
    Play *play = battle->play;
    Vehicle *vehicle = vehicle_of(battle, piece);
    const VehicleKind *kind = transport_of(battle, piece)->kind;
    Repair before = repair_of(battle, piece);
    int taken = sangin_damage(piece_dice(play, piece), damage, critical, &kind->armour);
    if (taken == 0) {
        TELL(play, "unhurt", piece, "%s is not damaged.", name_of(battle, piece));
        TELL_CAPTION(play, "no damage");
        return;
    }
    vehicle->damage = min_int(vehicle->damage + taken, MOST_POINTS);
    if (repair_of(battle, piece) == VEHICLE_KNOCKED_OUT) {
        sangin_knock_out(battle, piece, by);
        return;
    }
    bool stops = repair_of(battle, piece) != before;
    vehicle->moving &= !stops;
    TELL(play, "damaged", piece, "%s is %s (%d damage of %d).", name_of(battle, piece),
         stops ? "immobilised" : "damaged", vehicle->damage, kind->hull);
    TELL_CAPTION(play, "%s", stops ? "immobilised" : "damaged");
}
