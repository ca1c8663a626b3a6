// Moving, and all that may happen on the way.
#include "rules/vietnam/chapters.h"

Verdict vietnam_check_mobile(const Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    const char *name = name_of(battle, index);
    INSIST(battle->play, !unit->set_up || !vietnam_has_crewed_weapon(battle, index),
           AGAINST_THE_RULES, "%s must dismantle its weapon before it moves", name);
    INSIST(battle->play, !unit->spoke || !is_on_foot(battle, index), AGAINST_THE_RULES,
           "%s stopped to communicate this turn, and cannot move", name);
    return ALLOWED;
}

Verdict vietnam_check_move(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    int index = action->actor;
    INSIST(battle->play, action->target != index, IMPOSSIBLE, "%s is there already",
           name_of(battle, index));
    INSIST(battle->play, !is_helicopter(battle, index) || !is_on_ground(battle, index), IMPOSSIBLE,
           "%s must take off first", name_of(battle, index));
    REQUIRE(vietnam_check_activity(battle, action));
    return vietnam_check_mobile(battle, index);
}

void vietnam_take_position(Battle *battle, int index, Position position) {
    Unit *unit = &battle->units[index];
    unit->in = position.in;
    unit->ground = position.ground;
    unit->cover = position.cover && !is_helicopter(battle, index);
}

// For a cell, a messenger or a passenger that leaves another unit. It is seen if that one is.
void vietnam_put_beside(Battle *battle, int index, int other) {
    const Unit *with = &battle->units[other];
    Unit *unit = &battle->units[index];
    order_put(battle->play, ONE_PIECE(index), other, location_at(other));
    vietnam_take_position(battle, index, (Position){with->in, with->ground, with->cover});
    unit->status = ON_TABLE;
    unit->carrier = NONE;
    unit->veteran |= with->veteran && is_detached(battle, index);
    unit->spotted = with->spotted || !unit->cover;
    unit->seen_before |= unit->spotted;
}

// Infantry throw for the going that they start in. The table charges for bad going by the inch, so
// a throw for bad going is handed to it at that rate.
static Length allowance_of(Battle *battle, int index) {
    if (!is_on_foot(battle, index)) {
        return is_helicopter(battle, index) ? battle->rules->helicopters.move
                                            : battle->rules->vehicles.good_going;
    }
    bool bad_going = is_in_bad_going(battle, index);
    MoveInput input = {bad_going || battle->units[index].carried > 0};
    Length inches =
        vietnam_pace(battle->rules, piece_dice(battle->play, index), &input).inches * INCH;
    return bad_going ? inches * battle->rules->movement.bad_going_cost / PLAIN_RATE : inches;
}

// The table is told how the unit travels, and what may stop it.
static Halt order_march(const Battle *battle, Move move) {
    int index = move.piece;
    const Force *enemy = enemy_force(battle, index);
    PieceList units;
    PieceList traps;
    PieceList threats;
    move.travel = is_on_foot(battle, index)      ? GO_STRAIGHT
                  : is_helicopter(battle, index) ? FLY
                                                 : GO_ROUND;
    move.mover = move.travel == GO_STRAIGHT ? battle->setting->on_foot : battle->setting->on_wheels;
    LIST_SELECT(units, unit, enemy->units, move.travel != FLY && is_on_ground(battle, unit));
    SPAN_SELECT(traps, marker, enemy->markers,
                move.travel != FLY && vietnam_trap_awaits(battle, marker, index));
    threats.count = 0;
    if (move.course == AWAY) {
        vietnam_list_enemies_in_view(battle, index, &threats);
    }
    for (int kind = 0; kind < battle->rules->terrain.count; kind++) {
        move.rough |= (uint64_t)battle->rules->terrain.at[kind].bad_going << kind;
    }
    move.enemies = (Hazards){PIECES(units), battle->rules->movement.contact};
    move.traps = (Hazards){PIECES(traps), battle->rules->traps.reach};
    move.threats = PIECES(threats);
    return order_move(battle->play, &move);
}

static void report_move(Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    const char *site = unit->in != NONE ? feature_name(battle->game, unit->in) : "the open";
    if (is_helicopter(battle, index)) {
        TELL_OF(battle->play, "move", index, "%s flies, and is over %s.", site);
    } else {
        TELL_OF(battle->play, "move", index, "%s moves, and is in %s.", site);
    }
    tell_move(battle->play);
    if (unit->spotted && unit->in != NONE && unit->flight == LANDED) {
        trigger_events(battle->play, TRIGGER_ENTERED, side_of_unit(battle, index), unit->in);
    }
}

void vietnam_note_move(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    unit->set_up = unit->searching = false;
    unit->moved = unit->line_cut = true;
    unit->moved_in = battle->play->state->turn;
    if (unit->listened && is_on_foot(battle, index)) {
        unit->told = unit->listened = false;
        TELL_ONLY(battle->play, own_audience(battle, index), "orders", index,
                  "%s does not stop to take its orders.", name_of(battle, index));
    }
}

// With no allowance, the unit goes at its own pace.
Halt vietnam_make_move(Battle *battle, Move move) {
    int index = move.piece;
    Unit *unit = &battle->units[index];
    vietnam_disengage(battle, index);
    vietnam_leave_casualties(battle, index,
                             unit->unburdened ? 0 : vietnam_can_carry(battle, index));
    unit->work = NONE;
    unit->watch = 0;
    vietnam_note_move(battle, index);

    unit->flight = is_helicopter(battle, index) ? FLYING : unit->flight;
    move.allowance = move.allowance > 0 ? move.allowance : allowance_of(battle, index);
    Halt halt = order_march(battle, move);
    vietnam_take_position(battle, index, halt.position);
    unit->exposed = halt.exposed || !unit->cover;
    if (unit->exposed) {
        vietnam_reveal(battle, index, "breaks cover");
    }
    report_move(battle, index);
    if (vietnam_men(battle->play, index) > 0) {
        note_move(battle->play, ONE_PIECE(index));
    }

    if (is_unit(battle, halt.met)) {
        vietnam_reveal(battle, index, "runs into the enemy");
        vietnam_reveal(battle, halt.met, "is stumbled on");
    } else if (halt.met != NONE) {
        vietnam_spring_trap(battle, halt.met, index);
    }
    if (is_on_ground(battle, index)) {
        if (halt.rough && !is_on_foot(battle, index)) {
            vietnam_risk_sticking(battle, index);
        }
        vietnam_rouse_dogs(battle, index);
    }
    return halt;
}

static bool is_occupied(const Battle *battle, int work) {
    FOR_SPAN (unit, battle->setting->units) {
        if (battle->units[unit].work == work) {
            return true;
        }
    }
    return false;
}

static void occupy_work(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    PieceList works;
    SPAN_SELECT(works, work, battle->setting->markers,
                is_work(battle, work) && !marker_of(battle, work)->spent &&
                    piece_is_seen_by(battle->play, work, side_of_unit(battle, index)) &&
                    !is_occupied(battle, work));
    unit->work = ask_nearest(battle->play, (Near){index, battle->rules->movement.contact}, &works);
    if (unit->work != NONE) {
        marker_of(battle, unit->work)->known |= unit->spotted;
        TELL_OF(battle->play, "occupy", index, "%s gets into %s.", name_of(battle, unit->work));
    }
}

// What a unit does where its move ends.
void vietnam_after_move(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    if (is_on_ground(battle, index) && unit->foe == NONE) {
        if (battle->profiles[index].kind == INFANTRY && unit->work == NONE) {
            occupy_work(battle, index);
        }
        vietnam_collect(battle, index);
        vietnam_hide_again(battle, index);
    }
    unit->exposed = unit->unburdened = false;
}

// Watching units fire by their standing orders, and their owner is not asked.
Halt vietnam_compulsory_move(Battle *battle, Move move) {
    Halt halt = vietnam_make_move(battle, move);
    vietnam_draw_fire(battle, move.piece, false);
    vietnam_after_move(battle, move.piece);
    return halt;
}

// The move waits while watching units choose whether to fire. vietnam_finish_move resumes it.
void vietnam_pause_for_fire(Battle *battle, int mover, int quarry) {
    battle->clock->mover = mover;
    battle->clock->quarry = quarry;
    vietnam_draw_fire(battle, mover, true);
}

void vietnam_finish_move(Battle *battle) {
    int mover = battle->clock->mover;
    int quarry = battle->clock->quarry;
    battle->clock->mover = battle->clock->quarry = NONE;
    if (quarry != NONE && is_on_table(battle, mover) && is_on_table(battle, quarry)) {
        if (is_on_foot(battle, mover) && is_on_foot(battle, quarry)) {
            vietnam_close_in(battle, mover, quarry);
        } else {
            vietnam_shoot_if_able(battle, mover, quarry, FIREFIGHT);
        }
    }
    vietnam_after_move(battle, mover);
}

void vietnam_move(Battle *battle, const Action *action) {
    int index = action->actor;
    Unit *unit = &battle->units[index];
    if (!vietnam_attempt(battle, index)) {
        return;
    }
    unit->progress = MAY_FIRE;
    if (!vietnam_try_to_get_free(battle, index)) {
        return;
    }
    Move move = {index, TO_LOCATION, location_of(action), .at_most = action->amount};
    move.short_by = is_unit(battle, action->target) ? battle->rules->movement.contact : 0;
    unit->unburdened = action->manner == true && is_on_foot(battle, index);
    Halt halt = vietnam_make_move(battle, move);
    if (is_helicopter(battle, index) && action->option == HEADING_HOME && halt.arrived) {
        vietnam_fly_out(battle, index);
    }
    vietnam_pause_for_fire(battle, index, NONE);
}
