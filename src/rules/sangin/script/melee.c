// When the scripted player fights hand to hand.
#include "rules/sangin/script/outlook.h"

enum { WORTH_A_CHARGE = 300 };

// Anyone fights a man beside him, but it takes a weapon made for it, or none that will shoot, to
// make him charge.
static bool would_charge(const Outlook *outlook) {
    const Profile *profile = profile_of(outlook->battle, outlook->me);
    bool can_shoot = false;
    for (int arm = 0; arm < profile->weapons.count; arm++) {
        can_shoot |= sangin_is_ready(outlook->battle, arm);
    }
    return outlook->battle->clock->go.duty == NONE && !outlook->self->twisted_knee &&
           (profile->plan->melee_weapon != NONE || !can_shoot);
}

int sangin_points_to_charge(const Outlook *outlook, int enemy) {
    const Battle *battle = outlook->battle;
    Length touch = battle->rules->reach.touch;
    if (is_riding(battle, outlook->me) || is_riding(battle, enemy)) {
        return NONE;
    }
    if (are_within(battle->play, outlook->me, enemy, touch)) {
        return 0;
    }
    if (!would_charge(outlook) || place_of(battle->play, enemy)->storey != outlook->here.storey) {
        return NONE;
    }
    int rising = (int)outlook->self->stance * battle->rules->costs.stance;
    Point there = point_of(battle->play, enemy);
    Action run = action_on(VERB_RUN, NONE, enemy);
    Step move = sangin_move_of(battle, &run);
    Length stride = move.stride;
    for (int runs = 1; rising + runs + battle->rules->costs.fight <= outlook->points; runs++) {
        move.stride = runs * stride;
        if (points_within(outlook->here.at, there, move.stride + touch) &&
            points_within(sangin_foresee(battle, &move).end, there, touch)) {
            return rising + runs;
        }
    }
    return NONE;
}

static int loss_to(const Battle *battle, int figure, const Fighter *by) {
    return harms_to(battle, figure)->blows[max_int(0, by->weapon)] *
           profile_of(battle, figure)->cost;
}

// What one exchange should gain, less what it should cost.
static Intent weigh_exchange(const Outlook *outlook, int enemy, bool after_a_charge) {
    const Battle *battle = outlook->battle;
    MeleeInput input = sangin_melee_input(battle, enemy);
    if (after_a_charge) {
        input.charging = true;
        input.fighters[ATTACKER].stance = STANDING;
    }
    int mine = clamp_int(sangin_melee_chance(battle->rules, UNHEARD, &input, ATTACKER), 1, 99);
    int his = clamp_int(sangin_melee_chance(battle->rules, UNHEARD, &input, DEFENDER), 1, 99);
    int wins = mine * (100 - his) / 100;
    int loses = his * (100 - mine) / 100;
    int worth = (wins * loss_to(battle, enemy, &input.fighters[ATTACKER]) -
                 loses * loss_to(battle, outlook->me, &input.fighters[DEFENDER])) /
                100;
    return (Intent){NO_ACTION, worth, enemy, wins};
}

Action sangin_plan_melee(const Outlook *outlook, int worth_of_shooting) {
    const Battle *battle = outlook->battle;
    Intent best = {NO_ACTION, worth_of_shooting};
    EACH (contact, outlook->contacts) {
        int to_reach = sangin_points_to_charge(outlook, contact->figure);
        if (to_reach == NONE) {
            continue;
        }
        Intent plan = weigh_exchange(outlook, contact->figure, to_reach > 0);
        plan.worth = plan.worth * ((outlook->points - to_reach) / battle->rules->costs.fight) /
                     outlook->points;
        plan.action = to_reach == 0 ? action_on(VERB_FIGHT, NONE, contact->figure)
                      : outlook->self->stance == STANDING
                          ? action_on(VERB_RUN, NONE, contact->figure)
                          : action_of(VERB_STAND, NONE);
        if (plan.worth > best.worth && (to_reach == 0 || plan.worth >= WORTH_A_CHARGE) &&
            sangin_is_allowed(battle, plan.action)) {
            best = plan;
        }
    }
    return is_an_action(best.action)
               ? BECAUSE(outlook, best.action, "%s %s, with a %d%% chance to land a blow.",
                         best.action.verb == VERB_FIGHT ? "fights" : "charges",
                         name_of(battle, best.target), best.chance)
               : best.action;
}
