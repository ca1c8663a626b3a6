// Orders, which stand until they are changed, and a unit's day under them.
#include "rules/campaign/district.h"

bool campaign_may_hold_election(const District *district) {
    int last = district->tracks->last_election;
    return last == NONE || today(district) - last >= district->rules->works.election_every;
}

bool campaign_wants_repair(const District *district) {
    bool wants = district->tracks->blocked + district->tracks->sabotaged > 0;
    for (int i = 0; i < district->plan->projects.count; i++) {
        wants |= district->projects[i].damage > 0;
    }
    return wants;
}

static Verdict check_place(const District *district, const Action *action) {
    bool is_settlement = campaign_settlement_at(district->plan, action->feature) != NONE;
    bool is_base = action->feature != NONE && theme_of(district, action->feature) == THEME_BASE;
    INSIST(district->play, (action->verb != POLICE && action->verb != ELECTION) || is_settlement,
           IMPOSSIBLE, "%s is not one of the settlements", place_name(district, action->feature));
    INSIST(district->play, action->verb != MOVE || is_settlement || is_base, IMPOSSIBLE,
           "a unit can move only to a base or a settlement");
    INSIST(district->play, action->verb != PATROL || (!is_settlement && !is_base), IMPOSSIBLE,
           "a unit patrols the countryside; in a settlement, use 'police'");
    return ALLOWED;
}

Verdict campaign_check_order(Play *play, const Action *action) {
    District district = district_of(play);
    INSIST(play,
           action->actor < district.setting->units &&
               district.units[action->actor].standing == SERVING,
           IMPOSSIBLE, "%s is not a unit that is serving here",
           piece_name(play->game, action->actor));
    REQUIRE(campaign_check_morning(play, action));
    REQUIRE(check_place(&district, action));
    INSIST(play, action->verb != BUILD || !is_finished(&district, action->option), IMPOSSIBLE,
           "the %s is finished", district.plan->projects.at[action->option].name);
    INSIST(play, action->verb != ELECTION || campaign_may_hold_election(&district), IMPOSSIBLE,
           "the next election may be held from day %d",
           district.tracks->last_election + district.rules->works.election_every);
    return ALLOWED;
}

void campaign_give_order(Play *play, const Action *action) {
    District district = district_of(play);
    Unit *unit = &district.units[action->actor];
    const char *name = unit_name(&district, action->actor);
    campaign_set_readiness(&district, district.setting->players[action->actor], NOT_READY);
    if (action->verb == VERB_TRAIN) {
        unit->trains = (Training)action->option;
        TELL(play, "order", action->actor, "%s will work on its %s.", name,
             unit->trains == TRAIN_FCR ? "FCR" : "ability");
        return;
    }
    unit->order = (Order)action->verb;
    unit->days = 0;
    unit->project = unit->order == BUILD ? action->option : NONE;
    unit->target =
        unit->order == BUILD ? district.plan->projects.at[unit->project].site : action->feature;
    if (unit->order == PATROL && unit->target == NONE) {
        unit->target =
            district.setting->countryside.at[action->actor % district.setting->countryside.count];
    }
    TELL(play, "order", action->actor, "%s: %s%s%s.", name, campaign_order_words[unit->order],
         unit->target == NONE ? "" : ", ",
         unit->order == BUILD   ? district.plan->projects.at[unit->project].name
         : unit->target == NONE ? ""
                                : place_name(&district, unit->target));
}

// The day's work

static void stand_down(District *district, int index, Order order) {
    Unit *unit = &district->units[index];
    unit->order = order;
    unit->target = order == POLICE ? unit->target : NONE;
    unit->project = NONE;
    district->clock->eventful = true;
}

static void recover(District *district, int index, Decimal amount) {
    bool was_tired = district->units[index].tiredness > 0;
    campaign_tire(district, index, -amount);
    Order order = district->units[index].order;
    if (was_tired && district->units[index].tiredness == 0 && (order == REST || order == LEAVE)) {
        REPORT(district, "rested", index, "%s is fresh again.", unit_name(district, index));
    }
}

// Projects come first, since they count again once they are mended. Returns false if nothing is
// damaged.
static bool repair(District *district, int index) {
    Tracks *tracks = district->tracks;
    if (!campaign_wants_repair(district)) {
        return false;
    }
    EACH (plan, district->plan->projects) {
        Project *project = &district->projects[plan - district->plan->projects.at];
        if (project->damage > 0) {
            if (--project->damage == 0) {
                campaign_react_by(district, -plan->points, "the %s is working again", plan->name);
            }
            return true;
        }
    }
    TELL(district->play, "repair", index, "%s %s.", unit_name(district, index),
         tracks->blocked > 0 ? "clears a blocked route" : "repairs sabotage");
    --*(tracks->blocked > 0 ? &tracks->blocked : &tracks->sabotaged);
    district->clock->eventful |= !campaign_wants_repair(district);
    return true;
}

// Nothing can be built while the roads are cut, so builders clear them first.
static void build(District *district, int index) {
    int project = district->units[index].project;
    const ProjectPlan *plan = &district->plan->projects.at[project];
    if (is_finished(district, project)) {
        stand_down(district, index, REST);
    } else if (district->tracks->blocked > 0) {
        district->tracks->blocked--;
        TELL(district->play, "repair", index, "%s must clear a blocked route, to get its supplies.",
             unit_name(district, index));
    } else if (++district->projects[project].work ==
               plan->points * district->rules->works.days_per_point) {
        campaign_react_by(district, -plan->points, "the %s in %s is finished", plan->name,
                          place_name(district, plan->site));
        trigger_events(district->play, TRIGGER_PROJECT, PLAYERS, plan->site);
        stand_down(district, index, REST);
    }
}

static void guard_election(District *district, int index) {
    Unit *unit = &district->units[index];
    bool is_open = campaign_may_hold_election(district);
    if (is_open && ++unit->days < district->rules->works.election_days) {
        return;
    }
    if (is_open) {
        district->tracks->last_election = today(district);
        district->mayors[campaign_settlement_at(district->plan, unit->place)] =
            (Mayor){.elected = true};
        campaign_react_by(district, district->rules->reaction.election, "an election is held in %s",
                          place_name(district, unit->place));
        trigger_events(district->play, TRIGGER_ELECTION, PLAYERS, unit->place);
    }
    stand_down(district, index, POLICE);
}

// Anywhere in the district is a day away.
static void travel(District *district, int index) {
    Unit *unit = &district->units[index];
    const Setting *setting = district->setting;
    int way = setting->countryside.at[0];
    EACH (place, setting->countryside) {
        way = theme_of(district, *place) == THEME_ROAD ? *place : way;
    }
    unit->place = unit->target;
    TELL(district->play, "move", index, "%s goes to %s.", unit_name(district, index),
         place_name(district, unit->place));
    campaign_send_patrol(district, index, way);
}

void campaign_spend_day(District *district, int index) {
    Unit *unit = &district->units[index];
    const struct Tiredness *tiredness = &district->rules->tiredness;
    unit->on_duty = unit->order == PATROL || unit->target == NONE || unit->target == unit->place;
    if (!unit->on_duty) {
        travel(district, index);
    } else if (unit->order == PATROL) {
        campaign_send_patrol(district, index, unit->target);
    } else if (unit->order == BUILD) {
        build(district, index);
    } else if (unit->order == ELECTION) {
        guard_election(district, index);
    } else if (unit->order == LEAVE && unit->tiredness > 0) {
        recover(district, index,
                dice_sum(dice_of(district, index), "leave", tiredness->leave) * WHOLE);
    } else if (unit->order == REST || unit->order == MOVE ||
               (unit->order == REPAIR && !repair(district, index))) {
        recover(district, index, tiredness->rest);
    }
}
