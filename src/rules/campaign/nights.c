// Each perimeter's night, and the fire base game.
#include "rules/campaign/district.h"

// Turns for which something seen leaves the garrison uneasy.
enum { UNEASY_FOR = 4 };

bool campaign_sleeps_at(const District *district, int unit, int place) {
    return district->units[unit].place == place && district->units[unit].order != LEAVE &&
           campaign_is_active(district, unit);
}

typedef SHORT_LIST(int, MOST_UNITS) Garrison;

static Garrison garrison_of(const District *district, int place) {
    Garrison garrison;
    garrison.count = 0;
    for (int i = 0; i < district->setting->units; i++) {
        if (campaign_sleeps_at(district, i, place)) {
            garrison.at[garrison.count++] = i;
        }
    }
    return garrison;
}

static void hit_garrison(District *district, int place, int hits, const char *by) {
    for (int hit = 0; hit < hits; hit++) {
        Garrison garrison = garrison_of(district, place);
        if (garrison.count > 0) {
            int picked = garrison.count > 1
                             ? dice_die(dice_of(district, UMPIRE), "which unit", garrison.count)
                             : 1;
            campaign_hit_someone(district, garrison.at[picked - 1], by);
        }
    }
}

static void shell(District *district, int place, int shells) {
    TELL(district->play, "night", NONE, "%d %s on %s.", shells,
         plural(shells, "shell falls", "shells fall"), place_name(district, place));
    for (int i = 0; i < shells; i++) {
        hit_garrison(district, place,
                     campaign_reaches(dice_of(district, UMPIRE), "shell", D(10),
                                      &district->rules->night.shell, "a casualty", "no harm"),
                     "a shell");
    }
}

static void tire_garrison(District *district, int place, Decimal tiredness) {
    Garrison garrison = garrison_of(district, place);
    EACH (unit, garrison) {
        campaign_tire(district, *unit, tiredness);
    }
}

static int strongest_at(const District *district, int place) {
    Garrison garrison = garrison_of(district, place);
    int best = NONE;
    EACH (unit, garrison) {
        best = best == NONE || campaign_count_men(district, *unit, FIT) >
                                   campaign_count_men(district, best, FIT)
                   ? *unit
                   : best;
    }
    return best;
}

void campaign_pass_night(District *district, int place) {
    const Values *rules = district->rules;
    if (garrison_of(district, place).count == 0 ||
        has_reached(district, rules->alertness.limits.all_in_bases)) {
        return;
    }
    TELL(district->play, "working", NONE, "Night at %s.", place_name(district, place));
    NightResult night = campaign_night(rules, dice_of(district, UMPIRE));
    bool has_snipers = !has_reached(district, rules->alertness.limits.no_snipers);
    hit_garrison(district, place, has_snipers ? night.sniper_hits : 0, "a sniper");
    if (night.shells > 0) {
        shell(district, place, night.shells);
    }
    tire_garrison(district, place, night.tiredness);
    if ((night.event == FIREBASE || night.second_event == FIREBASE) &&
        garrison_of(district, place).count > 0) {
        int turns =
            dice_sum(dice_of(district, UMPIRE), "half hours until dawn", rules->firebase.turns);
        *district->vigil = (Vigil){turns > 0 ? place : NONE, max_int(turns, 0)};
        REPORT(district, "firebase", NONE, "There is movement round %s. It will be a long night.",
               place_name(district, place));
    }
}

// The fire base game

// Tells of something that the garrison notices.
#define ALARM(district, ...) \
    ((district)->vigil->alarm = UNEASY_FOR, TELL((district)->play, "firebase", NONE, __VA_ARGS__))

static void blow_up(District *district, const char *by) {
    hit_garrison(district, district->vigil->place,
                 dice_sum(dice_of(district, UMPIRE), "casualties",
                          district->rules->firebase.sapper_casualties),
                 by);
}

int campaign_watch_handicap(const District *district) {
    int unit = strongest_at(district, district->vigil->place);
    return unit == NONE ? 0 : campaign_handicap(district, unit).firing;
}

static void move_sappers(District *district) {
    const struct Alertness *alertness = &district->rules->alertness;
    Vigil *vigil = district->vigil;
    Watch watch = {vigil->alert, campaign_watch_handicap(district)};
    int seen = 0;
    for (int task = SAPPER_TASKS - 1; task >= 0; task--) {
        for (int left = vigil->sappers[task]; left > 0; left--) {
            Creep creep =
                (Creep)campaign_sapper(district->rules, campaign_secret_dice(district), &watch)
                    .count;
            vigil->sappers[task] -= creep != SAPPER_LIES_STILL;
            seen += creep == SAPPER_SEEN;
            if (creep == SAPPER_SUCCEEDS && task + 1 < SAPPER_TASKS) {
                vigil->sappers[task + 1] = min_int(vigil->sappers[task + 1] + 1, MOST_FIGURES);
            } else if (creep == SAPPER_SUCCEEDS) {
                ALARM(district, "A sapper gets in.");
                blow_up(district, "a sapper's charge");
            }
        }
    }
    if (seen > 0) {
        ALARM(district, "%d %s seen in the wire.", seen, plural(seen, "sapper is", "sappers are"));
        campaign_lose_guerrillas(district, seen, alertness->guerrilla, "killed in the wire");
    }
}

static void raise_false_alarm(District *district) {
    Vigil *vigil = district->vigil;
    vigil->least_alert = (Alert)min_int((int)vigil->alert + 1, EXTREME);
    ALARM(district, "The garrison opens fire at nothing, and goes to %s.",
          word_aloud(campaign_alert_words[vigil->least_alert]).text);
}

static void assault(District *district) {
    const Values *rules = district->rules;
    int place = district->vigil->place;
    Dice *dice = dice_of(district, UMPIRE);
    if (campaign_reaches(dice, "the kind of assault", D(6), &rules->firebase.vehicle_bomb,
                         "a vehicle bomb", "on foot")) {
        ALARM(district, "A vehicle bomb goes off.");
        blow_up(district, "a vehicle bomb");
        return;
    }
    ALARM(district, "%s is assaulted.", place_name(district, place));
    Restraint restraint = campaign_restraint(district, &rules->alertness.limits.small_at_night);
    restraint.no_traps = true;
    dice = campaign_guerrilla_dice(district, UMPIRE);
    Band band = campaign_band_of_row(rules, dice, dice_die(dice, "row of the guerrilla table", 10),
                                     &restraint);
    campaign_start_fight(district,
                         (Contact){BY_NIGHT_ASSAULT, strongest_at(district, place), place, band});
}

static void suffer(District *district, BaseTurn turn) {
    const Values *rules = district->rules;
    Vigil *vigil = district->vigil;
    if (turn.event == BASE_SNIPER && !has_reached(district, rules->alertness.limits.no_snipers)) {
        TELL(district->play, "firebase", NONE, "A sniper fires.");
        hit_garrison(district, vigil->place, turn.sniper_hits, "a sniper");
    } else if (turn.event == MACHINE_GUN) {
        ALARM(district, "A machine gun rakes the perimeter.");
        hit_garrison(district, vigil->place,
                     campaign_reaches(dice_of(district, UMPIRE), "machine gun", D(6),
                                      &rules->firebase.machine_gun, "a casualty", "no harm"),
                     "a machine gun");
    } else if (turn.event == MORTAR || turn.event == AIMED_MORTAR || turn.event == ROCKETS) {
        ALARM(district, "%s",
              turn.event == ROCKETS  ? "Rockets come in."
              : turn.event == MORTAR ? "A mortar fires."
                                     : "A mortar ranges on a bunker.");
        shell(district, vigil->place, rules->firebase.rounds);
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
    Garrison garrison = garrison_of(district, vigil->place);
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
    tire_garrison(district, vigil->place, rules->firebase.tiredness[vigil->alert]);
    BaseTurn turn = campaign_base_turn(rules, campaign_secret_dice(district),
                                       &(BaseTurn){.active = vigil->active});
    vigil->active = turn.active;
    vigil->sappers[0] = min_int(vigil->sappers[0] + turn.sappers, MOST_FIGURES);
    if (garrison_of(district, vigil->place).count > 0) {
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
    if (vigil->turns == 0 || garrison_of(&district, vigil->place).count == 0) {
        TELL(play, "firebase", NONE, "Dawn comes to %s.", place_name(&district, vigil->place));
        *vigil = (Vigil){NONE};
    }
    campaign_carry_on(&district);
}
