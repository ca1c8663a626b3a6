// The guerrillas' commander. The tables say what happens, and he makes the choices that they leave.
// With nobody in his seat, the dice make them.
#include "rules/campaign/district.h"

#define TELL_COMMANDER(play, ...) \
    TELL_ONLY(play, side_audience(GUERRILLAS), "plan", NONE, __VA_ARGS__)

static bool has_victim(int act) {
    return act == CELL_ATTACK || act == GRENADE || act == ACT_SNIPER || act == BOMB;
}

static bool has_band(int act) {
    return act > STONING && act != RIOT;
}

Decision campaign_decision(const District *district) {
    const Incident *plan = &district->commander->plan;
    const Clock *clock = district->clock;
    if (clock->contacts.count > 0) {
        return district->commander->is_seated && clock->contacts.at[0].stance == UNASKED
                   ? CHOOSE_STANCE
                   : CHOOSE_NOTHING;
    }
    return plan->act == NONE                               ? CHOOSE_NOTHING
           : plan->place == NONE                           ? CHOOSE_PLACE
           : plan->victim == NONE && has_victim(plan->act) ? CHOOSE_VICTIM
           : plan->quality == NONE && has_band(plan->act)  ? CHOOSE_BAND
                                                           : CHOOSE_NOTHING;
}

void campaign_pass_turn(District *district) {
    State *state = district->play->state;
    if (!state->over) {
        state->to_act = campaign_decision(district) == CHOOSE_NOTHING ? PLAYERS : GUERRILLAS;
    }
}

// Incidents

static int pick_place(District *district) {
    return district->plan->settlements.at[campaign_pick_settlement(district)].site;
}

static void lie_low(District *district, int quality) {
    district->commander->back_on[quality] =
        today(district) + district->rules->commander.lies_low[quality];
}

static void carry_out_if_planned(District *district) {
    Commander *commander = district->commander;
    Incident plan = commander->plan;
    if (campaign_decision(district) != CHOOSE_NOTHING) {
        return;
    }
    commander->plan = NO_INCIDENT;
    commander->last_struck = plan.place;
    if (plan.quality != NONE) {
        lie_low(district, plan.quality);
    }
    campaign_bring_incident(district, plan);
}

// [R] Crime and stoning are the people's doing, so the dice always place them.
void campaign_plan_incident(District *district, int foretold_place) {
    bool is_led = district->commander->is_seated;
    Incident incident = {NONE, foretold_place, NONE, NONE, foretold_place != NONE};
    if (!is_led && incident.place == NONE) {
        incident.place = pick_place(district);
    }
    incident.act =
        campaign_incident(district->rules, campaign_guerrilla_dice(district, UMPIRE)).count;
    if (incident.act == ACT_SNIPER &&
        has_reached(district, district->rules->alertness.limits.no_snipers)) {
        return;
    }
    if (is_led && incident.act > STONING) {
        district->commander->plan = incident;
        carry_out_if_planned(district);
        return;
    }
    incident.place = incident.place == NONE ? pick_place(district) : incident.place;
    campaign_bring_incident(district, incident);
}

static bool has_soldiers(const District *district, int place) {
    bool has = false;
    for (int unit = 0; unit < district->setting->units; unit++) {
        has |= campaign_sleeps_at(district, unit, place);
    }
    return has;
}

static Verdict check_place(const District *district, int place) {
    INSIST(district->play, campaign_settlement_at(district->plan, place) != NONE, IMPOSSIBLE,
           "%s is not one of the settlements", place_name(district, place));
    INSIST(district->play,
           place != district->commander->last_struck || district->plan->settlements.count == 1,
           AGAINST_THE_RULES, "%s was struck last, and is on its guard",
           place_name(district, place));
    return ALLOWED;
}

static Verdict check_victim(const District *district, int victim) {
    int place = district->commander->plan.place;
    const Mayor *mayor = &district->mayors[campaign_settlement_at(district->plan, place)];
    INSIST(district->play, victim != THE_MAYOR || !mayor->killed, IMPOSSIBLE, "%s has no mayor now",
           place_name(district, place));
    INSIST(district->play, victim != THE_ARMY || has_soldiers(district, place), IMPOSSIBLE,
           "there are no soldiers in %s", place_name(district, place));
    return ALLOWED;
}

// Whatever a house rule says, the band that is back first can always go.
static Verdict check_band(const District *district, int quality) {
    const int *back_on = district->commander->back_on;
    int first = min_int(back_on[POOR], min_int(back_on[AVERAGE], back_on[GOOD]));
    INSIST(district->play, back_on[quality] <= max_int(today(district), first), AGAINST_THE_RULES,
           "the %s band lies low until day %d", campaign_quality_words[quality], back_on[quality]);
    return ALLOWED;
}

static Verdict check_is_asked(const District *district, Decision decision) {
    static const char *const wanted[] = {
        "that is for the guerrillas' commander, when he is asked", "first say where to `strike`",
        "first say whom to `target`", "first say which band to `send`",
        "first say whether they `stand`, or `slip` away"};
    Decision asked = campaign_decision(district);
    return asked == decision ? ALLOWED : REFUSE(district->play, IMPOSSIBLE, "%s", wanted[asked]);
}

Verdict campaign_check_plan(Play *play, const Action *action) {
    District district = district_of(play);
    Decision decision = action->verb == VERB_STRIKE   ? CHOOSE_PLACE
                        : action->verb == VERB_TARGET ? CHOOSE_VICTIM
                                                      : CHOOSE_BAND;
    REQUIRE(check_is_asked(&district, decision));
    return decision == CHOOSE_PLACE    ? check_place(&district, action->feature)
           : decision == CHOOSE_VICTIM ? check_victim(&district, action->option)
                                       : check_band(&district, action->option);
}

void campaign_add_to_plan(Play *play, const Action *action) {
    District district = district_of(play);
    Incident *plan = &district.commander->plan;
    if (action->verb == VERB_STRIKE) {
        plan->place = action->feature;
        TELL_COMMANDER(play, "The guerrillas will strike in %s.",
                       place_name(&district, plan->place));
    } else if (action->verb == VERB_TARGET) {
        plan->victim = action->option;
        TELL_COMMANDER(play, "Their target is the %s.", campaign_victim_words[plan->victim]);
    } else {
        plan->quality = action->option;
        TELL_COMMANDER(play, "They send the %s band.", campaign_quality_words[plan->quality]);
    }
    carry_out_if_planned(&district);
    campaign_carry_on(&district);
}

// Contacts

bool campaign_may_withdraw_freely(const Contact *contact) {
    return contact->cause == BY_NIGHT_ASSAULT;
}

Flight campaign_flight_from(const District *district, const Contact *contact) {
    return (Flight){contact->band.quality, district->units[contact->unit].ratings.fcr,
                    contact->cause == BY_AMBUSH};
}

Verdict campaign_check_stance(Play *play, const Action *action) {
    (void)action;
    District district = district_of(play);
    return check_is_asked(&district, CHOOSE_STANCE);
}

static void give_battle(District *district, Stance stance, const char *how) {
    Contact *contact = &district->clock->contacts.at[0];
    contact->stance = stance;
    district->play->discovered = true;
    TELL(district->play, "contact", contact->unit, "The guerrillas %s.", how);
    campaign_pass_turn(district);
}

void campaign_stand(Play *play, const Action *action) {
    District district = district_of(play);
    give_battle(&district, action->manner == true ? STANDS : STANDS_IN_PERSON, "give battle");
}

// [R] A band that runs leaves behind any cache that it guarded.
static void flee(District *district, const Contact *contact) {
    const char *unit = unit_name(district, contact->unit);
    REPORT(district, "patrol", contact->unit, "Guerrillas slip away from %s, near %s.", unit,
           place_name(district, contact->place));
    campaign_alert_by(district, district->rules->commander.flight, "a band is put to flight");
    if (contact->cause == BY_PATROL &&
        (contact->band.reason == FOOD_CACHE || contact->band.reason == WEAPONS_CACHE)) {
        campaign_alert_by(district, district->rules->alertness.found, "%s has found a cache", unit);
    }
}

void campaign_slip(Play *play, const Action *action) {
    (void)action;
    District district = district_of(play);
    const Contact *contact = &district.clock->contacts.at[0];
    Flight flight = campaign_flight_from(&district, contact);
    if (campaign_may_withdraw_freely(contact)) {
        REPORT(&district, "firebase", NONE, "The attackers fall back from %s.",
               place_name(&district, contact->place));
    } else if (campaign_slip_away(district.rules, campaign_secret_dice(&district), &flight).yes) {
        flee(&district, contact);
    } else {
        give_battle(&district, STANDS_IN_PERSON, "try to slip away, but are caught");
        return;
    }
    campaign_close_contact(&district);
}

// [R] A vehicle bomb is the work of the good band, so he cannot send one every night.
Verdict campaign_check_bomb(Play *play, const Action *action) {
    District district = district_of(play);
    REQUIRE(campaign_check_stance(play, action));
    INSIST(play, district.clock->contacts.at[0].cause == BY_NIGHT_ASSAULT, IMPOSSIBLE,
           "a vehicle bomb is for an assault on a fire base");
    return check_band(&district, GOOD);
}

void campaign_send_bomb(Play *play, const Action *action) {
    (void)action;
    District district = district_of(play);
    lie_low(&district, GOOD);
    campaign_set_off_vehicle_bomb(&district, district.clock->contacts.at[0].place);
    campaign_close_contact(&district);
}

// Taking the seat

// One who leaves in the middle of a choice has the script finish it first.
bool campaign_follow_seats(const Play *play, bool is_led, Action *action) {
    District district = district_of(play);
    is_led |= district.plan->options.commander;
    *action = action_of(VERB_SEAT, NONE);
    action->option = is_led ? SEAT_COMMANDER : SEAT_DICE;
    return is_led != district.commander->is_seated && play->state->to_act == PLAYERS;
}

Verdict campaign_check_seat(Play *play, const Action *action) {
    (void)action;
    INSIST(play, play->state->to_act == PLAYERS, IMPOSSIBLE, "the guerrillas must choose first");
    return ALLOWED;
}

// It is too late for a band that has been seen to slip away.
void campaign_seat_commander(Play *play, const Action *action) {
    District district = district_of(play);
    bool is_seated = action->option == SEAT_COMMANDER;
    district.commander->is_seated = is_seated;
    EACH (contact, district.clock->contacts) {
        contact->stance = is_seated ? STANDS_IN_PERSON : UNASKED;
    }
    TELL(play, "seat", NONE, "%s the guerrillas' choices.",
         is_seated ? "A commander now makes" : "The dice now make");
}
