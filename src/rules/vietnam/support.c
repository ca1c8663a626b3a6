// Artillery and air support: asking for it, waiting for it, and its fall.
#include "rules/vietnam/chapters.h"

#define TELL_CALLER(battle, piece, format, ...)                                                  \
    TELL_ONLY((battle)->play, side_audience(piece_side((battle)->game, piece)), "support", NONE, \
              format, name_of(battle, piece), __VA_ARGS__)

int vietnam_spare_mission(const Battle *battle, int side, bool air) {
    FOR_SPAN (piece, force_of(battle, side)->missions) {
        if (mission_of(battle, piece)->status == SPARE && is_air_strike(battle, piece) == air) {
            return piece;
        }
    }
    return NONE;
}

int vietnam_aircraft_waiting(const Battle *battle, int caller) {
    FOR_SPAN (piece, own_force(battle, caller)->missions) {
        if (mission_of(battle, piece)->status == LOITERING &&
            mission_of(battle, piece)->caller == caller) {
            return piece;
        }
    }
    return NONE;
}

static Verdict check_caller(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    INSIST(battle->play, side_of_unit(battle, action->actor) == battle->clock->side, IMPOSSIBLE,
           "%s is the enemy's", name_of(battle, action->actor));
    return ALLOWED;
}

static bool is_registered(const Battle *battle, const Action *action) {
    return is_marker(battle, action->target, TARGET) &&
           marker_profile(battle, action->target)->side == side_of_unit(battle, action->actor);
}

// Artillery

Verdict vietnam_check_artillery(const Battle *battle, const Action *action) {
    REQUIRE(check_caller(battle, action));
    int caller = action->actor;
    INSIST(battle->play, vietnam_spare_mission(battle, battle->clock->side, false) != NONE,
           IMPOSSIBLE, "you have no fire mission left to ask for");
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    REQUIRE(vietnam_check_means(battle, caller, NONE, action->manner));
    INSIST(
        battle->play, own_force(battle, caller)->army->calls_fire || is_registered(battle, action),
        AGAINST_THE_RULES, "your guns fire only on targets that were registered before the game");
    return vietnam_check_sender(battle, caller);
}

ArtilleryInput vietnam_artillery_input(const Battle *battle, int caller) {
    return (ArtilleryInput){
        .repeat = battle->commands[side_of_unit(battle, caller)].refused,
        .observer = has_duty(battle, caller, DUTY_OBSERVER),
        .militia = battle->profiles[caller].plan->type == MILITIA,
        .panicking = battle->units[caller].morale == PANIC,
    };
}

void vietnam_request_arrives(Battle *battle, int piece) {
    Mission *mission = mission_of(battle, piece);
    int caller = mission->caller;
    SupportResult grant = {.granted = true};
    dice_hand_in_secret(battle->dice, caller, own_audience(battle, caller));
    if (own_force(battle, caller)->army->calls_fire) {
        ArtilleryInput input = vietnam_artillery_input(battle, caller);
        grant = vietnam_request_artillery(battle->rules, battle->dice, &input);
        battle->commands[side_of_unit(battle, caller)].refused = !grant.granted;
    } else {
        grant.delay =
            dice_sum(battle->dice, "turns of delay", battle->rules->artillery.registered_delay);
    }
    if (!grant.granted) {
        *mission = (Mission){SPARE, NONE};
        return;
    }
    mission->status = DUE;
    mission->turn =
        min_int(mission->turn + battle->play->state->turn + grant.delay, 3 * MOST_TURNS);
    TELL_CALLER(battle, piece, "%s is due in turn %d.", mission->turn);
}

void vietnam_artillery(Battle *battle, const Action *action) {
    int caller = action->actor;
    int piece = vietnam_spare_mission(battle, side_of_unit(battle, caller), false);
    Means means = vietnam_choose_means(battle, caller, NONE, action->manner);
    if (!vietnam_get_through(battle, caller, means)) {
        return;
    }
    *mission_of(battle, piece) = (Mission){WITH_MESSENGER, caller, max_int(0, action->amount),
                                           is_registered(battle, action)};
    order_put(battle->play, ONE_PIECE(piece), NONE, location_of(action));
    if (means == BY_MESSENGER) {
        vietnam_send_messenger(battle, caller, piece);
    } else {
        vietnam_request_arrives(battle, piece);
    }
}

// Aircraft

Verdict vietnam_check_air(const Battle *battle, const Action *action) {
    REQUIRE(check_caller(battle, action));
    INSIST(battle->play, vietnam_spare_mission(battle, battle->clock->side, true) != NONE,
           IMPOSSIBLE, "you have no air strike left to ask for");
    REQUIRE(vietnam_check_means(battle, action->actor, NONE, BY_RADIO));
    return vietnam_check_sender(battle, action->actor);
}

AirInput vietnam_air_input(const Battle *battle, int caller) {
    const Unit *unit = &battle->units[caller];
    return (AirInput){unit->veteran && officer_of(battle, caller) != NO_OFFICER,
                      battle->profiles[caller].plan->type == ELITE, unit->morale == PINNED};
}

void vietnam_air(Battle *battle, const Action *action) {
    int caller = action->actor;
    if (!vietnam_get_through(battle, caller, BY_RADIO)) {
        return;
    }
    AirInput input = vietnam_air_input(battle, caller);
    SupportResult grant = vietnam_request_air(battle->rules, battle->dice, &input);
    if (grant.granted) {
        int piece = vietnam_spare_mission(battle, side_of_unit(battle, caller), true);
        *mission_of(battle, piece) =
            (Mission){INBOUND, caller, battle->play->state->turn + grant.delay};
        TELL_CALLER(battle, piece, "%s will be overhead in turn %d.",
                    mission_of(battle, piece)->turn);
    }
}

Verdict vietnam_check_strike(const Battle *battle, const Action *action) {
    REQUIRE(check_caller(battle, action));
    INSIST(battle->play, vietnam_aircraft_waiting(battle, action->actor) != NONE, IMPOSSIBLE,
           "no aircraft is waiting to hear from %s", name_of(battle, action->actor));
    REQUIRE(vietnam_check_location(battle, location_of(action), true));
    return vietnam_check_sender(battle, action->actor);
}

void vietnam_strike(Battle *battle, const Action *action) {
    int piece = vietnam_aircraft_waiting(battle, action->actor);
    if (vietnam_get_through(battle, action->actor, BY_RADIO)) {
        *mission_of(battle, piece) = (Mission){DUE, action->actor, battle->play->state->turn + 1,
                                               is_registered(battle, action)};
        order_put(battle->play, ONE_PIECE(piece), NONE, location_of(action));
        TELL_CALLER(battle, piece, "%s has its target, and will attack in turn %d.",
                    mission_of(battle, piece)->turn);
    }
}

// The fall of shot

void vietnam_shell_men(Battle *battle, int index, Protection protection, bool heavy) {
    BarrageInput input = {battle->units[index].fit, protection, heavy};
    FOR_SPAN (man, battle->profiles[index].men) {
        if (serves_in(battle, man, index) &&
            vietnam_shell_falls(battle->rules, piece_dice(battle->play, index), &input)) {
            vietnam_make_casualty(battle, man, BY_HEAVY_WEAPON);
        }
    }
    vietnam_shake(battle, index, input.men - battle->units[index].fit);
    vietnam_count_losses(battle, index);
}

static Protection protection_of(const Battle *battle, const Unit *unit) {
    if (unit->work != NONE) {
        return is_marker(battle, unit->work, BUNKER) ? OVERHEAD : IN_TRENCH;
    }
    return unit->cover ? IN_COVER : IN_OPEN;
}

static void shell(Battle *battle, int piece, int side, bool heavy) {
    if (!is_unit(battle, piece)) {
        BarrageInput input = {civilians_in(battle, piece),
                              marker_of(battle, piece)->cover ? IN_COVER : IN_OPEN, heavy};
        dice_hand_to(battle->dice, piece);
        vietnam_harm_civilians(
            battle, piece, vietnam_barrage(battle->rules, battle->dice, &input).casualties, side);
        return;
    }
    TELL_OF(battle->play, "shelled", piece, "%s is under %s.",
            side_of_unit(battle, piece) == side ? "its own side's fire" : "it");
    if (is_on_foot(battle, piece)) {
        vietnam_shell_men(battle, piece, protection_of(battle, &battle->units[piece]), heavy);
    } else {
        vietnam_blast_vehicle(battle, piece, battle->rules->barrage.against_armour);
    }
}

static void land_mission(Battle *battle, int piece) {
    int side = piece_side(battle->game, piece);
    AccuracyInput input = {mission_of(battle, piece)->registered, is_air_strike(battle, piece)};
    *mission_of(battle, piece) = (Mission){FIRED, NONE, battle->play->state->turn};
    battle->play->discovered = true;
    dice_hand_to(battle->dice, piece);
    AccuracyResult fall = vietnam_accuracy(battle->rules, battle->dice, &input);

    PieceList under;
    SPAN_SELECT(under, unit, battle->setting->units, is_on_ground(battle, unit));
    vietnam_add_civilians(battle, &under);
    static const int degrees[] = {[UNDER] = 180, [OVER] = 0, [LEFT] = 270, [RIGHT] = 90};
    Fall impact = {piece,
                   piece,
                   NONE,
                   side,
                   fall.on_target ? 0 : degrees[fall.direction],
                   fall.on_target ? 0 : fall.inches * INCH / WHOLE};
    ask_who_is_in_barrage(battle->play, impact, battle->rules->barrage.width,
                          battle->rules->barrage.length, &under);
    TELL(battle->play, input.aircraft ? "air_strike" : "barrage", piece, "%s of %s comes down.",
         name_of(battle, piece), battle->game->sides[side].name);
    tell_move(battle->play);
    tell_area(battle->play, vietnam_barrage_area(battle, side));
    EACH (caught, under) {
        shell(battle, *caught, side, input.aircraft || force_of(battle, side)->plan->support.heavy);
    }
}

void vietnam_bring_down_fire(Battle *battle, bool air) {
    FOR_SPAN (piece, battle->setting->missions) {
        Mission *mission = mission_of(battle, piece);
        if (is_air_strike(battle, piece) != air || mission->turn > battle->play->state->turn) {
            continue;
        }
        if (mission->status == DUE) {
            land_mission(battle, piece);
        } else if ((mission->status == INBOUND || mission->status == LOITERING) &&
                   battle->units[mission->caller].status == GONE) {
            TELL_CALLER(battle, piece, "%s cannot raise %s, and turns back.",
                        name_of(battle, mission->caller));
            *mission = (Mission){SPARE, NONE};
        } else if (mission->status == INBOUND) {
            mission->status = LOITERING;
            TELL_CALLER(battle, piece, "%s is overhead, and waits to hear from %s.",
                        name_of(battle, mission->caller));
        }
    }
}
