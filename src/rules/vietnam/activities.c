// Who may do what, motivation, and the activities that need no chapter of their own.
#include "rules/vietnam/chapters.h"

// What is impossible

Verdict vietnam_check_actor(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_end(battle, action));
    int actor = action->actor;
    int side = battle->play->state->to_act;
    const char *name = name_of(battle, actor);
    INSIST(battle->play, battle->clock->mover == NONE, IMPOSSIBLE,
           "%s is moving: 'fire' on it, or 'hold'", name_of(battle, battle->clock->mover));
    INSIST(battle->play, is_unit(battle, actor), IMPOSSIBLE, "%s is not a unit", name);
    const Unit *unit = &battle->units[actor];
    if (side_of_unit(battle, actor) == side && unit->status == ABOARD) {
        INSIST(battle->play, action->verb == VERB_DISMOUNT || action->verb == VERB_HOLD, IMPOSSIBLE,
               "%s is aboard %s", name, name_of(battle, unit->carrier));
        return ALLOWED;
    }
    INSIST(battle->play, piece_is_seen_by(battle->play, actor, side), IMPOSSIBLE,
           "%s is not on the table", name);
    INSIST(battle->play, battle->profiles[actor].kind != MESSENGER, IMPOSSIBLE,
           "a messenger finds his own way");
    return ALLOWED;
}

Verdict vietnam_check_infantry(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    INSIST(battle->play, is_on_foot(battle, action->actor), IMPOSSIBLE,
           "only men on foot can do that");
    return ALLOWED;
}

Verdict vietnam_check_location(const Battle *battle, Location location, bool needed) {
    INSIST(battle->play, locations_given(location) > 0 || !needed, IMPOSSIBLE,
           "say where: a point such as 12,30, or a name");
    REQUIRE(location_check(battle->play, location));
    INSIST(battle->play,
           location.piece == NONE ||
               piece_is_seen_by(battle->play, location.piece, battle->play->state->to_act),
           IMPOSSIBLE, "%s is not on the table", name_of(battle, location.piece));
    return ALLOWED;
}

Verdict vietnam_check_enemy(const Battle *battle, int unit, int target) {
    REQUIRE(vietnam_check_location(battle, location_at(target), true));
    INSIST(battle->play,
           is_unit(battle, target) && side_of_unit(battle, target) != side_of_unit(battle, unit) &&
               battle->units[target].spotted,
           IMPOSSIBLE, "%s is not an enemy unit in view", name_of(battle, target));
    return ALLOWED;
}

Verdict vietnam_check_chance(const Battle *battle, const Action *action) {
    INSIST(battle->play, is_unit(battle, action->actor) && battle->units[action->actor].has_chance,
           IMPOSSIBLE, "%s has no chance to fire on %s", name_of(battle, action->actor),
           name_of(battle, battle->clock->mover));
    return ALLOWED;
}

// What is against the rules

Verdict vietnam_check_its_turn(const Battle *battle, int unit) {
    const char *name = name_of(battle, unit);
    INSIST(battle->play, side_of_unit(battle, unit) == battle->clock->side, AGAINST_THE_RULES,
           "%s is the enemy's", name);
    INSIST(battle->play, battle->clock->stage == ACTIVITIES || is_helicopter(battle, unit),
           AGAINST_THE_RULES, "only helicopters act in the turn's last step");
    INSIST(battle->play, battle->units[unit].foe == NONE, AGAINST_THE_RULES,
           "%s is fighting hand to hand", name);
    return ALLOWED;
}

Verdict vietnam_check_activity(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_its_turn(battle, action->actor));
    const Unit *unit = &battle->units[action->actor];
    const char *name = name_of(battle, action->actor);
    INSIST(battle->play, unit->progress != DONE, AGAINST_THE_RULES,
           "%s has had its activity this turn", name);
    if (unit->progress == MAY_FIRE) {
        INSIST(battle->play, action->verb == VERB_FIRE, AGAINST_THE_RULES,
               "%s has had its activity, and may now only fire", name);
    } else if (action->verb != VERB_REORGANIZE) {
        INSIST(battle->play, unit->morale != PANIC, AGAINST_THE_RULES,
               "%s is panicking, and must reorganize", name);
        INSIST(battle->play, !unit->disordered, AGAINST_THE_RULES,
               "%s must reorganize after the assault", name);
        INSIST(battle->play, action->verb == VERB_FIRE || unit->morale != PINNED, AGAINST_THE_RULES,
               "%s is pinned, and may only fire or reorganize", name);
        INSIST(battle->play, action->verb == VERB_FIRE || !unit->subdued, AGAINST_THE_RULES,
               "%s has taken cover, and this turn may only fire", name);
    }
    return ALLOWED;
}

// Motivation

static bool commander_is_near(const Battle *battle, int unit) {
    int headquarters = own_force(battle, unit)->headquarters;
    if (headquarters == NONE || officer_of(battle, headquarters) == NO_OFFICER) {
        return false;
    }
    int carrier = battle->units[headquarters].carrier;
    int commander = carrier != NONE ? carrier : headquarters;
    int here = battle->units[unit].carrier != NONE ? battle->units[unit].carrier : unit;
    if (commander == here) {
        return true;
    }
    PieceList pieces;
    pieces.count = 0;
    list_add_if(&pieces, is_on_table(battle, commander), commander);
    Length reach = metres_on_table(battle->rules, battle->rules->motivation.commander_range);
    ask_who_is_near(battle->play, (Near){here, reach, .in_sight = true}, &pieces);
    return pieces.count > 0;
}

bool vietnam_attempt(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    MotivateInput input = {
        .type = battle->profiles[index].plan->type,
        .vehicle = !is_on_foot(battle, index),
        .commander_near = commander_is_near(battle, index),
        .communicated = unit->told_last_turn,
        .pinned = unit->morale == PINNED,
        .panicking = unit->morale == PANIC,
        .no_leader = officer_of(battle, index) == NO_OFFICER,
        .handicap = own_force(battle, index)->plan->handicap.motivation,
    };
    bool motivated =
        vietnam_motivate(battle->rules, piece_dice_with_secret_working(battle->play, index), &input)
            .motivated;
    if (motivated && unit->morale == PINNED) {
        unit->morale = STEADY;
        TELL_OF(battle->play, "rally", index, "%s is no longer pinned.");
    }
    unit->progress = motivated || unit->status == ABOARD || unit->morale == PANIC ? DONE : MAY_FIRE;
    unit->deferred = !motivated && is_helicopter(battle, index);
    return motivated;
}

// Holding

Verdict vietnam_check_hold(const Battle *battle, const Action *action) {
    if (battle->clock->mover != NONE) {
        return vietnam_check_chance(battle, action);
    }
    REQUIRE(vietnam_check_actor(battle, action));
    REQUIRE(vietnam_check_its_turn(battle, action->actor));
    INSIST(battle->play, battle->units[action->actor].progress != DONE, AGAINST_THE_RULES,
           "%s has had its activity this turn", name_of(battle, action->actor));
    return ALLOWED;
}

void vietnam_hold(Battle *battle, const Action *action) {
    Unit *unit = &battle->units[action->actor];
    if (battle->clock->mover != NONE) {
        unit->has_chance = false;
        return;
    }
    unit->deferred |= unit->progress == READY && is_helicopter(battle, action->actor);
    unit->progress = DONE;
}

// Watch and shoot

Verdict vietnam_check_watch(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    INSIST(battle->play, !is_helicopter(battle, action->actor), IMPOSSIBLE,
           "a helicopter watches by hovering");
    REQUIRE(vietnam_check_location(battle, location_of(action), false));
    return vietnam_check_activity(battle, action);
}

void vietnam_watch(Battle *battle, const Action *action) {
    int index = action->actor;
    if (vietnam_attempt(battle, index)) {
        Unit *unit = &battle->units[index];
        unit->watch = action->amount != NONE ? action->amount : ANY_RANGE;
        order_face(battle->play, index, location_of(action));
        TELL_OF(battle->play, "watch", index, "%s watches.");
    }
}

// Setting up and dismantling

Verdict vietnam_check_setup(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    int index = action->actor;
    INSIST(battle->play,
           vietnam_has_crewed_weapon(battle, index) || has_duty(battle, index, DUTY_HEADQUARTERS),
           IMPOSSIBLE, "%s has no heavy weapon, and is no headquarters", name_of(battle, index));
    REQUIRE(vietnam_check_location(battle, location_of(action), false));
    INSIST(battle->play, !battle->units[index].set_up || locations_given(location_of(action)) > 0,
           IMPOSSIBLE, "%s is set up already", name_of(battle, index));
    return vietnam_check_activity(battle, action);
}

void vietnam_setup(Battle *battle, const Action *action) {
    int index = action->actor;
    if (vietnam_attempt(battle, index)) {
        battle->units[index].set_up = true;
        order_face(battle->play, index, location_of(action));
        TELL_OF(battle->play, "setup", index, "%s %s.",
                vietnam_has_crewed_weapon(battle, index) ? "sets up its weapon"
                                                         : "gathers, and can communicate");
    }
}

Verdict vietnam_check_dismantle(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    INSIST(battle->play,
           battle->units[action->actor].set_up && vietnam_has_crewed_weapon(battle, action->actor),
           IMPOSSIBLE, "%s has no heavy weapon set up", name_of(battle, action->actor));
    return vietnam_check_activity(battle, action);
}

void vietnam_dismantle(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        battle->units[action->actor].set_up = false;
        TELL_OF(battle->play, "dismantle", action->actor, "%s dismantles its weapon.");
    }
}

// Reorganizing

Verdict vietnam_check_reorganize(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    const Unit *unit = &battle->units[action->actor];
    INSIST(battle->play, unit->disordered || unit->morale >= PINNED, IMPOSSIBLE,
           "%s is in good order", name_of(battle, action->actor));
    INSIST(battle->play, !unit->withdrawing, AGAINST_THE_RULES, "%s must withdraw first",
           name_of(battle, action->actor));
    return vietnam_check_activity(battle, action);
}

void vietnam_reorganize(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        battle->units[action->actor].disordered = false;
        battle->units[action->actor].morale = STEADY;
        TELL_OF(battle->play, "reorganize", action->actor, "%s reorganizes.");
    }
}

// Cells. The men are dealt round, so that the squad's weapons are shared out.

int vietnam_cell_for(const Battle *battle, int parent, int man) {
    const Profile *profile = &battle->profiles[parent];
    int cell = (man - profile->men.first) % (profile->cells.end - profile->cells.first + 1);
    return cell == 0 ? parent : profile->cells.first + cell - 1;
}

Verdict vietnam_check_split(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    int index = action->actor;
    const Profile *profile = &battle->profiles[index];
    const char *name = name_of(battle, index);
    INSIST(battle->play,
           profile->side == battle->clock->side && profile->cells.end > profile->cells.first,
           IMPOSSIBLE, "%s is not a squad of yours that can split into cells", name);
    FOR_SPAN (cell, profile->cells) {
        INSIST(battle->play, battle->units[cell].status == WAITING, IMPOSSIBLE,
               "%s has split already", name);
    }
    int staying = 0;
    FOR_SPAN (man, profile->men) {
        staying += serves_in(battle, man, index) && vietnam_cell_for(battle, index, man) == index;
    }
    INSIST(battle->play, staying > 0 && staying < battle->units[index].fit, IMPOSSIBLE,
           "%s has too few men left to split", name);
    INSIST(battle->play, battle->units[index].work == NONE, AGAINST_THE_RULES,
           "a trench or bunker holds one unit, so %s must leave it to split", name);
    return vietnam_check_activity(battle, action);
}

void vietnam_split(Battle *battle, const Action *action) {
    int index = action->actor;
    const Profile *profile = &battle->profiles[index];
    Unit *squad = &battle->units[index];
    FOR_SPAN (man, profile->men) {
        if (serves_in(battle, man, index)) {
            vietnam_hand_over(battle, man, WITH_UNIT, vietnam_cell_for(battle, index, man));
        }
    }
    FOR_SPAN (piece, profile->cells) {
        Unit *cell = &battle->units[piece];
        if (cell->fit > 0) {
            squad->strength -= cell->fit;
            cell->strength = cell->fit;
            cell->progress = squad->progress;
            cell->told_last_turn = squad->told_last_turn;
            cell->counters = squad->counters;
            cell->shaken = squad->shaken;
            vietnam_put_beside(battle, piece, index);
        }
    }
    TELL_OF(battle->play, "split", index, "%s splits into cells.");
}
