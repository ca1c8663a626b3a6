// The assault: the charge, reaction, the hand-to-hand fight, and determination.
#include "rules/vietnam/chapters.h"

Verdict vietnam_check_assault(const Battle *battle, const Action *action) {
    REQUIRE(vietnam_check_infantry(battle, action));
    REQUIRE(vietnam_check_enemy(battle, action->actor, action->target));
    const char *name = name_of(battle, action->target);
    INSIST(battle->play, is_on_foot(battle, action->target), IMPOSSIBLE,
           "only men on foot can be assaulted");
    REQUIRE(vietnam_check_activity(battle, action));
    REQUIRE(vietnam_check_mobile(battle, action->actor));
    INSIST(battle->play, battle->units[action->target].foe == NONE, AGAINST_THE_RULES,
           "%s is already fighting hand to hand", name);
    const struct Movement *movement = &battle->rules->movement;
    Handful dice = movement->good_going;
    Length furthest =
        (dice.count * (dice.sides - dice.average) + dice.plus) * INCH + movement->contact;
    INSIST(battle->play, vietnam_are_within(battle, action->actor, action->target, furthest),
           AGAINST_THE_RULES, "%s is more than %s away, and no assault could reach it", name,
           spell_length(furthest).text);
    return ALLOWED;
}

void vietnam_assault(Battle *battle, const Action *action) {
    int attacker = action->actor;
    int defender = action->target;
    Unit *unit = &battle->units[attacker];
    if (!vietnam_attempt(battle, attacker)) {
        return;
    }
    vietnam_reveal(battle, attacker, "breaks cover");
    TELL_OF(battle->play, "assault", attacker, "%s assaults %s.", name_of(battle, defender));
    tell_target(battle->play, defender);
    unit->unburdened = true;
    Halt halt = vietnam_make_move(
        battle, (Move){attacker, TO_LOCATION, location_at(defender), .at_most = NONE});
    bool closes = halt.met == defender || (halt.met == NONE && halt.arrived);
    unit->exposed |= closes;
    if (!closes && is_on_table(battle, attacker)) {
        TELL_OF(battle->play, "falls_short", attacker, "The assault of %s falls short.");
    }
    vietnam_pause_for_fire(battle, attacker, closes ? defender : NONE);
}

void vietnam_disengage(Battle *battle, int index) {
    int foe = battle->units[index].foe;
    if (foe != NONE) {
        battle->units[index].foe = battle->units[foe].foe = NONE;
        battle->units[index].renews = battle->units[foe].renews = false;
    }
}

static void take_position(Battle *battle, int attacker, int defender, int work) {
    const Unit *from = &battle->units[defender];
    order_put(battle->play, ONE_PIECE(attacker), attacker, location_at(defender));
    vietnam_take_position(battle, attacker, (Position){from->in, from->ground, from->cover});
    battle->units[defender].work = NONE;
    battle->units[attacker].work = work;
    battle->units[attacker].exposed = false;
    TELL_OF(battle->play, "position", attacker, "%s takes the position.");
}

static void win(Battle *battle, int winner) {
    int side = side_of_unit(battle, winner);
    battle->units[winner].won_assault = battle->commands[side].won_assault = true;
    trigger_events(battle->play, TRIGGER_ASSAULT, side, battle->units[winner].in);
}

// Hand to hand

MeleeInput vietnam_melee_input(const Battle *battle, int attacker, int defender) {
    const int units[] = {attacker, defender};
    MeleeInput input = {.trench = battle->units[defender].work != NONE};
    for (int role = ATTACKER; role <= DEFENDER; role++) {
        input.men[role] = battle->units[units[role]].fit;
        input.veteran[role] = battle->units[units[role]].veteran;
        FOR_SPAN (man, battle->profiles[units[role]].men) {
            input.rifles[role] +=
                serves_in(battle, man, units[role]) &&
                battle->rules->weapons.at[man_of(battle, man)->weapon].assault_rifle;
        }
    }
    return input;
}

static void lose_men(Battle *battle, int unit, int losses) {
    Span men = battle->profiles[unit].men;
    for (int man = men.end - 1; man >= men.first && losses > 0; man--) {
        if (serves_in(battle, man, unit)) {
            vietnam_make_casualty(battle, man, BY_ASSAULT);
            losses--;
        }
    }
    vietnam_shake(battle, unit, 0);
    vietnam_count_losses(battle, unit);
}

static void surrender(Battle *battle, int unit) {
    int men = battle->units[unit].fit;
    TELL_OF(battle->play, "surrender", unit, "%s surrenders.");
    FOR_SPAN (man, battle->profiles[unit].men) {
        if (serves_in(battle, man, unit)) {
            vietnam_hand_over(battle, man, TAKEN, NONE);
        }
    }
    vietnam_award(battle, other_side(side_of_unit(battle, unit)), &battle->rules->victory.prisoner,
                  men, plural(men, "a prisoner", "prisoners"));
    vietnam_remove_unit(battle, unit);
}

static void test_determination(Battle *battle, int loser, int winner, bool lost_position) {
    Unit *unit = &battle->units[loser];
    DeterminationInput input = {unit->veteran, has_heavy_casualties(battle, loser),
                                officer_of(battle, loser) == NO_OFFICER};
    switch (vietnam_determine(battle->rules, piece_dice(battle->play, loser), &input).decision) {
    case FIGHT_ON:
        unit->foe = winner;
        unit->renews = true;
        battle->units[winner].foe = loser;
        TELL_OF(battle->play, "fight_on", loser, "%s will fight on next turn.");
        break;
    case GIVE_GROUND:
        unit->withdrawing = true;
        TELL_OF(battle->play, "gives_ground", loser, "%s will withdraw.");
        vietnam_leave_casualties(battle, loser, lost_position ? 0 : unit->carried);
        break;
    case SURRENDER:
        surrender(battle, loser);
    }
}

static void fight(Battle *battle, int attacker, int defender) {
    const int units[] = {attacker, defender};
    int work = battle->units[defender].work;
    TELL(battle->play, "melee", attacker, "%s and %s fight hand to hand.",
         name_of(battle, attacker), name_of(battle, defender));
    MeleeInput input = vietnam_melee_input(battle, attacker, defender);
    MeleeResult result = vietnam_melee_between(battle->rules, battle->dice, &input, units);
    int winner = units[result.winner];
    int loser = winner == attacker ? defender : attacker;
    TELL_OF(battle->play, "melee", winner, "%s wins.");
    lose_men(battle, winner, result.losses[result.winner]);
    lose_men(battle, loser, result.losses[result.winner == ATTACKER ? DEFENDER : ATTACKER]);
    battle->units[winner].progress = battle->units[loser].progress = DONE;
    if (!is_on_table(battle, winner)) {
        return;
    }
    win(battle, winner);
    if (winner == attacker) {
        take_position(battle, attacker, defender, work);
    }
    if (is_on_table(battle, loser)) {
        test_determination(battle, loser, winner, loser == defender);
    }
    if (battle->units[winner].foe == NONE) {
        vietnam_collect(battle, winner);
    }
}

// The loser of the last round is the attacker in the next.
void vietnam_fight_on(Battle *battle) {
    PieceList attackers;
    SPAN_SELECT(attackers, unit, battle->setting->units,
                battle->units[unit].renews && battle->units[unit].foe != NONE);
    EACH (attacker, attackers) {
        int defender = battle->units[*attacker].foe;
        vietnam_disengage(battle, *attacker);
        if (defender != NONE) {
            fight(battle, *attacker, defender);
        }
    }
}

// Reaction

static Reaction react(Battle *battle, int index) {
    const Unit *unit = &battle->units[index];
    ReactionInput input = {officer_of(battle, index), unit->veteran, unit->work != NONE,
                           unit->counters};
    return vietnam_react(battle->rules, piece_dice(battle->play, index), &input).reaction;
}

static void give_way(Battle *battle, int unit, Reaction reaction) {
    if (reaction == BREAK) {
        battle->units[unit].morale = PANIC;
        vietnam_run(battle, unit);
    } else {
        vietnam_withdraw(battle, unit);
    }
}

void vietnam_close_in(Battle *battle, int attacker, int defender) {
    Unit *defending = &battle->units[defender];
    vietnam_disengage(battle, defender);
    battle->units[attacker].disordered = true;
    defending->disordered = battle->profiles[defender].kind != MESSENGER;
    defending->searching = false;
    defending->watch = 0;
    vietnam_shake(battle, defender, 0);

    Reaction reaction = react(battle, defender);
    if (reaction == STAND || reaction == FIRE_AND_WITHDRAW) {
        vietnam_shoot_if_able(battle, defender, attacker, WATCH);
    }
    if (!is_on_table(battle, attacker)) {
        return;
    }
    if (reaction != STAND) {
        win(battle, attacker);
        take_position(battle, attacker, defender, defending->work);
        give_way(battle, defender, reaction);
        return;
    }
    reaction = react(battle, attacker);
    if (reaction == FIRE_AND_WITHDRAW) {
        vietnam_shoot_if_able(battle, attacker, defender, UNCONTROLLED);
    }
    if (reaction == STAND) {
        fight(battle, attacker, defender);
    } else {
        give_way(battle, attacker, reaction);
    }
}
