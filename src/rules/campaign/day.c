// The day, from its orders to its end. It stops only where there is something to decide.
#include "rules/campaign/district.h"

static void begin_day(District *district) {
    Play *play = district->play;
    int month = district->rules->calendar.month;
    play->state->turn++;
    district->clock->stage = ORDERS;
    TELL(play, "turn", NONE, "Day %d (month %d, day %d).", today(district),
         (today(district) - 1) / month + 1, (today(district) - 1) % month + 1);
    campaign_return_wounded(district);
    campaign_drop_stale_leads(district);
    bool knew = play->discovered;
    play->discovered = false;
    if (run_due_events(play)) {
        play_end(play, NONE, ENDING_TIME, "the deadline has passed");
    }
    district->clock->eventful |= play->discovered;
    play->discovered |= knew;
}

void campaign_arrive(Play *play, int piece) {
    District district = district_of(play);
    district.units[piece].standing = SERVING;
    REPORT(&district, "arrive", piece, "%s arrives at %s.", unit_name(&district, piece),
           place_name(&district, district.units[piece].place));
}

void campaign_begin(Play *play) {
    District district = district_of(play);
    const DistrictPlan *plan = district.plan;
    Man *man = district.men;
    for (int i = 0; i < district.setting->units; i++) {
        const UnitPlan *unit = &plan->sides[PLAYERS].units.at[i];
        district.units[i] = (Unit){game_unit_arrives_later(play->game, i) ? YET_TO_COME : SERVING,
                                   REST,
                                   unit->at,
                                   NONE,
                                   NONE,
                                   .ratings = unit->ratings,
                                   .vehicle = unit->vehicle};
        for (Rank rank = OFFICER; rank < RANKS; rank++) {
            for (int count = campaign_names_of_rank(unit, rank).count; count > 0; count--) {
                *man++ = (Man){FIT, i, rank, .body = NONE};
            }
        }
    }
    campaign_fill_in_profiles(&district);
    district.commander->is_seated = plan->options.commander;
    int reaction = plan->reaction != NONE ? plan->reaction
                                          : dice_sum(district.dice, "civilian reaction",
                                                     district.rules->reaction.start);
    campaign_open_ledger(&district, reaction);
    Handful strength = plan->sides[GUERRILLAS].strength;
    campaign_secret_dice(&district);
    district.tracks->strength =
        clamp_int(strength.count > 0 ? dice_sum(district.dice, "guerrilla strength", strength)
                                     : strength.plus,
                  0, MOST_POINTS);
    play->state->to_act = PLAYERS;
    begin_day(&district);
}

static void end_day(District *district) {
    campaign_recruit_and_defect(district);
    if (campaign_end_if_decided(district)) {
        return;
    }
    if (today(district) >= district->setting->days) {
        play_end(district->play, NONE, ENDING_TIME,
                 "the company's tour is over, and nothing is decided");
        return;
    }
    if (today(district) % district->rules->calendar.month == 0) {
        campaign_end_month(district);
    }
    begin_day(district);
}

// Takes the stage's next unit or place. Returns false if it has no more.
static bool take_next(District *district) {
    Clock *clock = district->clock;
    int next = clock->cursor++;
    dice_hand_to(district->dice, UMPIRE);
    if (clock->stage == INCIDENTS && next < 2) {
        (next == 0 ? campaign_throw_for_incident : campaign_bring_foretold_incident)(district);
        return true;
    }
    if (clock->stage == NIGHT && next < district->game->table.features.count) {
        campaign_pass_night(district, next);
        return true;
    }
    if (clock->stage == INCIDENTS || clock->stage >= NIGHT || next >= district->setting->units) {
        return false;
    }
    if (campaign_is_active(district, next)) {
        (clock->stage == ACTIVITIES     ? campaign_spend_day
         : clock->stage == INTELLIGENCE ? campaign_gather_intelligence
                                        : campaign_lay_ambush)(district, next);
    }
    return true;
}

static bool stops_for_orders(const District *district) {
    const Clock *clock = district->clock;
    return clock->until == NONE ? clock->eventful : today(district) >= clock->until;
}

void campaign_carry_on(District *district) {
    Clock *clock = district->clock;
    while (!campaign_is_battle_waiting(district) && !district->play->state->over &&
           district->vigil->place == NONE && campaign_decision(district) == CHOOSE_NOTHING &&
           (clock->stage != ORDERS || !stops_for_orders(district))) {
        if (clock->stage == EVENING) {
            end_day(district);
        } else if (clock->stage == ORDERS || !take_next(district)) {
            clock->stage++;
            clock->cursor = 0;
        }
    }
    campaign_pass_turn(district);
}

Verdict campaign_check_morning(Play *play, const Action *action) {
    (void)action;
    District district = district_of(play);
    INSIST(play, play->state->to_act == PLAYERS, IMPOSSIBLE, "the guerrillas must choose first");
    INSIST(play, district.clock->contacts.count == 0, IMPOSSIBLE,
           "first settle the battle: 'play' it, let the script 'fight' it, or 'report' "
           "its result");
    return district.vigil->place == NONE
               ? ALLOWED
               : REFUSE(play, IMPOSSIBLE, "the night is not over: choose an 'alert' state");
}

void campaign_advance(Play *play, const Action *action) {
    District district = district_of(play);
    for (int unit = 0; unit < district.setting->units; unit++) {
        district.units[unit].ready = NOT_READY;
    }
    district.clock->eventful = false;
    district.clock->until =
        action->option == NONE
            ? NONE
            : today(&district) +
                  (action->option == ADVANCE_DAY ? 1 : district.rules->calendar.month);
    campaign_carry_on(&district);
}
