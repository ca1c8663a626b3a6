// What a scenario's tasks, objectives and events ask of these rules. Working and leaving are each
// an activity, and need motivation.
#include "rules/vietnam/chapters.h"

Verdict vietnam_check_work(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    INSIST(battle->play, !is_helicopter(battle, action->actor), IMPOSSIBLE,
           "a helicopter cannot work at a task");
    REQUIRE(check_task(battle->play, action, ONE_PIECE(action->actor)));
    REQUIRE(vietnam_check_activity(battle, action));
    return check_work(battle->play, action, action->actor, ONE_PIECE(action->actor));
}

void vietnam_work(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        do_work(battle->play, action, action->actor, ONE_PIECE(action->actor));
    }
}

Verdict vietnam_check_depart(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_actor(battle, action));
    INSIST(battle->play, !battle->units[action->actor].stuck, IMPOSSIBLE, "%s is stuck",
           name_of(battle, action->actor));
    REQUIRE(check_way_out(battle->play, action, ONE_PIECE(action->actor)));
    REQUIRE(vietnam_check_activity(battle, action));
    return check_departure(battle->play, action, action->actor, ONE_PIECE(action->actor));
}

void vietnam_depart(Battle *battle, const Action *action) {
    if (!vietnam_attempt(battle, action->actor)) {
        return;
    }
    PieceList party;
    party.count = 0;
    list_add_if(&party, true, action->actor);
    EACH (unit, own_force(battle, action->actor)->units) {
        list_add_if(&party, battle->units[*unit].carrier == action->actor, *unit);
    }
    depart(battle->play, action, action->actor, PIECES(party));
}

// It takes its passengers and its casualties with it.
void vietnam_take_off(Play *play, int index) {
    Battle battle = battle_of(play);
    Status was = battle.units[index].status;
    if (was == GONE) {
        return;
    }
    EACH (unit, own_force(&battle, index)->units) {
        bool is_to_ride = was == WAITING && !is_detached(&battle, *unit) &&
                          battle.profiles[*unit].plan->aboard == index;
        if (battle.units[*unit].carrier == index || is_to_ride) {
            note_departure(play, *unit, NONE);
            vietnam_take_off(play, *unit);
        }
    }
    FOR_SPAN (man, own_force(&battle, index)->men) {
        if (man_of(&battle, man)->holder == index) {
            vietnam_hand_over(&battle, man, OFF_THE_FIELD, NONE);
        }
    }
    vietnam_remove_unit(&battle, index);
    *place_of(play, index) = OFF_TABLE;
    if (was == ON_TABLE) {
        order_remove(play, index);
    }
}

void vietnam_show(Play *play, int piece) {
    Battle battle = battle_of(play);
    if (is_unit(&battle, piece)) {
        vietnam_reveal(&battle, piece, "gives itself away");
    } else {
        vietnam_uncover(&battle, piece);
    }
}

bool vietnam_is_lost(const Play *play, int piece) {
    Battle battle = battle_of(play);
    if (span_holds(battle.setting->men, piece)) {
        return man_of(&battle, piece)->condition != FIT || man_of(&battle, piece)->custody == TAKEN;
    }
    if (!span_holds(battle.setting->markers, piece)) {
        return is_unit(&battle, piece) && battle.units[piece].status == GONE;
    }
    const Marker *marker = marker_of(&battle, piece);
    return marker->known &&
           (is_marker(&battle, piece, CIVILIANS) ? civilians_in(&battle, piece) == 0
                                                 : marker->spent);
}
