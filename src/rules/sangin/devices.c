// Hidden explosive devices: setting them off, finding them and making them safe. The sampler has no
// rules for them, so all of this is a ruling.
#include "rules/sangin/chapters.h"

bool sangin_has_hidden_devices(const Battle *battle, int against) {
    FOR_SPAN (device, battle->game->skirmish->traps) {
        if (!piece_is_known_to(battle->play, device, against)) {
            return true;
        }
    }
    return false;
}

// Going off

static void explode(Battle *battle, int device) {
    const Blast *blast = &battle->rules->blasts.at[device_kind_of(battle, device)->blast];
    trap_spend(battle->play, device);
    sangin_burst(battle, &(Burst){blast, device, device}, false);
}

// It ends the activation of the man who comes upon it.
void sangin_set_off(Battle *battle, int device, int by) {
    if (device == NONE) {
        return;
    }
    if (is_figure(battle, by)) {
        sangin_show(battle, by);
        battle->figures[by].running = false;
        battle->figures[by].bound_for = OFF_TABLE.at;
    } else {
        vehicle_of(battle, by)->moving = false;
    }
    battle->clock->go.points = 0;
    TELL(battle->play, "device", by, "%s sets off %s.", name_of(battle, by),
         name_of(battle, device));
    explode(battle, device);
}

// For a move that goes straight, such as flight: he may come upon a device on the way.
void sangin_finish_dash(Battle *battle, int figure, const char *did) {
    int device = sangin_ask_device_passed(battle, figure);
    sangin_after_moving(battle, figure, did);
    sangin_set_off(battle, device, figure);
}

static Verdict check_live(const Battle *battle, int device, bool is_own) {
    Play *play = battle->play;
    int side = side_for(battle, actor_of(battle));
    INSIST(play, piece_is_trap(battle->game, device) && piece_is_known_to(play, device, side),
           IMPOSSIBLE, "no such device is known");
    INSIST(play, (piece_side(battle->game, device) == side) == is_own, IMPOSSIBLE, "%s is %s",
           name_of(battle, device), is_own ? "the enemy's" : "his own side's");
    INSIST(play, *trap_status(play, device) != TRAP_SPENT, IMPOSSIBLE,
           "%s has gone off, or been made safe", name_of(battle, device));
    return ALLOWED;
}

Verdict sangin_check_detonate(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    REQUIRE(check_live(&battle, action->target, true));
    INSIST(play, device_kind_of(&battle, action->target)->set_off_by == BY_COMMAND,
           AGAINST_THE_RULES, "%s cannot be set off from afar", name_of(&battle, action->target));
    INSIST(play, profile_of(&battle, figure)->plan->trigger, AGAINST_THE_RULES, "%s has no trigger",
           name_of(&battle, figure));
    REQUIRE(sangin_check_free_to_attack(&battle));
    INSIST(play, sangin_ask_can_trigger(&battle, figure, action->target), AGAINST_THE_RULES,
           "%s must be within %s of %s, and see the place", name_of(&battle, figure),
           spell_length(battle.rules->devices.command).text, name_of(&battle, action->target));
    return ALLOWED;
}

// The enemy does not learn who had the trigger.
void sangin_detonate(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    sangin_spend(&battle, 1);
    TELL_ONLY(play, side_audience(side_for(&battle, figure)), "trigger", figure, "%s sets off %s.",
              name_of(&battle, figure), name_of(&battle, action->target));
    explode(&battle, action->target);
    sangin_carry_on(&battle);
}

// Finding them

Verdict sangin_check_sweep(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    REQUIRE(sangin_check_on_foot(&battle, actor_of(&battle)));
    return sangin_check_cost(&battle, battle.rules->costs.sweep);
}

// The throws are secret, so that a failure and clear ground look the same.
void sangin_sweep(Play *play, const Action *action) {
    (void)action;
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    SweepInput input = {NONE, profile_of(&battle, figure)->plan->detector,
                        battle.figures[figure].running, battle.clock->go.focus,
                        sangin_spotting_skill(&battle)};
    PieceList devices;
    list_hidden_traps(play, side_for(&battle, figure), &devices);
    ask_who_is_near(play,
                    (Near){figure, battle.rules->devices.sweep, .called = "the hidden devices"},
                    &devices);
    play->discovered = true;
    TELL_OF(play, "sweep", figure, "%s sweeps the ground for devices.");
    int found = 0;
    EACH (device, devices) {
        input.device = trap_kind(battle.game, *device);
        dice_hand_in_secret(&play->dice, figure, UMPIRE_ONLY);
        if (sangin_sweep_test(battle.rules, &play->dice, &input).found) {
            const char *kind = device_kind_of(&battle, *device)->name;
            trap_reveal(play, *device);
            TELL(play, "found", *device, "%s is found: %s %s.", name_of(&battle, *device),
                 word_article(kind), word_aloud(kind).text);
            found++;
        }
    }
    if (found == 0) {
        TELL_OF(play, "nothing", figure, "%s finds nothing.");
    }
    sangin_spend(&battle, battle.rules->costs.sweep);
    battle.clock->go.focus = 0;
    sangin_carry_on(&battle);
}

// Making them safe

DisarmInput sangin_disarm_input(const Battle *battle) {
    int figure = actor_of(battle);
    return (DisarmInput){skill_of(battle, figure, SKILL_HEAVY),
                         profile_of(battle, figure)->plan->detector, wound_of(battle, figure)};
}

Verdict sangin_check_disarm(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    REQUIRE(check_live(&battle, action->target, false));
    REQUIRE(sangin_check_on_foot(&battle, actor_of(&battle)));
    REQUIRE(sangin_check_not_running(&battle));
    REQUIRE(sangin_check_cost(&battle, battle.rules->costs.disarm));
    return sangin_check_touch(&battle, action->target);
}

void sangin_disarm(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    int figure = actor_of(&battle);
    int device = action->target;
    DisarmInput input = sangin_disarm_input(&battle);
    sangin_spend(&battle, battle.rules->costs.disarm);
    TELL_OF(play, "disarm", figure, "%s works on %s.", name_of(&battle, device));
    Disarming outcome = sangin_disarm_test(battle.rules, piece_dice(play, figure), &input).outcome;
    if (outcome == DISARM_SAFE) {
        trap_spend(play, device);
        TELL(play, "made_safe", device, "%s is made safe.", name_of(&battle, device));
        award_points(play, side_for(&battle, figure), device_kind_of(&battle, device)->points,
                     "disarming ", name_of(&battle, device));
    } else if (outcome == DISARM_EXPLODES) {
        sangin_set_off(&battle, device, figure);
    }
    sangin_carry_on(&battle);
}
