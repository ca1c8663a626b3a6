// Each perimeter's night.
#include "rules/campaign/district.h"

bool campaign_sleeps_at(const District *district, int unit, int place) {
    return district->units[unit].place == place && district->units[unit].order != LEAVE &&
           campaign_is_active(district, unit);
}

Garrison campaign_garrison(const District *district, int place) {
    Garrison garrison;
    garrison.count = 0;
    for (int i = 0; i < district->setting->units; i++) {
        if (campaign_sleeps_at(district, i, place)) {
            garrison.at[garrison.count++] = i;
        }
    }
    return garrison;
}

void campaign_hit_garrison(District *district, int place, int hits, const char *by) {
    for (int hit = 0; hit < hits; hit++) {
        Garrison garrison = campaign_garrison(district, place);
        if (garrison.count > 0) {
            int picked = garrison.count > 1
                             ? dice_die(dice_of(district, UMPIRE), "which unit", garrison.count)
                             : 1;
            campaign_hit_someone(district, garrison.at[picked - 1], by);
        }
    }
}

bool campaign_shell_hits(District *district) {
    return campaign_reaches(dice_of(district, UMPIRE), "shell", D(10),
                            &district->rules->night.shell, "a casualty", "no harm");
}

void campaign_shell(District *district, int place, int shells) {
    TELL(district->play, "night", NONE, "%d %s on %s.", shells,
         plural(shells, "shell falls", "shells fall"), place_name(district, place));
    for (int i = 0; i < shells; i++) {
        campaign_hit_garrison(district, place, campaign_shell_hits(district), "a shell");
    }
}

void campaign_tire_garrison(District *district, int place, Decimal tiredness) {
    Garrison garrison = campaign_garrison(district, place);
    EACH (unit, garrison) {
        campaign_tire(district, *unit, tiredness);
    }
}

void campaign_pass_night(District *district, int place) {
    const Values *rules = district->rules;
    if (campaign_garrison(district, place).count == 0 ||
        has_reached(district, rules->alertness.limits.all_in_bases)) {
        return;
    }
    TELL(district->play, "working", NONE, "Night at %s.", place_name(district, place));
    NightResult night = campaign_night(rules, dice_of(district, UMPIRE));
    bool has_snipers = !has_reached(district, rules->alertness.limits.no_snipers);
    campaign_hit_garrison(district, place, has_snipers ? night.sniper_hits : 0, "a sniper");
    if (night.shells > 0) {
        campaign_shell(district, place, night.shells);
    }
    campaign_tire_garrison(district, place, night.tiredness);
    if ((night.event == FIREBASE || night.second_event == FIREBASE) &&
        campaign_garrison(district, place).count > 0) {
        int turns =
            dice_sum(dice_of(district, UMPIRE), "half hours until dawn", rules->firebase.turns);
        *district->vigil = (Vigil){turns > 0 ? place : NONE, max_int(turns, 0)};
        REPORT(district, "firebase", NONE, "There is movement round %s. It will be a long night.",
               place_name(district, place));
    }
}
