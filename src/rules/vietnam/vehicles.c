// Vehicles: carrying troops, sticking, and being knocked out.
#include "rules/vietnam/chapters.h"

// Passengers

int vietnam_can_carry(const Battle *battle, int unit) {
    const Model *model = battle->profiles[unit].model;
    if (!model) {
        return battle->units[unit].fit / battle->rules->casualties.bearers;
    }
    int seats = model->seats;
    EACH (other, own_force(battle, unit)->units) {
        const Unit *passenger = &battle->units[*other];
        seats -= passenger->carrier == unit ? passenger->fit + passenger->carried : 0;
    }
    return max_int(0, seats);
}

int vietnam_room_for_casualties(const Battle *battle, int unit) {
    return vietnam_can_carry(battle, unit) - battle->units[unit].carried;
}

Verdict vietnam_check_board(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    int carrier = action->target;
    const Unit *unit = &battle->units[action->actor];
    const char *name = name_of(battle, carrier);
    INSIST(battle->play,
           is_unit(battle, carrier) && !is_on_foot(battle, carrier) &&
               side_of_unit(battle, carrier) == side_of_unit(battle, action->actor),
           IMPOSSIBLE, "%s is not a friendly vehicle or helicopter", name);
    REQUIRE(vietnam_check_activity(battle, action));
    REQUIRE(vietnam_check_mobile(battle, action->actor));
    INSIST(battle->play, is_on_ground(battle, carrier), AGAINST_THE_RULES, "%s has not landed",
           name);
    int room = vietnam_room_for_casualties(battle, carrier);
    INSIST(battle->play, unit->fit + unit->carried <= room, AGAINST_THE_RULES,
           "%s has room for only %d", name, room);
    Length reach = battle->rules->movement.reach;
    INSIST(battle->play, vietnam_are_within(battle, action->actor, carrier, reach),
           AGAINST_THE_RULES, "%s is more than %s away", name, spell_length(reach).text);
    return ALLOWED;
}

void vietnam_board(Battle *battle, const Action *action) {
    int index = action->actor;
    Unit *unit = &battle->units[index];
    if (!vietnam_attempt(battle, index)) {
        return;
    }
    TELL_ONLY(battle->play,
              piece_audience(battle->play, index) & piece_audience(battle->play, action->target),
              "board", index, "%s boards %s.", name_of(battle, index),
              name_of(battle, action->target));
    vietnam_disengage(battle, index);
    unit->status = ABOARD;
    unit->carrier = action->target;
    unit->work = NONE;
    unit->watch = 0;
    unit->spotted = false;
    vietnam_note_move(battle, index);
}

Verdict vietnam_check_dismount(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    const Unit *unit = &battle->units[action->actor];
    INSIST(battle->play, unit->status == ABOARD, IMPOSSIBLE, "%s is not aboard anything",
           name_of(battle, action->actor));
    REQUIRE(vietnam_check_its_turn(battle, action->actor));
    INSIST(battle->play, unit->progress == READY, AGAINST_THE_RULES,
           "%s has had its activity this turn", name_of(battle, action->actor));
    const char *name = name_of(battle, unit->carrier);
    const Ground *ground = ground_under(battle, unit->carrier);
    Flight flight = battle->units[unit->carrier].flight;
    INSIST(battle->play, flight != FLYING, AGAINST_THE_RULES, "%s must land or hover first", name);
    INSIST(battle->play, flight == LANDED || !ground || !ground->no_landing, AGAINST_THE_RULES,
           "%s cannot put troops down in %s", name, ground->kind.name);
    return ALLOWED;
}

void vietnam_dismount(Battle *battle, const Action *action) {
    int index = action->actor;
    Unit *unit = &battle->units[index];
    int carrier = unit->carrier;
    if (!vietnam_attempt(battle, index)) {
        return;
    }
    vietnam_put_beside(battle, index, carrier);
    unit->progress = MAY_FIRE;
    vietnam_note_move(battle, index);
    unit->exposed = !unit->cover;
    TELL_OF(battle->play, "dismount", index, "%s gets out of %s.", name_of(battle, carrier));
    if (is_helicopter(battle, carrier)) { // which enters no place itself
        note_move(battle->play, ONE_PIECE(index));
    }
    vietnam_pause_for_fire(battle, index, NONE);
}

// Sticking

bool vietnam_try_to_get_free(Battle *battle, int vehicle) {
    Unit *unit = &battle->units[vehicle];
    if (unit->stuck) {
        unit->stuck = !vietnam_throw_at_least(piece_dice(battle->play, vehicle), "getting free", 0,
                                              &battle->rules->vehicles.free, "free", "still stuck");
    }
    return !unit->stuck;
}

void vietnam_risk_sticking(Battle *battle, int vehicle) {
    if (vietnam_throw_at_most(piece_dice(battle->play, vehicle), "bad going",
                              &battle->rules->vehicles.stick, "sticks", "keeps going")) {
        battle->units[vehicle].stuck = true;
        TELL_OF(battle->play, "stuck", vehicle, "%s is stuck.");
    }
}

// Fire at vehicles. A unit throws once, with its best weapon.

AntiTankInput vietnam_anti_tank_input(const Battle *battle, int firer, int target,
                                      const LineOfFire *line) {
    return (AntiTankInput){
        .factor = vietnam_firepower(battle, firer, line).against_armour,
        // The inches were rounded up, so the true range is under this.
        .range = max_int(0, line->inches * battle->rules->scale * WHOLE - 1),
        .armour = battle->profiles[target].model->armour,
        .flank = line->flank && !is_helicopter(battle, target),
        .flying = battle->units[target].flight == FLYING,
    };
}

// Shells and mines have no bonus for range or flank.
void vietnam_blast_vehicle(Battle *battle, int vehicle, int factor) {
    AntiTankInput input = {factor, battle->rules->anti_tank.close_range * WHOLE,
                           battle->profiles[vehicle].model->armour};
    vietnam_shake(battle, vehicle, 0);
    if (vietnam_anti_tank(battle->rules, piece_dice(battle->play, vehicle), &input).knocked_out) {
        vietnam_knock_out(battle, vehicle);
    }
}

static void bail_out(Battle *battle, int index, int wreck) {
    Unit *unit = &battle->units[index];
    vietnam_put_beside(battle, index, wreck);
    TELL_OF(battle->play, "bail_out", index, "%s scrambles out of %s.", name_of(battle, wreck));
    int before = unit->fit;
    FOR_SPAN (man, battle->profiles[index].men) {
        if (serves_in(battle, man, index) &&
            vietnam_throw_at_least(piece_dice(battle->play, index), "in the wreck", 0,
                                   &battle->rules->vehicles.wreck_casualty, "a casualty",
                                   "unhurt")) {
            vietnam_make_casualty(battle, man, BY_HEAVY_WEAPON);
        }
    }
    vietnam_shake(battle, index, before - unit->fit);
    vietnam_count_losses(battle, index);
}

void vietnam_knock_out(Battle *battle, int vehicle) {
    int enemy = other_side(side_of_unit(battle, vehicle));
    vietnam_reveal(battle, vehicle, "is hit");
    const char *how = is_on_ground(battle, vehicle) ? "knocked out" : "shot down";
    TELL_OF(battle->play, "knocked_out", vehicle, "%s is %s.", how);
    TELL_CAPTION(battle->play, "%s", how);
    vietnam_award(battle, enemy, &battle->rules->victory.vehicle, 1, "a vehicle");
    trigger_events(battle->play, TRIGGER_KNOCKED_OUT, enemy, battle->units[vehicle].in);
    EACH (passenger, own_force(battle, vehicle)->units) {
        if (battle->units[*passenger].carrier == vehicle) {
            bail_out(battle, *passenger, vehicle);
        }
    }
    vietnam_remove_unit(battle, vehicle);
}
