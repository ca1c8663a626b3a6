// What the guerrillas do in the settlements, and the patrols that may stop them.
#include "rules/campaign/district.h"

// In figures, so that each crowd has one and all fit in the streets.
enum { FEWEST_RIOTERS = 3, MOST_RIOTERS = 24 };

int campaign_patrol_points(const District *district, int unit) {
    const struct Incidents *incidents = &district->rules->incidents;
    return campaign_count_men(district, unit, FIT) / incidents->men_in_patrol +
           incidents->patrol_points[district->units[unit].vehicle];
}

static bool polices(const District *district, int index, int place) {
    const Unit *unit = &district->units[index];
    return (unit->order == POLICE || unit->order == ELECTION) && unit->on_duty &&
           unit->place == place && campaign_is_active(district, index);
}

bool campaign_is_well_policed(const District *district, int place) {
    const struct Incidents *incidents = &district->rules->incidents;
    int points = 0;
    for (int i = 0; i < district->setting->units; i++) {
        points += polices(district, i, place) ? campaign_patrol_points(district, i) : 0;
    }
    return points >=
           (theme_of(district, place) == THEME_TOWN ? incidents->town : incidents->village);
}

// By population, on a percentile die.
int campaign_pick_settlement(District *district) {
    const DistrictPlan *plan = district->plan;
    int tops[MOST_SETTLEMENTS];
    for (int i = 0, people = 0; i < plan->settlements.count; i++) {
        people += plan->settlements.at[i].people;
        tops[i] = (int)(((int64_t)people * 100 + district->setting->people / 2) /
                        district->setting->people);
    }
    Dice *dice = dice_of(district, UMPIRE);
    int picked = plan->settlements.count > 1
                     ? dice_row(dice, "where", D(100), 0,
                                (Bands){tops, plan->settlements.count, sizeof *tops})
                     : 0;
    if (plan->settlements.count > 1) {
        DICE_OUTCOME(dice, NULL, "%s", place_name(district, plan->settlements.at[picked].site));
    }
    return picked;
}

// The strongest unit that polices the place, or failing that is quartered there; or NONE.
static int unit_at(const District *district, int place) {
    int best = NONE;
    int most = 0;
    for (int i = 0; i < district->setting->units; i++) {
        int weight =
            campaign_sleeps_at(district, i, place)
                ? campaign_count_men(district, i, FIT) + MOST_ENGAGED * polices(district, i, place)
                : 0;
        best = weight > most ? i : best;
        most = max_int(most, weight);
    }
    return best;
}

static void sabotage(District *district, int place) {
    const Values *rules = district->rules;
    campaign_react_by(district, rules->reaction.sabotage, "sabotage in %s",
                      place_name(district, place));
    EACH (plan, district->plan->projects) {
        int project = (int)(plan - district->plan->projects.at);
        if (plan->site == place && is_finished(district, project) &&
            district->projects[project].damage == 0 && rules->works.sabotage_days > 0) {
            district->projects[project].damage = rules->works.sabotage_days;
            campaign_react_by(district, plan->points, "the %s is damaged", plan->name);
            return;
        }
    }
    district->tracks->sabotaged =
        min_int(district->tracks->sabotaged + rules->works.sabotage_days, MOST_POINTS);
}

// An attack on a mayor who is dead, or on soldiers who are not there, falls on the police.
static void attack(District *district, int settlement, int chosen) {
    const Values *rules = district->rules;
    const Settlement *where = &district->plan->settlements.at[settlement];
    const char *name = place_name(district, where->site);
    Dice *dice = dice_of(district, UMPIRE);
    Victim victim = (Victim)(chosen != NONE ? chosen : dice_die(dice, "the target", VICTIMS) - 1);
    int unit = unit_at(district, where->site);
    Mayor *mayor = &district->mayors[settlement];
    if (!campaign_reaches(dice, "the attack", D(6), &rules->incidents.kill, "it kills",
                          "it fails")) {
        return;
    }
    if (victim == THE_MAYOR && !mayor->killed) {
        mayor->killed = true;
        campaign_react_by(district, rules->reaction.mayor, "%s of %s is killed",
                          mayor->elected ? "the elected mayor" : where->mayor, name);
        campaign_react_by(district, mayor->elected ? -rules->reaction.election : 0,
                          "the election in %s has come to nothing", name);
    } else if (victim == THE_ARMY && unit != NONE) {
        campaign_hit_someone(district, unit, NULL);
    } else if (victim == CIVILIANS) {
        int killed = max_int(0, dice_sum(dice, "civilians", rules->incidents.civilians));
        campaign_react_by(district, killed * rules->reaction.killed, "%d %s killed in %s", killed,
                          plural(killed, "civilian is", "civilians are"), name);
    } else {
        campaign_react_by(district, rules->reaction.killed, "a policeman is killed in %s", name);
    }
}

static Band band_behind(District *district, Act act) {
    const struct Incidents *incidents = &district->rules->incidents;
    Dice *dice = campaign_guerrilla_dice(district, UMPIRE);
    if (act == CELL_ATTACK) {
        Restraint restraint =
            campaign_restraint(district, &district->rules->alertness.limits.small_by_day);
        restraint.no_traps = true;
        return campaign_band_of_row(
            district->rules, dice,
            dice_sum(dice, "row of the guerrilla table", incidents->cell_row), &restraint);
    }
    int men = act == ACT_SNIPER
                  ? 1
                  : dice_sum(dice, "guerrillas",
                             act == ROAD_AMBUSH ? incidents->road_ambush : incidents->raiders);
    return (Band){.men = men, .quality = AVERAGE};
}

static Band band_sent(District *district, Incident incident) {
    Band band = band_behind(district, (Act)incident.act);
    band.quality = incident.quality != NONE ? (Quality)incident.quality : band.quality;
    return band;
}

static bool is_intercepted(District *district, int place, bool was_foretold) {
    InterceptInput input = {district->tracks->reaction, 0, theme_of(district, place) == THEME_TOWN};
    bool is_policed = false;
    for (int i = 0; i < district->setting->units; i++) {
        is_policed |= polices(district, i, place);
        input.points += polices(district, i, place) ? campaign_patrol_points(district, i) : 0;
    }
    return is_policed &&
           (was_foretold ||
            campaign_intercept(district->rules, dice_of(district, UMPIRE), &input).yes);
}

static GameKind game_of(Act act) {
    return (GameKind)(CELL_ATTACK_GAME + act - CELL_ATTACK);
}

void campaign_lose_incident(District *district, const Contact *contact) {
    const Values *rules = district->rules;
    const char *name = place_name(district, contact->place);
    if (contact->game == RIOT_GAME) {
        campaign_react_by(district, rules->incidents.riot_lost, "a riot gets out of hand in %s",
                          name);
    } else if (contact->game == SABOTAGE_GAME) {
        sabotage(district, contact->place);
    } else if (contact->game == ROAD_AMBUSH_GAME) {
        campaign_react_by(district, rules->reaction.sabotage, "a road attack near %s", name);
    } else {
        attack(district, campaign_settlement_at(district->plan, contact->place), contact->victim);
    }
}

// [R] Soldiers who are there must disperse it. The crowd is not the guerrillas' to command.
static void riot(District *district, Contact contact) {
    const struct Incidents *incidents = &district->rules->incidents;
    int people =
        district->plan->settlements.at[campaign_settlement_at(district->plan, contact.place)]
            .people;
    int thrown =
        dice_sum(dice_of(district, UMPIRE), "rioters for each 1,000 people", incidents->rioters);
    int rioters = (int)((int64_t)clamp_int(thrown, 1, 1000) * people / 1000);
    contact.cause = BY_RIOT;
    contact.stance = district->commander->is_seated ? STANDS : UNASKED;
    contact.band.men =
        clamp_int(rioters / incidents->rioters_to_a_figure, FEWEST_RIOTERS, MOST_RIOTERS);
    TELL(district->play, "incident", NONE, "Some %d people gather%s.",
         max_int(rioters, FEWEST_RIOTERS), contact.unit == NONE ? ", and in time go home" : "");
    campaign_start_fight(district, contact);
}

void campaign_bring_incident(District *district, Incident incident) {
    static const char *const deeds[ACTS] = {
        "There is a minor crime", "A patrol is stoned", "A cell attacks",
        "Saboteurs are at work",  "A road is ambushed", "A grenade is thrown",
        "A sniper fires",         "A bomb is planted",  "There is a riot"};
    Act act = (Act)incident.act;
    TELL(district->play, "incident", NONE, "%s in %s.", deeds[act],
         place_name(district, incident.place));
    trigger_events(district->play, TRIGGER_INCIDENT, GUERRILLAS, incident.place);
    if (act <= STONING) {
        return;
    }
    Contact contact = {BY_INTERCEPTION, unit_at(district, incident.place), incident.place,
                       .game = game_of(act), .victim = incident.victim};
    if (act == RIOT) {
        riot(district, contact);
        return;
    }
    district->clock->eventful = true;
    if (is_intercepted(district, incident.place, incident.was_foretold)) {
        contact.band = band_sent(district, incident);
        campaign_start_fight(district, contact);
        return;
    }
    if (contact.unit != NONE && district->plan->options.small_games) {
        contact.cause = BY_PURSUIT;
        contact.band = band_sent(district, incident);
    }
    if (!campaign_start_fight(district, contact)) {
        campaign_lose_incident(district, &contact);
    }
}

void campaign_throw_for_incident(District *district) {
    if (campaign_unrest(district->rules, district->dice, &(Count){district->tracks->alertness})
            .yes) {
        campaign_plan_incident(district, NONE);
    }
}

void campaign_bring_foretold_incident(District *district) {
    Tracks *tracks = district->tracks;
    if (tracks->foretold_day != NONE && tracks->foretold_day <= today(district)) {
        int place = tracks->foretold_place;
        tracks->foretold_day = tracks->foretold_place = NONE;
        if (!has_reached(district, district->rules->alertness.limits.all_in_bases)) {
            campaign_plan_incident(district, place);
        }
    }
}
