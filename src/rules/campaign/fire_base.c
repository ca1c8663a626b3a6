// The fire base game: a night of half-hour turns, whose assaults and sappers are fought on the map.
#include "rules/campaign/district.h"

// Turns for which something seen leaves the garrison uneasy.
enum { UNEASY_FOR = 4 };

static int strongest_at(const District *district, int place) {
    Garrison garrison = campaign_garrison(district, place);
    int best = NONE;
    EACH (unit, garrison) {
        best = best == NONE || campaign_count_men(district, *unit, FIT) >
                                   campaign_count_men(district, best, FIT)
                   ? *unit
                   : best;
    }
    return best;
}

// Tells of something that the garrison notices.
#define ALARM(district, ...) \
    ((district)->vigil->alarm = UNEASY_FOR, TELL((district)->play, "firebase", NONE, __VA_ARGS__))

static void blow_up(District *district, int place, const char *by) {
    int hits = dice_sum(dice_of(district, UMPIRE), "casualties",
                        district->rules->firebase.sapper_casualties);
    campaign_hit_garrison(district, place, hits, by);
}

int campaign_watch_handicap(const District *district) {
    int unit = strongest_at(district, district->vigil->place);
    return unit == NONE ? 0 : campaign_handicap(district, unit).firing;
}

Contact campaign_night_alarm(const District *district, Alert alert) {
    int place = district->vigil->place;
    return (Contact){BY_NIGHT_ASSAULT, strongest_at(district, place), place, .game = ASSAULT_GAME,
                     .alert = alert};
}

bool campaign_show_garrison(const Play *play, Engagement *engagement) {
    District district = district_of(play);
    const Vigil *vigil = district.vigil;
    if (vigil->place == NONE || play->state->over ||
        strongest_at(&district, vigil->place) == NONE) {
        return false;
    }
    Contact alarm = campaign_night_alarm(&district, vigil->alert);
    alarm.band.men = 1;
    campaign_describe_battle(&district, &alarm, engagement);
    engagement->is_quiet = true;
    return true;
}

void campaign_lose_fire_base(District *district, const Contact *contact) {
    const char *name = place_name(district, contact->place);
    if (contact->cause == BY_SAPPERS) {
        TELL(district->play, "firebase", NONE, "The sappers' charges go off in %s.", name);
        blow_up(district, contact->place, "a sapper's charge");
        return;
    }
    bool is_base = theme_of(district, contact->place) == THEME_BASE;
    campaign_react_by(district, is_base ? district->rules->reaction.captured : 0, "%s is overrun",
                      name);
    *district->vigil = (Vigil){NONE};
}

// [R] Once one is seen, all who are still out are fought on the map. Those who have done a task
// are through the wire.
static void fight_sappers(District *district, int outside, int inside) {
    Contact contact = campaign_night_alarm(district, district->vigil->alert);
    contact.cause = BY_SAPPERS;
    contact.game = SAPPERS_GAME;
    contact.band = (Band){.kind = REGULAR, .men = outside + inside, .quality = AVERAGE};
    contact.inside = inside;
    ALARM(district, "Sappers are seen %s the wire.", inside > 0 ? "inside" : "at");
    campaign_start_fight(district, contact);
}

static void move_sappers(District *district) {
    int *sappers = district->vigil->sappers;
    Watch watch = {district->vigil->alert, campaign_watch_handicap(district)};
    bool is_seen = false;
    for (int task = SAPPER_TASKS - 1; task >= 0; task--) {
        for (int left = sappers[task]; left > 0; left--) {
            Creep creep =
                (Creep)campaign_sapper(district->rules, campaign_secret_dice(district), &watch)
                    .count;
            is_seen |= creep == SAPPER_SEEN;
            sappers[task] -= creep == SAPPER_SUCCEEDS;
            if (creep == SAPPER_SUCCEEDS && task + 1 < SAPPER_TASKS) {
                sappers[task + 1] = min_int(sappers[task + 1] + 1, MOST_FIGURES);
            } else if (creep == SAPPER_SUCCEEDS) {
                ALARM(district, "A sapper gets in.");
                blow_up(district, district->vigil->place, "a sapper's charge");
            }
        }
    }
    if (is_seen) {
        fight_sappers(district, sappers[0], sappers[1] + sappers[2]);
        sappers[0] = sappers[1] = sappers[2] = 0;
    }
}

// [R] Fire at the perimeter finds a sentry, and fire at a bunker finds one of those who sleep.
static void hit_at_post(District *district, bool is_sentry, const char *by) {
    Contact alarm = campaign_night_alarm(district, district->vigil->alert);
    Engagement garrison;
    campaign_muster(district, &alarm, &garrison);
    int awake = garrison.men.count - garrison.asleep;
    int exposed = is_sentry ? awake : garrison.asleep;
    if (exposed == 0) {
        TELL(district->play, "firebase", NONE, "Nobody is there.");
        return;
    }
    int picked = exposed > 1 ? dice_die(dice_of(district, UMPIRE), "who is hit", exposed) - 1 : 0;
    int piece = garrison.men.at[is_sentry ? picked : awake + picked].piece;
    campaign_hit_man(district, piece - district->setting->units, by);
}

static void raise_false_alarm(District *district) {
    Vigil *vigil = district->vigil;
    vigil->least_alert = (Alert)min_int((int)vigil->alert + 1, EXTREME);
    ALARM(district, "The garrison opens fire at nothing, and goes to %s.",
          word_aloud(campaign_alert_words[vigil->least_alert]).text);
}

void campaign_set_off_vehicle_bomb(District *district, int place) {
    ALARM(district, "A vehicle bomb goes off.");
    blow_up(district, place, "a vehicle bomb");
}

// A commander chooses between men and a bomb when he is asked whether to give battle.
static void assault(District *district) {
    const Values *rules = district->rules;
    int place = district->vigil->place;
    Dice *dice = dice_of(district, UMPIRE);
    if (!district->commander->is_seated &&
        campaign_reaches(dice, "the kind of assault", D(6), &rules->firebase.vehicle_bomb,
                         "a vehicle bomb", "on foot")) {
        campaign_set_off_vehicle_bomb(district, place);
        return;
    }
    ALARM(district, "%s is assaulted.", place_name(district, place));
    Restraint restraint = campaign_restraint(district, &rules->alertness.limits.small_at_night);
    restraint.no_traps = true;
    dice = campaign_guerrilla_dice(district, UMPIRE);
    Contact contact = campaign_night_alarm(district, district->vigil->alert);
    contact.band = campaign_band_of_row(
        rules, dice, dice_die(dice, "row of the guerrilla table", 10), &restraint);
    campaign_start_fight(district, contact);
}

static void suffer(District *district, BaseTurn turn) {
    const Values *rules = district->rules;
    if (turn.event == BASE_SNIPER && !has_reached(district, rules->alertness.limits.no_snipers)) {
        TELL(district->play, "firebase", NONE, "A sniper fires.");
        if (turn.sniper_hits > 0) {
            hit_at_post(district, true, "a sniper");
        }
    } else if (turn.event == MACHINE_GUN) {
        ALARM(district, "A machine gun rakes the perimeter.");
        if (campaign_reaches(dice_of(district, UMPIRE), "machine gun", D(6),
                             &rules->firebase.machine_gun, "a casualty", "no harm")) {
            hit_at_post(district, true, "a machine gun");
        }
    } else if (turn.event == AIMED_MORTAR) {
        ALARM(district, "A mortar ranges on a bunker.");
        for (int round = 0; round < rules->firebase.rounds; round++) {
            if (campaign_shell_hits(district)) {
                hit_at_post(district, false, "a shell");
            }
        }
    } else if (turn.event == MORTAR || turn.event == ROCKETS) {
        ALARM(district, "%s", turn.event == ROCKETS ? "Rockets come in." : "A mortar fires.");
        campaign_shell(district, district->vigil->place, rules->firebase.rounds);
    } else if (turn.event == FALSE_ALARM) {
        raise_false_alarm(district);
    } else if (turn.event == ASSAULT &&
               !has_reached(district, rules->alertness.limits.no_night_assaults)) {
        assault(district);
    }
}

static void stand_one_turn(District *district, Alert chosen) {
    const Values *rules = district->rules;
    Vigil *vigil = district->vigil;
    vigil->alert = (Alert)max_int((int)chosen, (int)vigil->least_alert);
    vigil->least_alert = NORMAL;
    vigil->alarm = max_int(0, vigil->alarm - 1);
    vigil->turns = max_int(0, vigil->turns - 1);
    Garrison garrison = campaign_garrison(district, vigil->place);
    bool jumps = false;
    EACH (unit, garrison) {
        jumps |= campaign_tired_row(rules, district->units[*unit].tiredness)->jumpy &&
                 campaign_reaches(dice_of(district, *unit), "jumpy", D(6), &rules->tiredness.jumpy,
                                  "a false alarm", "steady");
    }
    if (jumps) {
        raise_false_alarm(district);
    }
    move_sappers(district);
    campaign_tire_garrison(district, vigil->place, rules->firebase.tiredness[vigil->alert]);
    BaseTurn turn = campaign_base_turn(rules, campaign_secret_dice(district),
                                       &(BaseTurn){.active = vigil->active});
    vigil->active = turn.active;
    vigil->sappers[0] = min_int(vigil->sappers[0] + turn.sappers, MOST_FIGURES);
    if (campaign_garrison(district, vigil->place).count > 0) {
        suffer(district, turn);
    }
}

Verdict campaign_check_alert(Play *play, const Action *action) {
    District district = district_of(play);
    INSIST(play, district.vigil->place != NONE && district.clock->contacts.count == 0, IMPOSSIBLE,
           "that is for a fire base night, when no battle is waiting");
    return action->option == EXTREME ? REFUSE(play, AGAINST_THE_RULES, "'extreme' cannot be chosen")
                                     : ALLOWED;
}

void campaign_stand_alert(Play *play, const Action *action) {
    District district = district_of(play);
    Vigil *vigil = district.vigil;
    play->discovered = true;
    TELL(play, "firebase", NONE, "%s stands at %s.", place_name(&district, vigil->place),
         word_aloud(campaign_alert_words[max_int(action->option, (int)vigil->least_alert)]).text);
    do {
        stand_one_turn(&district, (Alert)action->option);
    } while (action->manner == true && vigil->alarm < UNEASY_FOR && vigil->turns > 0);
    if (vigil->turns == 0 || campaign_garrison(&district, vigil->place).count == 0) {
        TELL(play, "firebase", NONE, "Dawn comes to %s.", place_name(&district, vigil->place));
        *vigil = (Vigil){NONE};
    }
    campaign_carry_on(&district);
}
