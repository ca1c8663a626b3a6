// Helicopters land or take off, hover, or attack. Their fourth activity is an ordinary move.
#include "rules/vietnam/chapters.h"

static Verdict check_helicopter(const Battle *battle, const Action *action, bool aloft) {
    REQUIRE(vietnam_check_actor(battle, action));
    const char *name = name_of(battle, action->actor);
    INSIST(battle->play, is_helicopter(battle, action->actor), IMPOSSIBLE, "%s is not a helicopter",
           name);
    INSIST(battle->play, is_on_ground(battle, action->actor) != aloft, IMPOSSIBLE, "%s is %s", name,
           aloft ? "on the ground" : "in the air");
    return ALLOWED;
}

Verdict vietnam_check_land(const Battle *battle, const Action *action) {
    REQUIRE(check_helicopter(battle, action, true));
    REQUIRE(vietnam_check_activity(battle, action));
    const Ground *ground = ground_under(battle, action->actor);
    INSIST(battle->play, !ground || !ground->no_landing, AGAINST_THE_RULES,
           "a helicopter cannot land in %s", ground->kind.name);
    return ALLOWED;
}

// Coming down draws the fire of those who are watching.
static void come_down(Battle *battle, int helicopter, Flight flight, int most_loaded) {
    battle->units[helicopter].flight = flight;
    TELL_OF(battle->play, flight == LANDED ? "land" : "hover", helicopter, "%s %s.",
            flight == LANDED ? "lands" : "hovers");
    order_put(battle->play, ONE_PIECE(helicopter), helicopter, location_at(helicopter));
    vietnam_load_helicopter(battle, helicopter, most_loaded);
    vietnam_pause_for_fire(battle, helicopter, NONE);
}

void vietnam_land(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        come_down(battle, action->actor, LANDED, MOST_FIGURES);
    }
}

Verdict vietnam_check_takeoff(const Battle *battle, const Action *action) {
    REQUIRE(check_helicopter(battle, action, false));
    return vietnam_check_activity(battle, action);
}

void vietnam_takeoff(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        vietnam_load_helicopter(battle, action->actor, MOST_FIGURES);
        battle->units[action->actor].flight = FLYING;
        TELL_OF(battle->play, "takeoff", action->actor, "%s takes off.");
    }
}

Verdict vietnam_check_hover(const Battle *battle, const Action *action) {
    REQUIRE(check_helicopter(battle, action, true));
    return vietnam_check_activity(battle, action);
}

void vietnam_hover(Battle *battle, const Action *action) {
    if (vietnam_attempt(battle, action->actor)) {
        battle->units[action->actor].watch = ANY_RANGE;
        come_down(battle, action->actor, HOVERING, battle->rules->helicopters.winch);
    }
}

Verdict vietnam_check_attack(const Battle *battle, const Action *action) {
    REQUIRE(check_helicopter(battle, action, true));
    REQUIRE(vietnam_check_enemy(battle, action->actor, action->target));
    INSIST(battle->play, battle->profiles[action->actor].model->weapons.count > 0, IMPOSSIBLE,
           "%s is unarmed", name_of(battle, action->actor));
    REQUIRE(vietnam_check_activity(battle, action));
    INSIST(battle->play, battle->units[action->target].foe == NONE, AGAINST_THE_RULES,
           "%s is fighting hand to hand", name_of(battle, action->target));
    return ALLOWED;
}

// The pilot comes no nearer than the range at which he would be an easier target.
void vietnam_attack(Battle *battle, const Action *action) {
    const Values *rules = battle->rules;
    if (vietnam_attempt(battle, action->actor)) {
        TELL_OF(battle->play, "attack", action->actor, "%s attacks %s.",
                name_of(battle, action->target));
        Length stand_off =
            max_int(0, metres_on_table(rules, rules->anti_tank.close_range) - INCH / 2);
        vietnam_make_move(battle, (Move){action->actor, TO_LOCATION, location_of(action),
                                         rules->helicopters.attack_move, NONE, stand_off});
        vietnam_pause_for_fire(battle, action->actor, action->target);
    }
}
