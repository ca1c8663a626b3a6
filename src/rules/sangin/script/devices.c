// When the scripted player sets off a device, searches for one, or makes one safe.
#include "rules/sangin/script/outlook.h"

enum { WOULD_GO = 9 * INCH, TOO_CLOSE = 18 * INCH, WORTH_A_TRY = 50 };

// An enemy or his vehicle is in the kill zone, and no friend is in the blast.
static bool is_ripe(const Outlook *outlook, int device) {
    const Battle *battle = outlook->battle;
    const Play *play = battle->play;
    const Blast *blast = &battle->rules->blasts.at[device_kind_of(battle, device)->blast];
    FOR_SPAN (friend, figures_of(battle, outlook->side)) {
        if (can_be_hurt(battle, friend) &&
            are_within(play, friend, device, blast->zones[ZONE_DAMAGE].across / 2)) {
            return false;
        }
    }
    PieceList enemies;
    list_enemies_near(play, outlook->side, point_of(play, device),
                      blast->zones[ZONE_KILL].across / 2, &enemies);
    return enemies.count > 0;
}

Action sangin_plan_detonation(const Outlook *outlook) {
    const Battle *battle = outlook->battle;
    if (!profile_of(battle, outlook->me)->plan->trigger) {
        return NO_ACTION;
    }
    FOR_SPAN (device, battle->game->skirmish->traps) {
        Action action = action_on(VERB_DETONATE, NONE, device);
        if (sangin_is_allowed(battle, action) && is_ripe(outlook, device)) {
            return BECAUSE(outlook, action, "sets off %s, with the enemy beside it.",
                           name_of(battle, device));
        }
    }
    return NO_ACTION;
}

static Action make_safe(const Outlook *outlook, int device) {
    const Battle *battle = outlook->battle;
    const char *name = name_of(battle, device);
    if (!are_within(battle->play, outlook->me, device, battle->rules->reach.touch)) {
        Action step = sangin_step_toward(outlook, point_of(battle->play, device));
        return is_an_action(step) ? BECAUSE(outlook, step, "goes to %s, to make it safe.", name)
                                  : step;
    }
    const Action steps[] = {action_on(VERB_DISARM, NONE, device), action_of(VERB_STOP, NONE),
                            action_of(VERB_END, NONE)};
    int first = 0;
    while (!sangin_is_allowed(battle, steps[first])) {
        first++;
    }
    return BECAUSE(outlook, steps[first], "%s %s safe.",
                   first == 0 ? "tries to make" : "gets ready to make", name);
}

// Vehicles keep behind such a man, in the first half of the game, while no enemy is near.
bool sangin_is_clearing_the_way(const Outlook *outlook, int figure) {
    const Battle *battle = outlook->battle;
    return profile_of(battle, figure)->plan->detector && battle->setting->wheels &&
           is_able(battle, figure) && !is_riding(battle, figure) &&
           (outlook->nearest == NONE ||
            !are_within(battle->play, figure, outlook->nearest, TOO_CLOSE)) &&
           battle->play->state->turn * 2 <= turn_limit(battle->game) &&
           sangin_has_hidden_devices(battle, outlook->side);
}

// A man with a detector sweeps as he begins each activation in which he will move, and again as he
// ends it if he is clearing the way. The others sweep only near a device that has been found or has
// gone off.
Action sangin_plan_clearing(const Outlook *outlook, bool is_going_on) {
    const Battle *battle = outlook->battle;
    bool is_wary = profile_of(battle, outlook->me)->plan->detector;
    FOR_SPAN (device, battle->game->skirmish->traps) {
        if (piece_side(battle->game, device) == outlook->side ||
            piece_is_hidden(battle->play, device) ||
            !are_within(battle->play, outlook->me, device, WOULD_GO)) {
            continue;
        }
        DisarmInput input = sangin_disarm_input(battle);
        if (*trap_status(battle->play, device) == TRAP_FOUND && input.detector &&
            battle->rules->costs.disarm <= battle->rules->sequence.action_points &&
            sangin_disarm_chance(battle->rules, UNHEARD, &input) >= WORTH_A_TRY) {
            return make_safe(outlook, device);
        }
        is_wary = true;
    }
    Action sweep = action_of(VERB_SWEEP, NONE);
    bool is_due = outlook->points == battle->rules->sequence.action_points ||
                  (outlook->points == 1 && sangin_is_clearing_the_way(outlook, outlook->me));
    return is_wary && is_going_on && is_due && sangin_has_hidden_devices(battle, outlook->side) &&
                   sangin_is_allowed(battle, sweep)
               ? BECAUSE(outlook, sweep, "sweeps the ground before he crosses it.")
               : NO_ACTION;
}
