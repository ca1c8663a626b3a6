// A contact: describing its battle, and taking back the result. Nothing here knows how one is
// fought.
#include "game/table_source.h"
#include "rules/campaign/district.h"

#include <stdio.h>
#include <string.h>

enum { WELL_LED = 3 };

static const char *const band_kinds[] = {"local", "regular", "main force"};

Restraint campaign_restraint(const District *district, const int *small_from) {
    const struct Limits *limits = &district->rules->alertness.limits;
    return (Restraint){has_reached(district, *small_from),
                       has_reached(district, limits->no_main_force),
                       has_reached(district, limits->no_traps)};
}

bool campaign_stays_in_base(District *district) {
    const struct Limits *limits = &district->rules->alertness.limits;
    return has_reached(district, limits->all_in_bases) ||
           (has_reached(district, limits->half_in_bases) &&
            dice_test(dice_of(district, UMPIRE), "they stay in their base", 50));
}

const SmallGame *campaign_small_game(const District *district, const Contact *contact) {
    return contact->game == PATROL_GAME
               ? NULL
               : &district->rules->small_games[contact->game - ASSAULT_GAME];
}

static const char *objective_of(const District *district, const Contact *contact) {
    static const char *const by_cause[] = {
        NULL, "ambush site", "crossroads", "command post", "hiding place", "wire", "square"};
    static const char *const by_reason[REASONS] = {
        "trail junction",    "food cache",  "weapons cache", "tax collector's post",
        "area headquarters", "supply base", "rest camp",     "main force base"};
    const SmallGame *game = campaign_small_game(district, contact);
    return game                          ? game->objective
           : contact->cause == BY_PATROL ? by_reason[contact->band.reason]
                                         : by_cause[contact->cause];
}

static const char *deed_of(const Contact *contact) {
    static const char *const deeds[] = {"meets",    "ambushes",  "intercepts", "is assaulted by",
                                        "may hunt", "must stop", "faces"};
    return contact->cause == BY_PURSUIT && is_an_incident(contact) ? "may try to stop"
                                                                   : deeds[contact->cause];
}

static void word_band(const Contact *contact, Text *out) {
    const Band *band = &contact->band;
    if (contact->game == RIOT_GAME) {
        text_add(out, "a riot (%d %s)", band->men, plural(band->men, "figure", "figures"));
    } else {
        text_add(out, "%d %s %s %s", band->men, campaign_quality_words[band->quality],
                 band_kinds[band->kind], plural(band->men, "guerrilla", "guerrillas"));
    }
}

static void word_small_game(const District *district, const Contact *contact, Text *out) {
    Engagement engagement;
    campaign_muster(district, contact, &engagement);
    int men = engagement.men.count;
    if (is_at_fire_base(contact)) {
        text_add(out, " Of %d %s, %d %s on watch.", men, plural(men, "defender", "defenders"),
                 men - engagement.asleep, plural(men - engagement.asleep, "is", "are"));
    } else {
        text_add(out, " It has %d %s at hand.", men, plural(men, "man", "men"));
    }
    text_add(out, " %s", campaign_small_game(district, contact)->briefing);
}

void campaign_word_contact(const District *district, const Contact *contact, Text *out) {
    static const char *const weapons[HEAVY_KINDS] = {"a heavy machine gun", "an anti-aircraft gun",
                                                     "a mortar", "a light tank"};
    text_add(out, "%s %s ", unit_name(district, contact->unit), deed_of(contact));
    word_band(contact, out);
    text_add(out, " at the %s, %s %s", objective_of(district, contact),
             contact->cause == BY_AMBUSH ? "near" : "in", place_name(district, contact->place));
    for (int i = 0; i < contact->band.heavy_weapons; i++) {
        text_add(out, "%s", i == 0 ? ", with " : "");
        text_list_joint(out, i, contact->band.heavy_weapons, "and");
        text_add(out, "%s", weapons[contact->heavy_kinds[i]]);
    }
    if (contact->inside > 0) {
        text_add(out, "; %d %s through the wire", contact->inside,
                 plural(contact->inside, "is", "are"));
    }
    if (contact->trapped > 0) {
        text_add(out, "; %d of the features %s trapped", contact->trapped,
                 plural(contact->trapped, "is", "are"));
    }
    text_add(out, ".");
    if (contact->game != PATROL_GAME) {
        word_small_game(district, contact, out);
    }
}

static void lay_traps(District *district, Contact *contact) {
    const struct Traps *traps = &district->rules->traps;
    Dice *dice = campaign_guerrilla_dice(district, UMPIRE);
    for (int feature = 0; feature < traps->features && contact->band.traps > 0; feature++) {
        const int *chance =
            &traps->met[campaign_trap_density(district->rules, dice, &(Count){contact->band.traps})
                            .count];
        if (*chance > 0 && dice_test_rule(dice, "a trap is in the way", chance)) {
            contact->trapped++;
            contact->traps_met += feature < traps->entered;
        }
    }
}

bool campaign_start_fight(District *district, Contact contact) {
    Clock *clock = district->clock;
    int miniatures = district->plan->options.miniatures;
    contact.band.men = min_int(contact.band.men, miniatures != NONE ? miniatures : 500);
    contact.band.heavy_weapons = min_int(contact.band.heavy_weapons, contact.band.men);
    contact.inside = min_int(contact.inside, contact.band.men);
    if (contact.band.men < 1 || contact.unit == NONE ||
        clock->contacts.count == COUNT_OF(clock->contacts.at) ||
        !campaign_is_active(district, contact.unit)) {
        return false;
    }
    for (int i = 0; i < contact.band.heavy_weapons; i++) {
        contact.heavy_kinds[i] = (HeavyKind)campaign_heavy_weapon(
                                     district->rules, campaign_guerrilla_dice(district, UMPIRE))
                                     .count;
    }
    lay_traps(district, &contact);
    clock->contacts.at[clock->contacts.count++] = contact;
    trigger_events(district->play, TRIGGER_CONTACT, PLAYERS, contact.place);
    return true;
}

void campaign_offer_pursuit(District *district, int unit, int place, int men) {
    if (district->plan->options.small_games) {
        campaign_start_fight(district,
                             (Contact){BY_PURSUIT, unit, place, {.men = men, .quality = AVERAGE}});
    }
}

// Describing

void campaign_describe_battle(const District *district, const Contact *contact,
                              Engagement *engagement) {
    const Values *rules = district->rules;
    const Play *play = district->play;
    const Band *band = &contact->band;
    const Ratings *ratings = &district->units[contact->unit].ratings;
    const SmallGame *game = campaign_small_game(district, contact);
    Theme ground = contact->cause == BY_NIGHT_ASSAULT || contact->cause == BY_SAPPERS ? THEME_BASE
                   : contact->cause == BY_AMBUSH                                      ? THEME_ROAD
                                                 : theme_of(district, contact->place);
    *engagement = (Engagement){
        .mapping = &rules->battles.at[max_int(district->plan->battles, 0)],
        .seed = random_seed_for(random_seed_for(play->dice.seed, UINT32_MAX),
                                (uint64_t)district->clock->battles),
        .ground = ground,
        .objective = objective_of(district, contact),
        .place = place_name(district, contact->place),
        .side_names = {play->game->sides[PLAYERS].name,
                       contact->game == RIOT_GAME ? "Rioters" : play->game->sides[GUERRILLAS].name},
        .unit = unit_name(district, contact->unit),
        .grade = ratings->ability + (ratings->leadership >= WELL_LED),
        .tiredness = campaign_handicap(district, contact->unit),
        .defends = game ? game->defends
                        : contact->cause == BY_AMBUSH || contact->cause == BY_NIGHT_ASSAULT,
        .guerrillas = band->men,
        .guerrilla_grade = (int)band->quality + (int)band->kind,
        .heavy_weapons = band->heavy_weapons,
        .guerrilla_quality = campaign_quality_words[band->quality],
        .guerrilla_kind = band_kinds[band->kind],
        .has_leader = band->men >= rules->contact.led_from,
        .is_led_in_person = contact->stance == STANDS_IN_PERSON,
        .traps = contact->trapped,
        .traps_met = contact->traps_met,
        .caches = contact->cause == BY_PATROL &&
                  (band->reason == FOOD_CACHE || band->reason == WEAPONS_CACHE),
        .civilians_near = (ground == THEME_TOWN || ground == THEME_VILLAGE) &&
                                  contact->game != RIOT_GAME && contact->game != ROAD_AMBUSH_GAME
                              ? rules->casualties.civilians_near
                              : 0,
        .civilian_in = rules->casualties.civilian_in,
        .killed_in = rules->casualties.killed_in,
        .traps_in_each = rules->traps.in_each,
        .small_game = game,
        .layout = game ? &rules->layouts.at[game->layout] : NULL,
        .inside = contact->inside,
    };
    memcpy(engagement->heavy_kinds, contact->heavy_kinds, sizeof contact->heavy_kinds);
    snprintf(engagement->title, sizeof engagement->title, "Day %d: the %s", today(district),
             engagement->objective);
    campaign_muster(district, contact, engagement);
}

bool campaign_engagement(const Play *play, Engagement *engagement) {
    District district = district_of(play);
    if (district.clock->contacts.count == 0 || play->state->to_act != PLAYERS) {
        return false;
    }
    campaign_describe_battle(&district, &district.clock->contacts.at[0], engagement);
    return true;
}

static const char *word_battle(const District *district, const Engagement *engagement) {
    Text words = {0};
    campaign_word_contact(district, &district->clock->contacts.at[0], &words);
    text_add(&words, " The men are ");
    EACH (man, engagement->men) {
        text_list_joint(&words, (int)(man - engagement->men.at), engagement->men.count, "and");
        text_add(&words, "%s", man->name);
    }
    text_add(&words, ". What was the result?");
    return text_finish(&words, district->play->log->arena);
}

// The program fights the battle, unless a person is there to report it.
static void ask_result(const District *district, const Engagement *engagement, bool is_reported,
                       Report *report) {
    static const Question fighting = {REPORT_QUESTION, &report_record};
    int men[MOST_ENGAGED];
    for (int i = 0; i < engagement->men.count; i++) {
        men[i] = engagement->men.at[i].piece;
    }
    const Question reporting = {REPORT_QUESTION, &report_record, .for_people = true,
                                .among = {engagement->men.count, men},
                                .check = campaign_check_report};
    Play *play = district->play;
    if (!play->table || (play_has_map(play) && !is_reported)) {
        play->game->fight(engagement, report);
    }
    if (play->table) {
        play->table->ask(play, is_reported ? &reporting : &fighting,
                         play->log ? word_battle(district, engagement) : NULL, report);
    }
}

// Taking back the result

// Returns how many there were. The umpire may have named a man of another unit.
static int strike_off(District *district, int unit, const Named *named, Condition condition) {
    int count = 0;
    EACH (piece, *named) {
        int man = *piece - district->setting->units;
        if (man >= 0 && district->men[man].condition == FIT) {
            campaign_fell(district, man, condition);
            count++;
        } else {
            TELL(district->play, "battle", NONE,
                 "%s was not fit and with %s, and is left as he is.",
                 piece_name(district->game, *piece), unit_name(district, unit));
        }
    }
    return count;
}

static void count_weapons(District *district, int count, Decimal each, const char *what) {
    campaign_alert_by(district, count * each, "%s %s %d %s%s", "the guerrillas",
                      each > 0 ? "lost" : "took", count, what, plural(count, "", "s"));
}

static const char *word_outcome(const Contact *contact, bool won) {
    if (contact->game == RIOT_GAME) {
        return won ? "disperses the crowd" : "fails to disperse the crowd in peace";
    }
    if (contact->game > ASSAULT_GAME) {
        return won ? "foils the attack" : "fails to stop them";
    }
    return won ? "holds the field" : "is driven off";
}

static void take_report(District *district, const Contact *contact, const Report *report) {
    const struct Alertness *alertness = &district->rules->alertness;
    const struct Reaction *reaction = &district->rules->reaction;
    Unit *unit = &district->units[contact->unit];
    TELL(district->play, "battle", contact->unit, "%s %s.", unit_name(district, contact->unit),
         word_outcome(contact, report->won));
    int killed = strike_off(district, contact->unit, &report->killed, KILLED);
    int taken = strike_off(district, contact->unit, &report->captured, CAPTURED) +
                min_int(killed, report->bodies_lost);
    strike_off(district, contact->unit, &report->wounded, WOUNDED);
    campaign_lose_guerrillas(district, report->guerrillas_killed, alertness->guerrilla, "killed");
    campaign_lose_guerrillas(district, report->leaders_killed, alertness->leader,
                             "in command killed");
    campaign_lose_guerrillas(district, report->prisoners, alertness->guerrilla, "captured");
    count_weapons(district, report->weapons, alertness->weapon, "weapon");
    count_weapons(district, report->heavy_weapons, alertness->heavy_weapon, "heavy weapon");
    campaign_alert_by(district, report->caches * alertness->found, "%d %s found", report->caches,
                      plural(report->caches, "cache", "caches"));
    count_weapons(district, report->weapons_lost, -alertness->weapon, "weapon");
    count_weapons(district, report->heavy_weapons_lost, -alertness->heavy_weapon, "heavy weapon");
    campaign_react_by(district, taken * reaction->soldier_taken, "%d %s in guerrilla hands", taken,
                      plural(taken, "soldier is", "soldiers are"));
    campaign_react_by(district, report->civilians * reaction->killed,
                      "%d %s killed in the fighting", report->civilians,
                      plural(report->civilians, "civilian is", "civilians are"));
    if (report->tank_lost && unit->vehicle == TANK) {
        unit->vehicle = ON_FOOT;
        campaign_react_by(district, reaction->captured, "a tank is captured");
    }
    if (!report->won && (contact->cause == BY_NIGHT_ASSAULT || contact->cause == BY_SAPPERS)) {
        campaign_lose_fire_base(district, contact);
    } else if (!report->won && is_an_incident(contact)) {
        campaign_lose_incident(district, contact);
    }
    campaign_question_prisoners(district, report->prisoners);
}

static void conclude(District *district, const Engagement *engagement, Report report) {
    Clock *clock = district->clock;
    Contact contact = clock->contacts.at[0];
    clock->battles = min_int(clock->battles + 1, MOST_POINTS);
    clock->eventful = district->play->discovered = true;
    report.caches = max_int(report.caches, report.won ? engagement->caches : 0);
    report.won &= contact.game != RIOT_GAME || report.civilians == 0;
    campaign_record_battle(district, engagement, report.won);
    take_report(district, &contact, &report);
}

Verdict campaign_try_report(Play *play, const Report *report) {
    District district = district_of(play);
    Engagement engagement;
    INSIST(play, campaign_engagement(play, &engagement), IMPOSSIBLE, "no battle is waiting");
    Verdict verdict = campaign_check_report(play, report);
    if (verdict != IMPOSSIBLE) {
        conclude(&district, &engagement, *report);
    }
    return verdict;
}

Verdict campaign_check_battle(Play *play, const Action *action) {
    const Clock *clock = district_of(play).clock;
    INSIST(play, clock->contacts.count > 0, IMPOSSIBLE, "no battle is waiting");
    INSIST(play, play->state->to_act == PLAYERS, IMPOSSIBLE, "the guerrillas must choose first");
    return action->verb != VERB_DECLINE || clock->contacts.at[0].cause == BY_PURSUIT
               ? ALLOWED
               : REFUSE(play, AGAINST_THE_RULES, "this battle must be fought");
}

static void drop_first_contact(Clock *clock) {
    memmove(clock->contacts.at, clock->contacts.at + 1,
            (size_t)--clock->contacts.count * sizeof(Contact));
}

// A unit may have lost its last fit man since it made contact.
bool campaign_is_battle_waiting(District *district) {
    Clock *clock = district->clock;
    while (clock->contacts.count > 0 && !campaign_is_active(district, clock->contacts.at[0].unit)) {
        drop_first_contact(clock);
    }
    return clock->contacts.count > 0;
}

void campaign_close_contact(District *district) {
    drop_first_contact(district->clock);
    campaign_carry_on(district);
}

void campaign_settle_battle(Play *play, const Action *action) {
    District district = district_of(play);
    Clock *clock = district.clock;
    Contact contact = clock->contacts.at[0];
    Engagement engagement;
    if (action->verb != VERB_DECLINE && campaign_engagement(play, &engagement)) {
        Report report;
        engagement.mapping = action->option != NONE ? &district.rules->battles.at[action->option]
                                                    : engagement.mapping;
        if (play->log) {
            Text words = {0};
            campaign_word_contact(&district, &contact, &words);
            TELL(play, "battle", contact.unit, "%s", text_finish(&words, play->log->arena));
        }
        ask_result(&district, &engagement, action->verb != VERB_FIGHT, &report);
        conclude(&district, &engagement, report);
    } else if (is_an_incident(&contact)) {
        campaign_lose_incident(&district, &contact);
    }
    campaign_close_contact(&district);
}
