// The state's fields, what must be true of it, and what the players do not know of it.
#include "rules/campaign/district.h"

const char *const campaign_rank_words[] = {"officer", "nco", "private", NULL};
const char *const campaign_order_words[] = {"rest",  "patrol", "police", "repair",   "build",
                                            "leave", "move",   "ambush", "election", NULL};
const char *const campaign_condition_words[] = {"not_sent", "fit",      "wounded",
                                                "killed",   "captured", NULL};
const char *const campaign_victim_words[] = {"mayor", "police", "army", "civilians", NULL};
static const char *const stance_words[] = {"unasked", "stands", "stands_in_person", NULL};
static const char *const readiness_words[] = {"not_yet", "day", "news", "month", NULL};
static const char *const stage_words[] = {"orders",   "activities", "incidents", "intelligence",
                                          "ambushes", "night",      "evening",   NULL};
static const char *const cause_words[] = {"patrol",  "ambush",  "interception", "night_assault",
                                          "pursuit", "sappers", "riot",         NULL};
static const char *const standing_words[] = {"yet_to_come", "serving", "relieved", NULL};
static const char *const training_words[] = {"ability", "fcr", NULL};

#define COUNT(Type, member) FIELD(Type, member, AS_INT(0, MOST_POINTS))
#define FLAG(Type, member) FIELD(Type, member, AS_BOOL)
#define DAY(Type, member) FIELD(Type, member, AS_INT(0, MOST_POINTS), .optional = true)
#define PLACE(Type, member, is_optional) \
    FIELD(Type, member, AS_NAME(SPACE_TERRAIN), .optional = (is_optional))
#define RATING(member) FIELD_CALLED(#member, Unit, ratings.member, AS_INT(0, MOST_RATING))

static const Field band_fields[] = {
    FIELD(Band, reason, AS_WORD(campaign_reason_words)),
    COUNT(Band, row),
    FIELD(Band, kind, AS_WORD(campaign_kind_words)),
    FIELD(Band, men, AS_INT(1, 500)),
    COUNT(Band, traps),
    FIELD(Band, quality, AS_WORD(campaign_quality_words)),
    FIELD(Band, heavy_weapons, AS_INT(0, MOST_HEAVY_WEAPONS)),
};
static const Field contact_fields[] = {
    FIELD(Contact, cause, AS_WORD(cause_words)),
    FIELD(Contact, unit, AS_NAME(SPACE_UNIT)),
    PLACE(Contact, place, false),
    SECTION(Contact, band, band_fields),
    FIELD(Contact, trapped, AS_INT(0, MOST_TRAPPED)),
    FIELD(Contact, traps_met, AS_INT(0, MOST_TRAPPED)),
    FIELD(Contact, stance, AS_WORD(stance_words)),
    ARRAY_FIELD(Contact, heavy_kinds, AS_WORD(heavy_kind_words)),
    FIELD(Contact, game, AS_WORD(campaign_game_words)),
    FIELD(Contact, victim, AS_WORD(campaign_victim_words), .optional = true),
    FIELD(Contact, alert, AS_WORD(campaign_alert_words)),
    FIELD(Contact, inside, AS_INT(0, 500)),
};
static const Field lead_fields[] = {FIELD(Lead, finding, AS_WORD(campaign_finding_words)),
                                    PLACE(Lead, place, false), COUNT(Lead, day)};
static const Field clock_fields[] = {
    FIELD(Clock, stage, AS_WORD(stage_words)),
    COUNT(Clock, cursor),
    DAY(Clock, until),
    FLAG(Clock, eventful),
    COUNT(Clock, battles),
    SHORT_LIST_FIELD(Clock, contacts, AS_RECORD(RECORD_OF(Contact, contact_fields))),
    SHORT_LIST_FIELD(Clock, leads, AS_RECORD(RECORD_OF(Lead, lead_fields))),
};
static const Field track_fields[] = {
    FIELD(Tracks, alertness, AS_DECIMAL(0, HIGHEST_TRACK *WHOLE)),
    FIELD(Tracks, reaction, AS_INT(-HIGHEST_TRACK, HIGHEST_TRACK)),
    COUNT(Tracks, peak),
    COUNT(Tracks, strength),
    COUNT(Tracks, guerrillas_lost),
    COUNT(Tracks, blocked),
    COUNT(Tracks, sabotaged),
    DAY(Tracks, last_election),
    DAY(Tracks, foretold_day),
    PLACE(Tracks, foretold_place, true),
};
static const Field plan_fields[] = {
    FIELD(Incident, act, AS_WORD(campaign_act_words), .optional = true),
    PLACE(Incident, place, true),
    FIELD(Incident, victim, AS_WORD(campaign_victim_words), .optional = true),
    FIELD(Incident, quality, AS_WORD(campaign_quality_words), .optional = true),
    FLAG(Incident, was_foretold),
};
static const Field commander_fields[] = {
    FLAG(Commander, is_seated),
    PLACE(Commander, last_struck, true),
    SECTION(Commander, plan, plan_fields),
    ARRAY_FIELD(Commander, back_on, AS_INT(0, MOST_POINTS)),
};
static const Field vigil_fields[] = {
    PLACE(Vigil, place, true),
    COUNT(Vigil, turns),
    FIELD(Vigil, alert, AS_WORD(campaign_alert_words)),
    FIELD(Vigil, least_alert, AS_WORD(campaign_alert_words)),
    COUNT(Vigil, alarm),
    FLAG(Vigil, active),
    ARRAY_FIELD(Vigil, sappers, AS_INT(0, MOST_FIGURES)),
};
static const Field unit_fields[] = {
    FIELD(Unit, standing, AS_WORD(standing_words)),
    FIELD(Unit, order, AS_WORD(campaign_order_words)),
    PLACE(Unit, place, false),
    PLACE(Unit, target, true),
    FIELD(Unit, project, AS_NAME(SPACE_PROJECT), .optional = true),
    COUNT(Unit, days),
    FLAG(Unit, on_duty),
    FIELD(Unit, tiredness, AS_DECIMAL(0, HIGHEST_TRACK *WHOLE)),
    FIELD(Unit, lost_motivation, AS_INT(-1000, 0)),
    RATING(ability),
    RATING(fcr),
    RATING(leadership),
    FIELD(Unit, trains, AS_WORD(training_words)),
    FIELD(Unit, vehicle, AS_WORD(campaign_vehicle_words)),
    COUNT(Unit, months),
    FIELD(Unit, ready, AS_WORD(readiness_words)),
};
static const Field man_fields[] = {
    FIELD(Man, condition, AS_WORD(campaign_condition_words)),
    FIELD(Man, unit, AS_NAME(SPACE_UNIT), .optional = true),
    FIELD(Man, rank, AS_WORD(campaign_rank_words)),
    COUNT(Man, back),
    FIELD(Man, body, AS_INT(1, MOST_BODY), .optional = true),
    COUNT(Man, battles),
    COUNT(Man, victories),
    COUNT(Man, wounds),
};
static const Field mayor_fields[] = {FLAG(Mayor, killed), FLAG(Mayor, elected)};
static const Field project_fields[] = {COUNT(Project, work), COUNT(Project, damage)};

void campaign_add_state(Game *game, Setting *setting) {
    static const Record clock = RECORD(Clock, clock_fields), tracks = RECORD(Tracks, track_fields),
                        vigil = RECORD(Vigil, vigil_fields), unit = RECORD(Unit, unit_fields),
                        man = RECORD(Man, man_fields), mayor = RECORD(Mayor, mayor_fields),
                        project = RECORD(Project, project_fields),
                        commander = RECORD(Commander, commander_fields);
    const DistrictPlan *plan = (const DistrictPlan *)game->scenario;
    setting->clock_at = game_add_part(game, "clock", &clock, 1);
    setting->tracks_at = game_add_part(game, "tracks", &tracks, 1);
    setting->vigil_at = game_add_part(game, "firebase", &vigil, 1);
    setting->units_at = game_add_part_of(game, "units", &unit, setting->units, 0);
    setting->men_at = game_add_part_of(game, "men", &man, setting->men, setting->units);
    setting->mayors_at = game_add_part(game, "mayors", &mayor, plan->settlements.count);
    setting->projects_at = game_add_part(game, "projects", &project, plan->projects.count);
    setting->commander_at = game_add_part(game, "commander", &commander, 1);
}

static bool order_is_whole(const District *district, const Unit *unit) {
    bool is_settlement = campaign_settlement_at(district->plan, unit->target) != NONE;
    switch (unit->order) {
    case POLICE:
    case ELECTION:
        return is_settlement;
    case BUILD:
        return is_settlement && unit->project != NONE;
    default:
        return unit->target != NONE || (unit->order != PATROL && unit->order != MOVE);
    }
}

const char *campaign_validate(const Play *play) {
    District district = district_of(play);
    const Tracks *tracks = district.tracks;
    int sizes[MOST_UNITS] = {0};
    for (int i = 0; i < district.setting->men; i++) {
        const Man *man = &district.men[i];
        if ((man->unit == NONE) != (man->condition == NOT_SENT)) {
            return "a man who has been sent needs a unit, and no other has one";
        }
        if (man->unit != NONE && man->condition <= WOUNDED && ++sizes[man->unit] > MOST_ENGAGED) {
            return "a unit has too many men";
        }
    }
    for (int i = 0; i < district.setting->units; i++) {
        if (!order_is_whole(&district, &district.units[i])) {
            return "a unit's order lacks its place or its project";
        }
    }
    if (tracks->foretold_day != NONE &&
        campaign_settlement_at(district.plan, tracks->foretold_place) == NONE) {
        return "an incident is foretold, but in no settlement";
    }
    if (play->state->over) {
        return NULL;
    }
    if (district.clock->contacts.count > 0 &&
        !campaign_is_active(&district, district.clock->contacts.at[0].unit)) {
        return "a battle is waiting for a unit that cannot fight";
    }
    EACH (contact, district.clock->contacts) {
        if (is_an_incident(contact) &&
            campaign_settlement_at(district.plan, contact->place) == NONE) {
            return "an incident is waiting to be played, but in no settlement";
        }
    }
    const Incident *plan = &district.commander->plan;
    if (plan->place != NONE && campaign_settlement_at(district.plan, plan->place) == NONE) {
        return "an incident is planned, but in no settlement";
    }
    if ((play->state->to_act == GUERRILLAS) != (campaign_decision(&district) != CHOOSE_NOTHING)) {
        return "the side to act is not the one that has something to decide";
    }
    bool is_waiting = play->state->to_act == GUERRILLAS || district.clock->stage == ORDERS ||
                      district.clock->contacts.count > 0 || district.vigil->place != NONE;
    return is_waiting && today(&district) >= 1 && today(&district) <= district.setting->days
               ? NULL
               : "the day is not at a place where it could stop";
}

// The security forces learn nothing of a band until it stands.
static void hide_commanders_secrets(District *district) {
    Commander *commander = district->commander;
    *commander = (Commander){commander->is_seated, commander->last_struck, NO_INCIDENT};
    EACH (contact, district->clock->contacts) {
        if (commander->is_seated && contact->stance == UNASKED) {
            *contact = (Contact){contact->cause, contact->unit, contact->place, {.men = 1}};
        }
        contact->victim = NONE;
    }
}

void campaign_redact(Play *play, int side) {
    District district = district_of(play);
    if (side == PLAYERS && !play->state->over) {
        hide_commanders_secrets(&district);
        district.tracks->strength = 0;
        district.vigil->active = false;
        for (int task = 0; task < SAPPER_TASKS; task++) {
            district.vigil->sappers[task] = 0;
        }
    }
}

void campaign_guess(Play *play, int side, Random *random) {
    District district = district_of(play);
    if (side == PLAYERS && !play->state->over) {
        Handful dice = district.plan->sides[GUERRILLAS].strength;
        district.tracks->strength =
            clamp_int(dice.plus + dice.count * random_between(random, 1, max_int(dice.sides, 1)), 0,
                      MOST_POINTS);
        district.vigil->active = district.vigil->alarm > 0;
        if (play->state->to_act == GUERRILLAS && district.clock->contacts.count == 0) {
            district.commander->plan.act = GRENADE;
        }
    }
}
