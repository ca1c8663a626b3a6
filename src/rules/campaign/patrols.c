// What a unit comes upon when it moves or patrols.
#include "rules/campaign/district.h"

// Tracks that lead only to more tracks go cold at last.
enum { LONGEST_TRAIL = 20 };

static void make_contact(District *district, int index, int place, bool on_tracks) {
    const struct Limits *limits = &district->rules->alertness.limits;
    Restraint restraint =
        campaign_restraint(district, on_tracks ? &limits->small_on_tracks : &limits->small_by_day);
    Band band =
        campaign_contact(district->rules, campaign_guerrilla_dice(district, index), &restraint);
    if (band.reason < AREA_HQ && campaign_stays_in_base(district)) {
        TELL(district->play, "patrol", index, "%s finds that the guerrillas have gone.",
             unit_name(district, index));
        return;
    }
    if (band.reason >= TAX_COLLECTOR) {
        campaign_alert_by(district, district->rules->alertness.found, "%s has found %s",
                          unit_name(district, index),
                          band.reason == TAX_COLLECTOR ? "a tax collector" : "a base");
    }
    campaign_start_fight(district, (Contact){BY_PATROL, index, place, band});
}

static void find_cache(District *district, int index, int place, int guards) {
    if (guards > 0 && district->plan->options.small_games) {
        campaign_start_fight(
            district,
            (Contact){BY_PATROL, index, place, {WEAPONS_CACHE, .men = guards, .quality = AVERAGE}});
    } else {
        district->clock->eventful = true;
        campaign_alert_by(district, district->rules->alertness.found,
                          "%s has found an arms cache%s", unit_name(district, index),
                          guards > 0 ? ", whose guards slip away" : "");
    }
}

static void meet(District *district, int index, int place, PatrolResult result, bool on_tracks) {
    const struct Limits *limits = &district->rules->alertness.limits;
    const char *name = unit_name(district, index);
    if (result.event == ROUTE_BLOCKED) {
        district->tracks->blocked =
            min_int(district->tracks->blocked + district->rules->works.blocked_days,
                    district->setting->countryside.count);
        TELL(district->play, "patrol", index, "%s finds a route blocked in %s.", name,
             place_name(district, place));
    } else if (result.event == BOOBY_TRAP && !result.discovered &&
               !has_reached(district, limits->no_traps)) {
        campaign_hit_someone(district, index, "a booby trap");
    } else if (result.event == PATROL_SNIPER && !has_reached(district, limits->no_snipers)) {
        if (result.sniper_hits > 0) {
            campaign_hit_someone(district, index, "a sniper");
        }
        campaign_offer_pursuit(district, index, place, 1);
    } else if (result.event == ARMS_CACHE && result.discovered) {
        find_cache(district, index, place, result.guards);
    } else if (result.event == PATROL_CONTACT) {
        make_contact(district, index, place, on_tracks);
        campaign_tire(district, index, result.tiredness);
    }
}

void campaign_send_patrol(District *district, int index, int place) {
    const Unit *unit = &district->units[index];
    PatrolInput input = {unit->ratings.fcr, unit->vehicle != ON_FOOT};
    for (int leg = 0; leg < LONGEST_TRAIL; leg++) {
        PatrolResult result = campaign_patrol(district->rules, dice_of(district, index), &input);
        if (result.event != TRACKS || !result.discovered) {
            meet(district, index, place, result, leg > 0);
            return;
        }
    }
}
