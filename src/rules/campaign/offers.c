// The choices put to a player.
#include "rules/campaign/district.h"

enum { AREAS_OFFERED = 2 };

static void offer_order(const District *district, Offers *offers, Action order, const char *words,
                        const char *name) {
    const Unit *unit = &district->units[order.actor];
    bool is_in_force =
        (int)unit->order == order.verb &&
        (order.verb == BUILD ? unit->project == order.option : unit->target == order.feature);
    if (!is_in_force && offers_would_allow(district->play, &order)) {
        OFFER(offers, order, "%s: %s%s", unit_name(district, order.actor), words, name);
    }
}

static void offer_at(const District *district, Offers *offers, Action order, int place,
                     const char *words) {
    order.feature = place;
    offer_order(district, offers, order, words, place_name(district, place));
}

static void offer_orders(const District *district, Offers *offers, int unit) {
    const Setting *setting = district->setting;
    for (int i = 0; i < min_int(setting->countryside.count, AREAS_OFFERED); i++) {
        offer_at(district, offers, action_of(PATROL, unit),
                 setting->countryside.at[(unit + i) % setting->countryside.count], "patrol ");
    }
    EACH (settlement, district->plan->settlements) {
        offer_at(district, offers, action_of(POLICE, unit), settlement->site, "police ");
    }
    if (campaign_settlement_at(district->plan, district->units[unit].place) != NONE) {
        offer_at(district, offers, action_of(ELECTION, unit), district->units[unit].place,
                 "guard an election in ");
    }
    offer_order(district, offers, action_of(AMBUSH, unit), "lay ambushes on findings", "");
    Action build = action_of(BUILD, unit);
    for (build.option = 0; build.option < district->plan->projects.count; build.option++) {
        offer_order(district, offers, build, "build the ",
                    district->plan->projects.at[build.option].name);
    }
    if (campaign_wants_repair(district)) {
        offer_order(district, offers, action_of(REPAIR, unit), "repair damage", "");
    }
    offer_order(district, offers, action_of(REST, unit), "rest", "");
    offer_order(district, offers, action_of(LEAVE, unit), "go on leave", "");
}

static void offer_if_allowed(Offers *offers, const Play *play, Action order, const char *label) {
    if (offers_would_allow(play, &order)) {
        offers_add(offers, order, label);
    }
}

static void offer_anywhere(const District *district, Offers *offers, int unit) {
    const Play *play = district->play;
    offer_if_allowed(offers, play, action_of(REST, unit), "rest");
    offer_if_allowed(offers, play, action_of(LEAVE, unit), "go on leave");
    offer_if_allowed(offers, play, action_of(AMBUSH, unit), "lay ambushes");
    if (campaign_wants_repair(district)) {
        offer_if_allowed(offers, play, action_of(REPAIR, unit), "repair damage");
    }
    Action train = action_of(VERB_TRAIN, unit);
    train.option = district->units[unit].trains == TRAIN_FCR ? TRAIN_ABILITY : TRAIN_FCR;
    offer_if_allowed(offers, play, train,
                     train.option == TRAIN_FCR ? "train FCR" : "train ability");
}

void campaign_offer_at(const Play *play, int unit, int place, Offers *offers) {
    static const struct {
        Order order;
        const char *words;
    } postings[] = {{PATROL, "patrol here"},
                    {POLICE, "police it"},
                    {ELECTION, "hold an election"},
                    {MOVE, "move here"}};
    District district = district_of(play);
    if (unit >= district.setting->units) {
        return;
    }
    if (place == NONE) {
        offer_anywhere(&district, offers, unit);
        return;
    }
    for (int i = 0; i < COUNT_OF(postings); i++) {
        Action order = action_of((int)postings[i].order, unit);
        order.feature = place;
        offer_if_allowed(offers, play, order, postings[i].words);
    }
    Action build = action_of(BUILD, unit);
    for (build.option = 0; build.option < district.plan->projects.count; build.option++) {
        const ProjectPlan *project = &district.plan->projects.at[build.option];
        if (project->site == place && offers_would_allow(play, &build)) {
            OFFER(offers, build, "build the %s", project->name);
        }
    }
}

static void offer_battle(const District *district, Offers *offers) {
    Action fight = action_of(VERB_FIGHT, NONE);
    int usual = max_int(district->plan->battles, 0);
    for (int i = 0; i < district->rules->battles.count; i++) {
        fight.option = (usual + i) % district->rules->battles.count;
        OFFER(offers, fight, "Let the computer fight %s, under %s",
              district->clock->contacts.at[0].stance == STANDS_IN_PERSON ? "for you" : "it",
              district->rules->battles.at[fight.option].name);
    }
    Action decline = action_of(VERB_DECLINE, NONE);
    if (offers_would_allow(district->play, &decline)) {
        offers_add(offers, decline,
                   is_an_incident(&district->clock->contacts.at[0]) ? "Leave it to the dice"
                                                                    : "Let them go");
    }
}

static void offer_alerts(const District *district, Offers *offers) {
    const struct Firebase *base = &district->rules->firebase;
    Action alert = action_of(VERB_ALERT, NONE);
    Contact alarm = campaign_night_alarm(district, NORMAL);
    Engagement garrison;
    campaign_muster(district, &alarm, &garrison);
    for (int onward = true; onward >= false; onward--) {
        for (alert.option = NORMAL; alert.option < EXTREME; alert.option++) {
            Guard guard = {garrison.men.count, (Alert)alert.option};
            alert.manner = onward ? true : NONE;
            OFFER(offers, alert, "%s, %s: %d of %d on watch, observation %d, %s tiredness a turn",
                  word_aloud(campaign_alert_words[alert.option]).text,
                  onward ? "until something happens" : "for one turn",
                  campaign_sentries(district->rules, &guard), guard.men,
                  base->observation[alert.option] + campaign_watch_handicap(district),
                  spell_decimal(base->tiredness[alert.option]).text);
        }
    }
}

void campaign_offer(const Play *play, Offers *offers) {
    static const char *const spans[] = {"Advance a day",
                                        "Advance a month, stopping only for battles"};
    District district = district_of(play);
    if (play->state->to_act == GUERRILLAS) {
        campaign_offer_commander(&district, offers);
        return;
    }
    if (district.clock->contacts.count > 0) {
        offer_battle(&district, offers);
        return;
    }
    if (district.vigil->place != NONE) {
        offer_alerts(&district, offers);
        return;
    }
    Action advance = action_of(VERB_ADVANCE, NONE);
    offers_add(offers, advance, "Advance until something happens");
    for (advance.option = ADVANCE_DAY; advance.option <= ADVANCE_MONTH; advance.option++) {
        offers_add(offers, advance, spans[advance.option]);
    }
    for (int unit = 0; unit < district.setting->units; unit++) {
        offer_orders(&district, offers, unit);
    }
}
