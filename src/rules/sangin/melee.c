// Fighting hand to hand. The sampler has no rules for it, so all of this is a ruling.
#include "rules/sangin/chapters.h"

static Fighter fighter_of(const Battle *battle, int figure) {
    return (Fighter){skill_of(battle, figure, SKILL_MELEE),
                     profile_of(battle, figure)->plan->melee_weapon, battle->figures[figure].stance,
                     wound_of(battle, figure), armour_of(battle, figure)};
}

MeleeInput sangin_melee_input(const Battle *battle, int target) {
    int figure = actor_of(battle);
    return (MeleeInput){{fighter_of(battle, figure), fighter_of(battle, target)},
                        .charging = battle->figures[figure].running,
                        .surprised = !has_spotted(battle, target, figure)};
}

// A man at arm's length need not be spotted.
Verdict sangin_check_fight(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    REQUIRE(sangin_check_enemy(&battle, action->target));
    REQUIRE(sangin_check_on_foot(&battle, figure));
    REQUIRE(sangin_check_on_foot(&battle, action->target));
    REQUIRE(sangin_check_cost(&battle, battle.rules->costs.fight));
    INSIST(play, sangin_ask_can_reach(&battle, figure, action->target), AGAINST_THE_RULES,
           "%s must be within %s of %s, with nothing between them", name_of(&battle, figure),
           spell_length(battle.rules->reach.touch).text, name_of(&battle, action->target));
    return ALLOWED;
}

static void come_to_grips(Battle *battle, int figure, int enemy) {
    sangin_show(battle, figure);
    battle->figures[figure].running = false;
    battle->figures[figure].bound_for = OFF_TABLE.at;
    set_spotted(battle, figure, enemy, true);
}

// The defender takes a marker as from any attack, and the attacker only if he is beaten.
void sangin_fight(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    const int men[NEITHER] = {actor_of(&battle), action->target};
    MeleeInput input = sangin_melee_input(&battle, men[DEFENDER]);
    sangin_spend(&battle, battle.rules->costs.fight);
    come_to_grips(&battle, men[ATTACKER], men[DEFENDER]);
    come_to_grips(&battle, men[DEFENDER], men[ATTACKER]);
    TELL(play, "fight", men[ATTACKER], "%s %s %s (%s).", name_of(&battle, men[ATTACKER]),
         input.charging ? "charges" : "strikes at", name_of(&battle, men[DEFENDER]),
         word_aloud(sangin_melee_weapon(battle.rules, &input.fighters[ATTACKER])->name).text);
    tell_target(play, men[DEFENDER]);

    Strike strikes[NEITHER];
    for (int role = ATTACKER; role < NEITHER; role++) {
        Dice *dice = piece_dice(play, men[role]);
        strikes[role] =
            sangin_melee_test(battle.rules, dice, (Role)role,
                              sangin_melee_chance(battle.rules, dice, &input, (Role)role));
    }
    Role winner = sangin_melee_winner(strikes);
    sangin_add_marker(&battle, men[DEFENDER], men[ATTACKER]);
    if (winner == DEFENDER) {
        sangin_add_marker(&battle, men[ATTACKER], men[DEFENDER]);
    }
    if (winner == NEITHER) {
        TELL(play, "parried", men[DEFENDER], "Neither man lands a blow.");
    } else {
        sangin_hurt(&battle, men[winner == ATTACKER ? DEFENDER : ATTACKER], HARM_BLOW,
                    sangin_melee_weapon(battle.rules, &input.fighters[winner])->damage,
                    strikes[winner] == STRIKE_CRITICAL);
    }
    for (int role = ATTACKER; role < NEITHER; role++) {
        if (strikes[role] == STRIKE_FUMBLE && is_able(&battle, men[role])) {
            sangin_drop_prone(&battle, men[role]);
        }
    }
    sangin_carry_on(&battle);
}
