// Setting up. The program places everything, and each owner may then move what is his to place.
#include "rules/vietnam/chapters.h"

Deployment vietnam_deployment(const Battle *battle, int piece) {
    if (!is_unit(battle, piece)) {
        return (Deployment){piece, &marker_profile(battle, piece)->plan->start};
    }
    const UnitPlan *plan = battle->profiles[piece].plan;
    const ForcePlan *force = own_force(battle, piece)->plan;
    return (Deployment){piece, &plan->start,
                        side_start(battle->game, side_of_unit(battle, piece),
                                   (int)(plan - force->units.at), force->units.count),
                        plan->facing != NONE
                            ? heading_bearing(plan->facing)
                            : side_forward(battle->game, side_of_unit(battle, piece))};
}

static Position deploy(Battle *battle, int piece, Location location) {
    Deployment deployment = vietnam_deployment(battle, piece);
    return order_deploy(battle->play, &deployment, location);
}

static void tell_where(Battle *battle, int piece, int side, Position position) {
    Play *play = battle->play;
    TELL_ONLY(play, side_audience(side), "placed", piece, "%s is placed%s%s.",
              name_of(battle, piece), position.in != NONE ? " in " : "",
              position.in != NONE ? feature_name(battle->game, position.in) : "");
    tell_move(play);
}

static void deploy_unit(Battle *battle, int index, Location location) {
    const UnitPlan *plan = battle->profiles[index].plan;
    Unit *unit = &battle->units[index];
    if (plan->occupies != NONE) {
        unit->work = battle->setting->markers.first + plan->occupies;
        location = location_at(unit->work);
    }
    Position position = deploy(battle, index, location);
    vietnam_take_position(battle, index, position);
    if (plan->start.in.count > 0) {
        tell_where(battle, index, side_of_unit(battle, index), position);
    }
}

static void deploy_marker(Battle *battle, int piece, Location location) {
    Position position = deploy(battle, piece, location);
    marker_of(battle, piece)->cover = position.cover;
    if (marker_profile(battle, piece)->secret) {
        tell_where(battle, piece, marker_profile(battle, piece)->side, position);
    }
    FOR_SPAN (unit, battle->setting->units) {
        if (battle->units[unit].work == piece) {
            deploy_unit(battle, unit, location_at(NONE));
        }
    }
}

static void show_if_in_the_open(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    if (unit->status == ON_TABLE && !has_cover(unit)) {
        unit->spotted = unit->seen_before = true;
    }
}

static void bring_on(Battle *battle, int index) {
    Unit *unit = &battle->units[index];
    unit->status = ON_TABLE;
    unit->arrived = true;
    unit->flight = is_helicopter(battle, index) ? FLYING : LANDED;
    deploy_unit(battle, index, location_at(NONE));
    EACH (other, own_force(battle, index)->units) {
        if (!is_detached(battle, *other) && battle->profiles[*other].plan->aboard == index) {
            battle->units[*other].status = ABOARD;
            battle->units[*other].carrier = index;
            battle->units[*other].arrived = true;
        }
    }
}

void vietnam_arrive(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (battle.units[piece].status == WAITING) {
        bring_on(&battle, piece);
        show_if_in_the_open(&battle, piece);
        TELL_OF(play, "arrive", piece, "%s arrives.");
    }
}

// The leader comes first, and then those with the other weapons.
static void muster(Battle *battle, int index) {
    const Profile *profile = &battle->profiles[index];
    const UnitPlan *plan = profile->plan;
    Unit *unit = &battle->units[index];
    int first_gunner =
        profile->men.first + (plan->leader != NO_OFFICER && plan->men > plan->with.count);
    FOR_SPAN (man, profile->men) {
        bool is_gunner = man >= first_gunner && man - first_gunner < plan->with.count;
        *man_of(battle, man) = (Man){
            FIT, WITH_UNIT, index, is_gunner ? plan->with.at[man - first_gunner] : profile->weapon};
    }
    unit->strength = unit->fit = profile->men.end - profile->men.first;
    unit->veteran = plan->veteran;
    unit->set_up = vietnam_has_crewed_weapon(battle, index)
                       ? plan->set_up
                       : plan->role == DUTY_HEADQUARTERS && !profile->model;
}

void vietnam_begin(Play *play) {
    Battle battle = battle_of(play);
    FOR_SPAN (marker, battle.setting->markers) {
        const MarkerProfile *profile = marker_profile(&battle, marker);
        if (profile->in_play) {
            marker_of(&battle, marker)->known = !profile->secret;
            deploy_marker(&battle, marker, location_at(NONE));
        }
    }
    for (int unit = 0; unit < battle.setting->units.end && !is_detached(&battle, unit); unit++) {
        muster(&battle, unit);
    }
    for (int unit = 0; unit < battle.setting->units.end && !is_detached(&battle, unit); unit++) {
        const UnitPlan *plan = battle.profiles[unit].plan;
        if (plan->aboard == NONE && !game_unit_arrives_later(battle.game, unit)) {
            bring_on(&battle, unit);
            if (plan->start.in.count == 0) {
                show_if_in_the_open(&battle, unit);
            }
        }
    }
    vietnam_carry_on(&battle);
}

bool vietnam_may_be_placed(const Battle *battle, int side, int piece) {
    if (piece_side(battle->game, piece) != side || piece >= battle->setting->markers.end) {
        return false;
    }
    if (is_unit(battle, piece)) {
        return battle->profiles[piece].plan->start.in.count > 0 && is_on_table(battle, piece) &&
               !battle->units[piece].placed;
    }
    const MarkerProfile *profile = marker_profile(battle, piece);
    return profile->plan->start.in.count > 0 && profile->in_play &&
           profile->plan->kind < CIVILIANS && !marker_of(battle, piece)->placed;
}

Verdict vietnam_check_ready(const Battle *battle, const Action *action) {
    (void)action;
    INSIST(battle->play, battle->clock->stage == SETTING_UP, IMPOSSIBLE, "the game has begun");
    return ALLOWED;
}

Verdict vietnam_check_place(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_ready(battle, action));
    const char *name = name_of(battle, action->actor);
    INSIST(battle->play, vietnam_may_be_placed(battle, battle->clock->side, action->actor),
           IMPOSSIBLE, "%s is not yours to place, or you have placed it already", name);
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    Deployment deployment = vietnam_deployment(battle, action->actor);
    return check_deployment(battle->play, &deployment, location_of(action));
}

void vietnam_place(Battle *battle, const Action *action) {
    if (is_unit(battle, action->actor)) {
        battle->units[action->actor].placed = true;
        deploy_unit(battle, action->actor, location_of(action));
    } else {
        marker_of(battle, action->actor)->placed = true;
        deploy_marker(battle, action->actor, location_of(action));
    }
}

void vietnam_finish_setting_up(Battle *battle, int side) {
    EACH (unit, force_of(battle, side)->units) {
        show_if_in_the_open(battle, *unit);
    }
}

void vietnam_ready(Battle *battle, const Action *action) {
    (void)action;
    const Force *force = force_of(battle, battle->clock->side);
    EACH (unit, force->units) {
        battle->units[*unit].placed = true;
    }
    FOR_SPAN (marker, force->markers) {
        marker_of(battle, marker)->placed = true;
    }
}
