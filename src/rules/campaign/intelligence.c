// Findings, the ambushes that they allow, and what prisoners say.
#include "rules/campaign/district.h"

#include <string.h>

static void drop_lead(Clock *clock, int index) {
    clock->leads.count--;
    memmove(&clock->leads.at[index], &clock->leads.at[index + 1],
            (size_t)(clock->leads.count - index) * sizeof(Lead));
}

void campaign_drop_stale_leads(District *district) {
    Clock *clock = district->clock;
    while (clock->leads.count > 0 &&
           today(district) - clock->leads.at[0].day > district->rules->intelligence.lead_days) {
        drop_lead(clock, 0);
    }
}

// A finding is something to decide on only if nobody has orders to follow it up.
static void add_lead(District *district, Finding finding, int place, int unit) {
    static const char *const things[FINDINGS] = {
        "", "a cell", "a food cache", "a weapons cache", "an activist", "a small party", "a base"};
    Clock *clock = district->clock;
    if (clock->leads.count == COUNT_OF(clock->leads.at)) {
        drop_lead(clock, 0);
    }
    clock->leads.at[clock->leads.count++] = (Lead){finding, place, today(district)};
    TELL(district->play, "finding", unit, "There is word of %s near %s.", things[finding],
         place_name(district, place));
    bool is_in_hand = false;
    for (int i = 0; i < district->setting->units; i++) {
        is_in_hand |= district->units[i].order == AMBUSH && campaign_is_active(district, i);
    }
    clock->eventful |= !is_in_hand;
}

void campaign_gather_intelligence(District *district, int unit) {
    if (district->units[unit].order == POLICE && district->units[unit].on_duty) {
        Finding finding =
            (Finding)campaign_intelligence(district->rules, dice_of(district, unit)).count;
        if (finding != FOUND_NOTHING) {
            add_lead(district, finding, district->units[unit].place, unit);
        }
    }
}

void campaign_question_prisoners(District *district, int prisoners) {
    static const Finding findings[TELLINGS] = {
        [TELLS_AMBUSH] = FOUND_CELL, [TELLS_ACTIVIST] = FOUND_ACTIVIST, [TELLS_BASE] = FOUND_BASE};
    Tracks *tracks = district->tracks;
    for (int i = 0; i < prisoners; i++) {
        Telling telling =
            (Telling)campaign_prisoner(district->rules, dice_of(district, UMPIRE)).count;
        if (telling == TELLS_NOTHING ||
            (telling == TELLS_INCIDENT && tracks->foretold_day != NONE)) {
            continue;
        }
        int place = district->plan->settlements.at[campaign_pick_settlement(district)].site;
        if (telling != TELLS_INCIDENT) {
            add_lead(district, findings[telling], place, NONE);
            continue;
        }
        tracks->foretold_place = place;
        tracks->foretold_day =
            today(district) + max_int(1, dice_sum(district->dice, "days until then",
                                                  district->rules->intelligence.foretold));
        REPORT(district, "finding", NONE,
               "A prisoner says that there will be an incident in %s on day %d.",
               place_name(district, place), tracks->foretold_day);
    }
}

static void spring(District *district, int unit, Lead lead, int row) {
    const Values *rules = district->rules;
    if (lead.finding != FOUND_BASE && campaign_stays_in_base(district)) {
        return;
    }
    Restraint restraint = campaign_restraint(district, &rules->alertness.limits.small_by_day);
    restraint.no_traps = true;
    Band band =
        campaign_band_of_row(rules, campaign_guerrilla_dice(district, unit), row, &restraint);
    if (lead.finding != FOUND_CELL && lead.finding != FOUND_PARTY) {
        campaign_alert_by(district, rules->alertness.found, "%s has found %s",
                          unit_name(district, unit),
                          lead.finding == FOUND_BASE       ? "a base"
                          : lead.finding == FOUND_ACTIVIST ? "an activist"
                                                           : "a cache");
    }
    campaign_start_fight(district, (Contact){BY_AMBUSH, unit, lead.place, band});
}

// The best finding is taken first.
void campaign_lay_ambush(District *district, int unit) {
    Clock *clock = district->clock;
    if (district->units[unit].order != AMBUSH) {
        return;
    }
    if (clock->leads.count == 0) {
        campaign_tire(district, unit, -district->rules->tiredness.rest);
        return;
    }
    int best = 0;
    for (int i = 1; i < clock->leads.count; i++) {
        best = clock->leads.at[i].finding > clock->leads.at[best].finding ? i : best;
    }
    Lead lead = clock->leads.at[best];
    drop_lead(clock, best);
    TELL(district->play, "ambush", unit, "%s lays an ambush near %s.", unit_name(district, unit),
         place_name(district, lead.place));
    AmbushResult result = campaign_ambush(district->rules, dice_of(district, unit),
                                          &(Count){district->tracks->reaction});
    if (result.position == CULPRIT) {
        campaign_lose_guerrillas(district, 1, district->rules->alertness.guerrilla,
                                 "arrested for an earlier incident");
        campaign_question_prisoners(district, 1);
    }
    if (result.row != NONE) {
        spring(district, unit, lead, result.row);
    }
}
