// The Charge action. Nothing that is checked beforehand depends on whether it will reach.
#include "rules/jungle/chapters.h"

Length jungle_charge_length(const Battle *battle, int figure) {
    const struct MovementValues *movement = &battle->rules->movement;
    const Profile *profile = &battle->profiles[figure];
    bool goes_as_character =
        profile->character && (!profile->nco || jungle_band(battle, figure).count == 1);
    Length length = goes_as_character ? movement->character
                                      : movement->group + battle->figures[figure].motivation *
                                                              movement->per_point;
    return max_int(0, length - (profile->encumbered ? movement->encumbered : 0)) + movement->charge;
}

// The other parts of a split group charge for nothing, if they get into contact.
static void add_other_parts(const Battle *battle, const Band *band, ChargePlan *plan) {
    const Unit *unit = &battle->setting->units.at[battle->profiles[band->at[0]].unit];
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        if (is_present(battle, i) && !battle->figures[i].gathered &&
            !battle->figures[band->at[0]].gathered && !band_has(&plan->chargers, i)) {
            band_add(&plan->joiners, i);
        }
    }
}

static ChargePlan plan_charge(const Battle *battle, const Action *action) {
    int side = battle->play->state->to_act;
    Battle known = battle_known_to(battle->play, side);
    Band band = jungle_band(&known, action->actor);
    ChargePlan plan = {.chargers = band,
                       .targets = jungle_band(&known, action->target),
                       .points = NO_LIMIT,
                       .surging = jungle_markers(&known, &band).surging};
    if (action->others.count > 0) {
        band = jungle_band(&known, action->others.at[0]);
        EACH (member, band) {
            band_add(&plan.chargers, *member);
        }
    }
    add_other_parts(&known, &band, &plan);
    return plan;
}

static Verdict check_company(const Battle *battle, const Band *band, const Action *action,
                             Band *group) {
    Play *play = battle->play;
    if (action->others.count == 0 && action->option == NONE) {
        return ALLOWED;
    }
    INSIST(play,
           is_lone_character(battle, band) && action->others.count + (action->option != NONE) <= 1,
           IMPOSSIBLE, "only a character on his own takes others along: one group, or a crowd");
    if (action->others.count == 0) {
        return ALLOWED;
    }
    REQUIRE(jungle_check_actor(battle, action->others.at[0], STAGE_ACTIONS, group));
    INSIST(play, !is_lone_character(battle, group) && group->count < MOST_IN_BAND, IMPOSSIBLE,
           "he can take along only a group");
    return jungle_leads(battle, band->at[0], group->at[group->count - 1])
               ? ALLOWED
               : REFUSE(play, AGAINST_THE_RULES, "regulars follow only their NCO and officers");
}

static int charge_cost(const Battle *battle, int ground) {
    int cost = ground == NONE ? 0 : move_cost(battle, battle->play->state->to_act, ground);
    return max_int(cost, battle->rules->costs.least_charge);
}

Verdict jungle_check_charge(Play *play, const Action *action) {
    Battle battle = battle_known_to(play, play->state->to_act);
    Band band;
    Band target;
    Band group = {0};
    REQUIRE(jungle_check_actor(&battle, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(jungle_check_target(&battle, action->target, &target));
    REQUIRE(check_company(&battle, &band, action, &group));
    REQUIRE(jungle_check_leaving_gun(&battle, group.count > 0 ? &group : &band));
    REQUIRE(jungle_check_cost(&battle, charge_cost(&battle, NONE), "a Charge"));
    Length with = battle.rules->movement.charge_with;
    INSIST(play, group.count == 0 || ask_within(battle.play, PIECES(band), PIECES(group), with),
           AGAINST_THE_RULES, "he must be within %s of a group to charge with it",
           spell_length(with).text);
    INSIST(play, action->option == NONE || jungle_ask_crowd(&battle, band.at[0], 1).count > 0,
           AGAINST_THE_RULES, "no extra who is free to follow him is within %s",
           spell_length(battle.rules->figures.chain).text);
    ChargePlan plan = plan_charge(&battle, action);
    int ground = jungle_ask_charge_ground(&battle, &plan);
    INSIST(play, ground != NONE, IMPOSSIBLE, "figures in contact do not move");
    return jungle_check_cost(&battle, charge_cost(&battle, ground), "a Charge over that ground");
}

// A group with no character learns only now whether the enemy is near enough for it to go.
static bool is_willing(Battle *battle, const ChargePlan *plan) {
    if (jungle_is_led(battle, &plan->chargers) ||
        ask_within(battle->play, PIECES(plan->chargers), PIECES(plan->targets),
                   battle->rules->leadership.advance)) {
        return true;
    }
    bool dares = jungle_markers(battle, &plan->chargers).daring;
    jungle_spend_daring(battle, &plan->chargers);
    return dares;
}

static void call_up_crowd(Battle *battle, ChargePlan *plan) {
    int character = plan->chargers.at[0];
    Dice *dice = &battle->play->dice;
    dice_hand_in_secret(dice, character, jungle_audience(battle, &plan->chargers));
    int most = min_int(jungle_gather(battle->rules, dice), MOST_IN_BAND - 1);
    Band crowd = jungle_ask_crowd(battle, character, most);
    EACH (extra, crowd) {
        band_add(&plan->chargers, *extra);
    }
    plan->joiners.count = 0;
    plan->points = battle->forces[battle->profiles[character].side].points;
}

// Each band that sent figures may have been strung out. A group's parts may have come together.
static void rechain_after(Battle *battle, const Band *moved) {
    Band settled = {0};
    EACH (figure, *moved) {
        if (band_has(&settled, *figure)) {
            continue;
        }
        Band band = jungle_band(battle, *figure);
        EACH (member, band) {
            if (band_has(moved, *member)) {
                band_add(&settled, *member);
            }
        }
        jungle_rechain(battle, &band);
    }
}

// A character's band is named after him, though others have joined it.
static Title title_of_chargers(const Battle *battle, const ChargePlan *plan, const Band *band) {
    bool is_seen = jungle_audience(battle, band) == EVERYONE;
    Title title = jungle_title_as_seen(battle, is_seen ? band : &plan->chargers);
    title.suffix = is_seen && plan->chargers.count > band->count ? "'s band" : title.suffix;
    return title;
}

static void go_in(Battle *battle, const ChargePlan *plan, const Band *band, Title target) {
    ChargeResult result = jungle_order_charge(battle, plan);
    Band moved = plan->chargers;
    EACH (figure, result.reached) {
        battle->figures[*figure].attacking = true;
        if (!band_has(&moved, *figure)) {
            band_add(&moved, *figure);
        }
    }
    EACH (enemy, result.flanked) {
        battle->figures[*enemy].flanked = true;
    }
    jungle_note_move(battle, &moved);
    jungle_note_surge(battle, &plan->chargers, result.heading);
    jungle_look_around(battle, &moved, true);

    int cost = charge_cost(battle, result.ground);
    int reached = result.reached.count;
    Audience audience = jungle_audience(battle, &moved);
    Title title = title_of_chargers(battle, plan, band);
    TELL_ONLY(battle->play, audience, "charge", title.piece, BAND " charge%s " BAND " (%d points).",
              TITLED(title), title.s, TITLED(target), cost);
    jungle_tell_move(battle, &moved);
    if (reached == 0) {
        TELL_ONLY(battle->play, audience, "charge", NONE, "The charge falls short.");
    } else {
        TELL(battle->play, "charge", NONE, "%d %s into contact%s.", reached,
             plural(reached, "figure gets", "figures get"),
             result.flanked.count > 0 ? ", striking from the side or rear" : "");
    }
    jungle_pay(battle, &moved, cost);
    rechain_after(battle, &moved);
    jungle_risk_traps(battle, &moved);
}

void jungle_charge(Play *play, const Action *action) {
    Battle battle = battle_of(play);
    Battle known = battle_known_to(play, play->state->to_act);
    ChargePlan plan = plan_charge(&battle, action);
    Band band = jungle_band(&battle, action->actor);
    // Otherwise a charge and an undo would be a tape measure.
    play->discovered |= !battle.plan->options.measuring;
    if (action->option == CHARGE_WITH_CROWD) {
        call_up_crowd(&battle, &plan);
    }
    if (is_willing(&battle, &plan)) {
        go_in(&battle, &plan, &band, jungle_title(&known, &plan.targets));
    } else {
        int cost = charge_cost(&battle, NONE);
        Title title = title_of_chargers(&battle, &plan, &band);
        TELL_ONLY(
            play, jungle_audience(&battle, &band), "charge", title.piece,
            BAND " hang%s back, with no character near and the enemy over %s away (%d points).",
            TITLED(title), title.s, spell_length(battle.rules->leadership.advance).text, cost);
        jungle_pay(&battle, &band, cost);
    }
    jungle_carry_on(&battle);
}
