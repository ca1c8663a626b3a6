// The scripted commander. It shares out the work afresh each time that it is asked: the largest
// settlement is policed, someone follows up the findings, the tired go on leave, and the rest
// patrol.
#include "rules/campaign/district.h"

enum { SENT_ON_LEAVE = 16 * WHOLE, TOO_FEW = 5, SETTLEMENTS_POLICED = 2, SAFELY_AHEAD = 40 };

typedef struct Plan {
    const District *district;
    bool is_free[MOST_UNITS];
    Action orders[MOST_UNITS];
    const char *reasons[MOST_UNITS];
} Plan;

static void assign(Plan *plan, int unit, int verb, int place, const char *why) {
    plan->is_free[unit] = false;
    plan->orders[unit] = action_of(verb, unit);
    plan->orders[unit].feature = place;
    plan->reasons[unit] = why;
}

// The free unit that scores most, with a bonus for doing that work already; or NONE.
static int best_for(const Plan *plan, Order order, int place, int (*score)(const District *, int)) {
    const District *district = plan->district;
    int best = NONE;
    int most = INT_MIN;
    for (int i = 0; i < district->setting->units; i++) {
        const Unit *unit = &district->units[i];
        bool is_at_it = (unit->order == order || (order == POLICE && unit->order == ELECTION)) &&
                        (place == NONE || unit->target == place);
        int own = plan->is_free[i]
                      ? score(district, i) + 100 * is_at_it + 3 * (unit->place == place)
                      : INT_MIN;
        best = own > most ? i : best;
        most = max_int(most, own);
    }
    return best;
}

static int as_police(const District *district, int unit) {
    return campaign_patrol_points(district, unit) - district->units[unit].ratings.fcr;
}

static int as_fighters(const District *district, int unit) {
    return campaign_count_men(district, unit, FIT) + 2 * district->units[unit].ratings.ability -
           3 * district->units[unit].ratings.fcr;
}

static void spare_the_weary(Plan *plan) {
    const District *district = plan->district;
    for (int i = 0; i < district->setting->units; i++) {
        const Unit *unit = &district->units[i];
        plan->is_free[i] = unit->standing == SERVING;
        plan->orders[i] = action_of(NONE, i);
        if (plan->is_free[i] &&
            (unit->tiredness >= SENT_ON_LEAVE || (unit->order == LEAVE && unit->tiredness > 0))) {
            assign(plan, i, LEAVE, NONE, "is tired");
        } else if (plan->is_free[i] && campaign_count_men(district, i, FIT) < TOO_FEW) {
            assign(plan, i, campaign_wants_repair(district) ? REPAIR : LEAVE, NONE,
                   "has too few men to fight");
        }
    }
}

// The nth largest, from 0; or NONE.
static int settlement_by_size(const District *district, int nth) {
    const DistrictPlan *plan = district->plan;
    EACH (settlement, plan->settlements) {
        int larger = 0;
        EACH (other, plan->settlements) {
            larger += other->people > settlement->people ||
                      (other->people == settlement->people && other < settlement);
        }
        if (larger == nth) {
            return settlement->site;
        }
    }
    return NONE;
}

static void police(Plan *plan, int place, bool holds_election) {
    const District *district = plan->district;
    int unit = place != NONE ? best_for(plan, POLICE, place, as_police) : NONE;
    if (unit != NONE) {
        holds_election = holds_election && campaign_may_hold_election(district);
        assign(plan, unit, holds_election ? ELECTION : POLICE, place,
               holds_election ? "can win the people over with an election"
                              : "is needed to stop incidents, and to listen");
    }
}

// Building pays only while reaction is near the line at which more people join the guerrillas.
static void build_if_it_pays(Plan *plan) {
    const District *district = plan->district;
    const Tracks *tracks = district->tracks;
    const MoodRow *mood = campaign_mood_row(district->rules, tracks->reaction);
    EACH (project, district->plan->projects) {
        int index = (int)(project - district->plan->projects.at);
        bool pays = campaign_mood_row(district->rules, tracks->reaction - project->points) != mood;
        int unit = pays && !is_finished(district, index) && has_reached(district, SAFELY_AHEAD)
                       ? best_for(plan, BUILD, project->site, as_police)
                       : NONE;
        if (unit != NONE) {
            assign(plan, unit, BUILD, NONE, "can tip the people's mood");
            plan->orders[unit].option = index;
            return;
        }
    }
}

static void share_out_work(Plan *plan) {
    const District *district = plan->district;
    spare_the_weary(plan);
    for (int nth = 0; nth < SETTLEMENTS_POLICED; nth++) {
        police(plan, settlement_by_size(district, nth), nth == 0);
    }
    int ambusher =
        district->clock->leads.count > 0 ? best_for(plan, AMBUSH, NONE, as_fighters) : NONE;
    if (ambusher != NONE) {
        assign(plan, ambusher, AMBUSH, NONE, "has findings to follow up");
    }
    build_if_it_pays(plan);
    for (int i = 0; i < district->setting->units; i++) {
        if (plan->is_free[i]) {
            assign(plan, i, PATROL, NONE, "keeps the guerrillas on the move");
        }
    }
}

static bool is_a_change(const Plan *plan, int index) {
    const Unit *unit = &plan->district->units[index];
    const Action *order = &plan->orders[index];
    return order->verb != NONE && ((int)unit->order != order->verb ||
                                   (order->feature != NONE && unit->target != order->feature) ||
                                   (order->verb == BUILD && unit->project != order->option));
}

static bool find_order(const Play *play, int first, int end, Action *action) {
    District district = district_of(play);
    Plan plan = {&district};
    if (play->state->to_act != PLAYERS || district.clock->contacts.count > 0 ||
        district.vigil->place != NONE) {
        return false;
    }
    share_out_work(&plan);
    for (int i = first; i < min_int(end, district.setting->units); i++) {
        if (is_a_change(&plan, i)) {
            SAY(play, "%s %s", unit_name(&district, i), plan.reasons[i]);
            *action = plan.orders[i];
            return true;
        }
    }
    return false;
}

bool campaign_script_unit(const Play *play, int piece, Action *action) {
    return find_order(play, piece, piece + 1, action);
}

static Action choose_alert(const District *district) {
    Action alert = action_of(VERB_ALERT, NONE);
    bool is_uneasy = district->vigil->alarm > 0;
    alert.option = is_uneasy ? ALERT : NORMAL;
    alert.manner = is_uneasy ? NONE : true;
    SAY(district->play,
        is_uneasy ? "there may be sappers about" : "the men need their sleep while it is quiet");
    return alert;
}

Action campaign_script(const Play *play) {
    District district = district_of(play);
    Action action = action_of(VERB_ADVANCE, NONE);
    if (play->state->to_act == GUERRILLAS) {
        return campaign_script_commander(&district);
    }
    if (district.clock->contacts.count > 0) {
        SAY(play, "the battle is fought as the district file says");
        return action_of(VERB_FIGHT, NONE);
    }
    if (district.vigil->place != NONE) {
        return choose_alert(&district);
    }
    if (!find_order(play, 0, MOST_UNITS, &action)) {
        SAY(play, "every unit has its orders");
        action.option = district.clock->leads.count > 0 ? ADVANCE_DAY : NONE;
    }
    return action;
}
