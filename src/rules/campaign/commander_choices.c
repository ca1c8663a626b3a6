// What the guerrillas' commander is asked, what he is offered, and what the script would say.
#include "rules/campaign/district.h"

static const char *const acts[ACTS] = {"a crime",           "a stoning",     "an attack by a cell",
                                       "sabotage",          "a road ambush", "a grenade attack",
                                       "a sniper's attack", "a bombing",     "a riot"};

void campaign_prompt_commander(const District *district) {
    Play *play = district->play;
    const Incident *plan = &district->commander->plan;
    Decision decision = campaign_decision(district);
    if (decision == CHOOSE_STANCE) {
        campaign_word_contact(district, &district->clock->contacts.at[0], play->words);
        SAY(play, " Do the guerrillas give battle?");
    } else if (decision == CHOOSE_PLACE) {
        SAY(play, "The tables call for %s. Where?", acts[plan->act]);
    } else {
        SAY(play, "The tables call for %s, in %s%s. %s", acts[plan->act],
            place_name(district, plan->place), plan->was_foretold ? ", as a prisoner has told" : "",
            decision == CHOOSE_VICTIM ? "Against whom?" : "Which band goes?");
    }
}

static void offer_places(const District *district, Offers *offers) {
    EACH (settlement, district->plan->settlements) {
        Action strike = action_at_site(VERB_STRIKE, NONE, settlement->site);
        if (offers_would_allow(district->play, &strike)) {
            OFFER(offers, strike, "%s, which is %s", place_name(district, settlement->site),
                  campaign_is_well_policed(district, settlement->site) ? "well policed"
                                                                       : "open to attack");
        }
    }
}

static void offer_victims(const District *district, Offers *offers) {
    static const char *const victims[VICTIMS] = {"The mayor", "The police", "The soldiers there",
                                                 "Civilians"};
    Action target = action_of(VERB_TARGET, NONE);
    for (target.option = 0; target.option < VICTIMS; target.option++) {
        if (offers_would_allow(district->play, &target)) {
            offers_add(offers, target, victims[target.option]);
        }
    }
}

static void offer_bands(const District *district, Offers *offers) {
    Action send = action_of(VERB_SEND, NONE);
    for (send.option = 0; send.option < QUALITIES; send.option++) {
        int days = district->rules->commander.lies_low[send.option];
        const char *quality = campaign_quality_words[send.option];
        if (!offers_would_allow(district->play, &send)) {
            continue;
        }
        if (days > 1) {
            OFFER(offers, send, "The %s band, which then lies low for %d days", quality, days);
        } else {
            OFFER(offers, send, "The %s band, which can go again tomorrow", quality);
        }
    }
}

static void offer_stances(const District *district, Offers *offers) {
    const Contact *contact = &district->clock->contacts.at[0];
    Action stand = action_of(VERB_STAND, NONE);
    offers_add(offers, stand, "Give battle, and play it yourself");
    stand.manner = true;
    offers_add(offers, stand, "Give battle, and let the computer fight for you");
    Action bomb = action_of(VERB_BOMB, NONE);
    if (offers_would_allow(district->play, &bomb)) {
        OFFER(offers, bomb, "Send a vehicle bomb, after which the good band lies low for %d days",
              district->rules->commander.lies_low[GOOD]);
    }
    if (campaign_may_withdraw_freely(contact)) {
        offers_add(offers, action_of(VERB_SLIP, NONE), "Call off the attack");
        return;
    }
    Flight flight = campaign_flight_from(district, contact);
    OFFER(offers, action_of(VERB_SLIP, NONE), "Slip away, which adds %s to alertness",
          spell_decimal(district->rules->commander.flight).text);
    offers_add_odds(offers, &campaign_slip_away_procedure, &flight, "escapes");
}

void campaign_offer_commander(const District *district, Offers *offers) {
    Decision decision = campaign_decision(district);
    (decision == CHOOSE_PLACE    ? offer_places
     : decision == CHOOSE_VICTIM ? offer_victims
     : decision == CHOOSE_BAND   ? offer_bands
                                 : offer_stances)(district, offers);
}

// The script

static Action choose_place(const District *district) {
    Action best = action_of(VERB_STRIKE, NONE);
    int most = -1;
    EACH (settlement, district->plan->settlements) {
        Action strike = action_at_site(VERB_STRIKE, NONE, settlement->site);
        int worth = 2 * !campaign_is_well_policed(district, settlement->site) +
                    !district->mayors[settlement - district->plan->settlements.at].killed;
        if (worth > most && offers_would_allow(district->play, &strike)) {
            best = strike;
            most = worth;
        }
    }
    SAY(district->play, "they strike where they are least likely to be stopped");
    return best;
}

static Action choose_victim(const District *district) {
    Action target = action_of(VERB_TARGET, NONE);
    target.option = THE_MAYOR;
    target.option = offers_would_allow(district->play, &target) ? THE_MAYOR : CIVILIANS;
    SAY(district->play, "that target moves civilian reaction most");
    return target;
}

static Action choose_band(const District *district) {
    bool may_fight = campaign_is_well_policed(district, district->commander->plan.place);
    Action send = action_of(VERB_SEND, NONE);
    for (int i = 0; i < QUALITIES; i++) {
        send.option = may_fight ? GOOD - i : i;
        if (offers_would_allow(district->play, &send)) {
            break;
        }
    }
    SAY(district->play, may_fight ? "they may have to fight" : "the best are kept for a fight");
    return send;
}

static Action choose_stance(const District *district) {
    const Contact *contact = &district->clock->contacts.at[0];
    bool is_outnumbered = contact->band.men < campaign_count_men(district, contact->unit, FIT);
    Action bomb = action_of(VERB_BOMB, NONE);
    if (is_outnumbered && offers_would_allow(district->play, &bomb)) {
        SAY(district->play, "they are too few to storm it");
        return bomb;
    }
    // A few men cost less in a fight than they do by running.
    bool is_worth_saving = contact->band.men * district->rules->alertness.guerrilla >
                           district->rules->commander.flight;
    if (is_outnumbered && (is_worth_saving || campaign_may_withdraw_freely(contact))) {
        SAY(district->play, "they are outnumbered");
        return action_of(VERB_SLIP, NONE);
    }
    SAY(district->play, "they have more to gain by fighting");
    Action stand = action_of(VERB_STAND, NONE);
    stand.manner = true;
    return stand;
}

Action campaign_script_commander(const District *district) {
    Decision decision = campaign_decision(district);
    return (decision == CHOOSE_PLACE    ? choose_place
            : decision == CHOOSE_VICTIM ? choose_victim
            : decision == CHOOSE_BAND   ? choose_band
                                        : choose_stance)(district);
}
