// The Charge action. Nothing that is checked beforehand depends on whether it will reach.
#include "rules/jungle/table.h"

Length jungle_charge_length(const Skirmish *skirmish, int figure) {
    const struct MovementValues *movement = &skirmish->rules->movement;
    const Role *role = &skirmish->roles[figure];
    bool goes_as_character =
        role->character && (!role->nco || jungle_band(skirmish, figure).count == 1);
    Length length = goes_as_character ? movement->character
                                      : movement->group + skirmish->figures[figure].motivation *
                                                              movement->per_point;
    return max_int(0, length - (role->encumbered ? movement->encumbered : 0)) + movement->charge;
}

// The other parts of a split group charge for nothing, if they get into contact.
static void add_other_parts(const Skirmish *skirmish, const Band *band, Rush *rush) {
    const Unit *unit = &skirmish->setting->units.at[skirmish->roles[band->at[0]].unit];
    for (int i = unit->first; i < unit->first + unit->count; i++) {
        if (is_present(skirmish, i) && !skirmish->figures[i].gathered &&
            !skirmish->figures[band->at[0]].gathered && !band_has(&rush->chargers, i)) {
            band_add(&rush->joiners, i);
        }
    }
}

static Rush rush_of(const Skirmish *skirmish, const Action *action) {
    int side = skirmish->play->state->to_act;
    Skirmish known = skirmish_known_to(skirmish->play, side);
    Band band = jungle_band(&known, action->actor);
    Rush rush = {.chargers = band,
                 .targets = jungle_band(&known, action->target),
                 .points = NO_LIMIT,
                 .surging = jungle_markers(&known, &band).surging};
    if (action->others.count > 0) {
        band = jungle_band(&known, action->others.at[0]);
        EACH (member, band) {
            band_add(&rush.chargers, *member);
        }
    }
    add_other_parts(&known, &band, &rush);
    return rush;
}

static Verdict check_company(const Skirmish *skirmish, const Band *band, const Action *action,
                             Band *group) {
    Play *play = skirmish->play;
    if (action->others.count == 0 && action->option == NONE) {
        return ALLOWED;
    }
    INSIST(play,
           is_lone_character(skirmish, band) &&
               action->others.count + (action->option != NONE) <= 1,
           IMPOSSIBLE, "only a character on his own takes others along: one group, or a crowd");
    if (action->others.count == 0) {
        return ALLOWED;
    }
    REQUIRE(jungle_check_actor(skirmish, action->others.at[0], STAGE_ACTIONS, group));
    INSIST(play, !is_lone_character(skirmish, group) && group->count < MOST_IN_BAND, IMPOSSIBLE,
           "he can take along only a group");
    return jungle_leads(skirmish, band->at[0], group->at[group->count - 1])
               ? ALLOWED
               : REFUSE(play, AGAINST_THE_RULES, "regulars follow only their NCO and officers");
}

static int charge_cost(const Skirmish *skirmish, int ground) {
    int cost = ground == NONE ? 0 : move_cost(skirmish, skirmish->play->state->to_act, ground);
    return max_int(cost, skirmish->rules->costs.least_charge);
}

Verdict jungle_check_charge(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_known_to(play, play->state->to_act);
    Band band;
    Band target;
    Band group = {0};
    REQUIRE(jungle_check_actor(&skirmish, action->actor, STAGE_ACTIONS, &band));
    REQUIRE(jungle_check_target(&skirmish, action->target, &target));
    REQUIRE(check_company(&skirmish, &band, action, &group));
    REQUIRE(jungle_check_cost(&skirmish, charge_cost(&skirmish, NONE), "a Charge"));
    Length with = skirmish.rules->movement.charge_with;
    INSIST(play, group.count == 0 || ask_within(skirmish.play, PIECES(band), PIECES(group), with),
           AGAINST_THE_RULES, "he must be within %s of a group to charge with it",
           spell_length(with).text);
    INSIST(play, action->option == NONE || jungle_ask_crowd(&skirmish, band.at[0], 1).count > 0,
           AGAINST_THE_RULES, "no extra who is free to follow him is within %s",
           spell_length(skirmish.rules->figures.chain).text);
    Rush rush = rush_of(&skirmish, action);
    int ground = jungle_ask_charge_ground(&skirmish, &rush);
    INSIST(play, ground != NONE, IMPOSSIBLE, "figures in contact do not move");
    return jungle_check_cost(&skirmish, charge_cost(&skirmish, ground),
                             "a Charge over that ground");
}

// A group with no character learns only now whether the enemy is near enough for it to go.
static bool is_willing(Skirmish *skirmish, const Rush *rush) {
    if (jungle_is_led(skirmish, &rush->chargers) ||
        ask_within(skirmish->play, PIECES(rush->chargers), PIECES(rush->targets),
                   skirmish->rules->leadership.advance)) {
        return true;
    }
    bool dares = jungle_markers(skirmish, &rush->chargers).daring;
    jungle_spend_daring(skirmish, &rush->chargers);
    return dares;
}

static void call_up_crowd(Skirmish *skirmish, Rush *rush) {
    int character = rush->chargers.at[0];
    Dice *dice = &skirmish->play->dice;
    dice_hand_in_secret(dice, character, jungle_audience(skirmish, &rush->chargers));
    int most = min_int(jungle_gather(skirmish->rules, dice), MOST_IN_BAND - 1);
    Band crowd = jungle_ask_crowd(skirmish, character, most);
    EACH (extra, crowd) {
        band_add(&rush->chargers, *extra);
    }
    rush->joiners.count = 0;
    rush->points = skirmish->forces[skirmish->roles[character].side].points;
}

// Each band that sent figures may have been strung out. A group's parts may have come together.
static void rechain_after(Skirmish *skirmish, const Band *moved) {
    Band settled = {0};
    EACH (figure, *moved) {
        if (band_has(&settled, *figure)) {
            continue;
        }
        Band band = jungle_band(skirmish, *figure);
        EACH (member, band) {
            if (band_has(moved, *member)) {
                band_add(&settled, *member);
            }
        }
        jungle_rechain(skirmish, &band);
    }
}

static void go_in(Skirmish *skirmish, const Rush *rush, Title title, Title target) {
    Rushed rushed = jungle_order_rush(skirmish, rush);
    Band moved = rush->chargers;
    EACH (figure, rushed.reached) {
        skirmish->figures[*figure].attacking = true;
        if (!band_has(&moved, *figure)) {
            band_add(&moved, *figure);
        }
    }
    EACH (enemy, rushed.flanked) {
        skirmish->figures[*enemy].flanked = true;
    }
    jungle_note_move(skirmish, &moved);
    jungle_note_surge(skirmish, &rush->chargers, rushed.heading);
    jungle_look_around(skirmish, &moved, true);

    int cost = charge_cost(skirmish, rushed.ground);
    int reached = rushed.reached.count;
    Audience audience = jungle_audience(skirmish, &moved);
    TELL_ONLY(skirmish->play, audience, "charge", title.piece,
              BAND " charge%s " BAND " (%d points).", TITLED(title), title.s, TITLED(target), cost);
    jungle_tell_move(skirmish, &moved);
    if (reached == 0) {
        TELL_ONLY(skirmish->play, audience, "charge", NONE, "The charge falls short.");
    } else {
        TELL(skirmish->play, "charge", NONE, "%d %s into contact%s.", reached,
             plural(reached, "figure gets", "figures get"),
             rushed.flanked.count > 0 ? ", striking from the side or rear" : "");
    }
    jungle_pay(skirmish, &moved, cost);
    rechain_after(skirmish, &moved);
}

void jungle_charge(Play *play, const Action *action) {
    Skirmish skirmish = skirmish_of(play);
    Skirmish known = skirmish_known_to(play, play->state->to_act);
    Rush rush = rush_of(&skirmish, action);
    Band band = jungle_band(&skirmish, action->actor);
    Title title = jungle_title(&skirmish, &band);
    // Otherwise a charge and an undo would be a tape measure.
    play->discovered |= !skirmish.plan->options.measuring;
    if (action->option == CHARGE_WITH_CROWD) {
        call_up_crowd(&skirmish, &rush);
    }
    title.suffix = rush.chargers.count > band.count ? "'s band" : title.suffix;
    if (is_willing(&skirmish, &rush)) {
        go_in(&skirmish, &rush, title, jungle_title(&known, &rush.targets));
    } else {
        int cost = charge_cost(&skirmish, NONE);
        TELL_ONLY(
            play, jungle_audience(&skirmish, &band), "charge", title.piece,
            BAND " hang%s back, with no character near and the enemy over %s away (%d points).",
            TITLED(title), title.s, spell_length(skirmish.rules->leadership.advance).text, cost);
        jungle_pay(&skirmish, &band, cost);
    }
    jungle_carry_on(&skirmish);
}
