// The district in words and counters.
#include "rules/campaign/district.h"

void campaign_prompt(const Play *play) {
    District district = district_of(play);
    const Vigil *vigil = district.vigil;
    if (play->state->to_act == GUERRILLAS) {
        campaign_prompt_commander(&district);
    } else if (district.clock->contacts.count > 0) {
        campaign_word_contact(&district, &district.clock->contacts.at[0], play->words);
    } else if (vigil->place != NONE) {
        SAY(play, "A night at %s, with %d %s until dawn. How alert will it be%s%s?",
            place_name(&district, vigil->place), vigil->turns,
            plural(vigil->turns, "half hour", "half hours"),
            vigil->least_alert > NORMAL ? ", after a turn at " : "",
            vigil->least_alert > NORMAL ? word_aloud(campaign_alert_words[vigil->least_alert]).text
                                        : "");
    } else if (!campaign_word_awaited(&district, play->words)) {
        SAY(play, "Orders stand until you change them. Then advance.");
    }
}

// A unit is shown where its order sends it.
static int shown_at(const Unit *unit) {
    return unit->target != NONE ? unit->target : unit->place;
}

// Units in one place stand in a row beneath its name.
static Point map_point_of(const District *district, int index) {
    int place = shown_at(&district->units[index]);
    int along = 0;
    for (int i = 0; i < index; i++) {
        const Unit *other = &district->units[i];
        along += shown_at(other) == place && other->order != LEAVE && other->standing == SERVING;
    }
    const Table *table = &district->game->table;
    Point centre = table->features.at[place].centre;
    return table_clamp(table, (Point){centre.x + (along + 1) / 2 * (along % 2 ? 2 : -2) * INCH,
                                      centre.y + 2 * INCH});
}

static void describe_strength(const District *district, View *view, Counter *counter, int index) {
    const Unit *unit = &district->units[index];
    view_stat(view, counter, "fit", "%d", campaign_count_men(district, index, FIT));
    view_stat(view, counter, "tired", "%s", spell_decimal(unit->tiredness).text);
    view_stat(view, counter, "ratings", "A%d F%d L%d", unit->ratings.ability, unit->ratings.fcr,
              unit->ratings.leadership);
}

static void view_unit(const District *district, View *view, int index) {
    const Unit *unit = &district->units[index];
    const TiredRow *tired = campaign_tired_row(district->rules, unit->tiredness);
    Counter *counter = view_piece(view, district->play, index, "unit");
    counter->out = unit->standing == RELIEVED;
    if (unit->standing != SERVING) {
        view_mark(view, counter, counter->out ? "relieved of duty" : "yet to arrive");
        if (!counter->out) {
            describe_strength(district, view, counter, index);
        }
        return;
    }
    static const MiniatureKind miniatures[] = {[ON_FOOT] = MINIATURE_SQUAD,
                                               [TRUCK] = MINIATURE_TRUCK,
                                               [TANK] = MINIATURE_TANK,
                                               [HELICOPTER] = MINIATURE_HELICOPTER};
    counter->miniature = (Miniature){
        miniatures[unit->vehicle], ARMAMENT_RIFLE, HEADGEAR_HELMET,
        .signs = {[SIGN_SHAKEN] = tired->jumpy, [SIGN_WATCHING] = unit->order == AMBUSH}};
    counter->men = campaign_count_men(district, index, FIT);
    counter->ready = district->clock->stage == ORDERS && !view->header.over;
    counter->at = unit->order == LEAVE ? counter->at : map_point_of(district, index);
    view_stat(view, counter, "order", "%s%s%s", campaign_order_words[unit->order],
              unit->target != NONE ? " " : "",
              unit->order == BUILD   ? district->plan->projects.at[unit->project].name
              : unit->target != NONE ? place_name(district, unit->target)
                                     : "");
    describe_strength(district, view, counter, index);
    view_stat(view, counter, "at", "%s",
              unit->order == LEAVE ? "away" : place_name(district, unit->place));
    int wounded = campaign_count_men(district, index, WOUNDED);
    if (wounded > 0) {
        view_mark(view, counter, "%d wounded", wounded);
    }
    if (unit->vehicle != ON_FOOT) {
        view_mark(view, counter, "%s", campaign_vehicle_words[unit->vehicle]);
    }
    if (tired->jumpy || tired->for_good) {
        view_mark(view, counter, tired->jumpy ? "jumpy" : "lethargic");
    }
}

static void view_man(const District *district, View *view, int index) {
    const Man *man = &district->men[index];
    if (man->condition == NOT_SENT) {
        return;
    }
    Counter *counter = view_piece(view, district->play, piece_of_man(district, index), "man");
    counter->map_only = true;
    counter->out = man->condition > WOUNDED;
    view_stat(view, counter, "unit", "%s", unit_name(district, man->unit));
    view_stat(view, counter, "rank", "%s", campaign_rank_words[man->rank]);
    if (man->body != NONE) {
        view_stat(view, counter, "body", "%d", man->body);
    }
    if (man->battles > 0) {
        view_stat(view, counter, "battles", "%d, %d won", man->battles, man->victories);
    }
    if (man->wounds > 0) {
        view_stat(view, counter, "wounds", "%d", man->wounds);
    }
    if (man->condition == WOUNDED) {
        view_mark(view, counter, "wounded until day %d", man->back);
    } else if (man->condition != FIT) {
        view_mark(view, counter, "%s", campaign_condition_words[man->condition]);
    }
}

static void view_settlement(const District *district, View *view, int index) {
    const Settlement *settlement = &district->plan->settlements.at[index];
    const struct Incidents *incidents = &district->rules->incidents;
    const Mayor *mayor = &district->mayors[index];
    Counter *counter =
        view_marker(view, place_name(district, settlement->site), "", NONE, OFF_TABLE.at);
    counter->kind = "settlement";
    counter->map_only = false;
    int points = 0;
    for (int i = 0; i < district->setting->units; i++) {
        const Unit *unit = &district->units[i];
        points += (unit->order == POLICE || unit->order == ELECTION) &&
                          unit->target == settlement->site && unit->standing == SERVING
                      ? campaign_patrol_points(district, i)
                      : 0;
    }
    view_stat(view, counter, "people", "%d", settlement->people);
    view_stat(view, counter, "patrols", "%d of %d", points,
              theme_of(district, settlement->site) == THEME_TOWN ? incidents->town
                                                                 : incidents->village);
    view_stat(view, counter, "mayor", "%s",
              mayor->killed    ? "killed"
              : mayor->elected ? "elected"
                               : settlement->mayor);
    EACH (plan, district->plan->projects) {
        int project = (int)(plan - district->plan->projects.at);
        if (plan->site == settlement->site && is_finished(district, project)) {
            view_mark(view, counter, "%s %s", plan->name,
                      district->projects[project].damage > 0 ? "damaged" : "working");
        } else if (plan->site == settlement->site) {
            view_mark(view, counter, "%s %d/%d days", plan->name, district->projects[project].work,
                      plan->points * district->rules->works.days_per_point);
        }
    }
    EACH (lead, district->clock->leads) {
        if (lead->place == settlement->site) {
            view_mark(view, counter, "finding: %s",
                      word_key(&view->arena, campaign_finding_words[lead->finding]));
        }
    }
    if (district->tracks->foretold_place == settlement->site) {
        view_mark(view, counter, "incident foretold for day %d", district->tracks->foretold_day);
    }
}

void campaign_view(const Play *play, View *view) {
    District district = district_of(play);
    const Tracks *tracks = district.tracks;
    view_status(view, "Day", "%d of %d", today(&district), district.setting->days);
    view_status(view, "Alertness", "%s of %d", spell_decimal(tracks->alertness).text,
                district.rules->alertness.limits.pacified);
    view_status(
        view, "Reaction", "%d (%s)", tracks->reaction,
        word_key(&view->arena,
                 campaign_mood_words[campaign_mood_row(district.rules, tracks->reaction)->mood]));
    if (tracks->blocked + tracks->sabotaged > 0) {
        view_status(view, "To repair", "%d %s", tracks->blocked + tracks->sabotaged,
                    plural(tracks->blocked + tracks->sabotaged, "day", "days"));
    }
    if (tracks->strength > 0) {
        view_status(view, "Guerrillas", "%d", tracks->strength);
    }
    for (Quality quality = POOR; quality < QUALITIES; quality++) {
        int back_on = district.commander->back_on[quality];
        if (back_on > today(&district)) {
            view_status(view,
                        arena_format(&view->arena, "The %s band", campaign_quality_words[quality]),
                        "back on day %d", back_on);
        }
    }
    for (int i = 0; i < district.setting->units; i++) {
        view_unit(&district, view, i);
    }
    for (int i = 0; i < district.plan->settlements.count; i++) {
        view_settlement(&district, view, i);
    }
    for (int i = 0; i < district.setting->men; i++) {
        view_man(&district, view, i);
    }
}
