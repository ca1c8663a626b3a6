// Infantry who lie hidden, fire at close range, and break off.
#include "rules/vietnam/script/outlook.h"

enum {
    KILLING_RANGE = 10 * INCH,
    SURE_SHOT = 30,
    FAIR_SHOT = 5,
    BREAK_OFF = 14 * INCH,
    APART = 3 * INCH
};

static bool decide_to_slip_to(Outlook *outlook, CoverSearch search, const char *why) {
    const Battle *battle = outlook->battle;
    int spot = cover_nearest(battle->setting->on_foot, &search, NULL);
    return spot != NONE && outlook_choose(outlook,
                                          action_toward(VERB_MOVE, outlook->unit,
                                                        spot_at(&battle->game->table, spot)->at),
                                          why);
}

static bool decide_to_break_off(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Unit *self = outlook->self;
    bool is_outmatched = outlook_enemies_near(outlook, outlook->at, BREAK_OFF) >
                         (self->lost > 0 ? 1 : 3) * self->fit;
    if (!self->spotted || self->work != NONE || outlook->nearest == NONE ||
        (has_cover(self) && !is_outmatched) ||
        (is_at_a_site(battle->play, outlook->side, outlook->at) && outlook->turns_left < 4)) {
        return false;
    }
    CoverSearch away = {
        outlook->at, BREAK_OFF,       has_cover(self) ? APART : 0,
        true,        has_cover(self), point_of(outlook->battle->play, outlook->nearest)};
    return decide_to_slip_to(outlook, away,
                             has_cover(self) ? "breaks off" : "gets back into cover");
}

static bool decide_to_spread_out(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    int parent = battle->profiles[outlook->unit].parent;
    if (outlook->gap < BREAK_OFF || outlook->self->work != NONE) {
        return false;
    }
    if (parent == outlook->unit) {
        return outlook_choose(outlook, action_of(VERB_SPLIT, parent), "is harder to find in cells");
    }
    return is_on_table(battle, parent) &&
           points_within(outlook->at, point_of(battle->play, parent), INCH / 2) &&
           decide_to_slip_to(outlook, (CoverSearch){outlook->at, 2 * APART, 2 * INCH},
                             "moves to a place of its own");
}

// At the end, someone must be at each objective. They set out in time to meet a late rush for it.
static bool decide_to_contest(Outlook *outlook) {
    enum { LAST_TURNS = 6, A_TURNS_MARCH = 4 * INCH };
    const Battle *battle = outlook->battle;
    if (outlook->turns_left > LAST_TURNS || outlook->self->work != NONE ||
        is_at_a_site(battle->play, outlook->side, outlook->at)) {
        return false;
    }
    SiteList sites = sites_for(battle->play, outlook->side);
    EACH (site, sites) {
        Length gap = feature_distance(feature_of(battle->game, *site), outlook->at) -
                     battle->rules->movement.reach;
        if (gap > 0 && gap <= (outlook->turns_left + 1) * A_TURNS_MARCH) {
            return outlook_choose(outlook, action_at_site(VERB_MOVE, outlook->unit, *site),
                                  "goes to contest the objective");
        }
    }
    return false;
}

bool outlook_decide_ambush(Outlook *outlook) {
    const Battle *battle = outlook->battle;
    const Unit *self = outlook->self;
    bool is_crew = vietnam_has_crewed_weapon(battle, outlook->unit);
    if (self->carried > 0 && outlook->gap > KILLING_RANGE / 2 &&
        outlook_choose(outlook, action_of(VERB_HIDE, outlook->unit),
                       "leaves nothing for the enemy to count")) {
        return true;
    }
    if (decide_to_contest(outlook) || (self->work == NONE && outlook_decide_to_assault(outlook)) ||
        decide_to_break_off(outlook)) {
        return true;
    }
    if (is_crew && outlook->nearest != NONE &&
        (!self->set_up || (outlook->target != NONE && outlook->line.arc != DEAD_AHEAD))) {
        int toward = outlook->target != NONE ? outlook->target : outlook->nearest;
        return outlook_choose(outlook, action_on(VERB_SETUP, outlook->unit, toward),
                              "brings its gun to bear");
    }
    bool has_nothing_to_hide = self->spotted || is_sniper(battle, outlook->unit);
    bool is_time = outlook->line.inches * INCH <= (is_crew ? 2 : 1) * KILLING_RANGE ||
                   outlook->turns_left == 0;
    if (((has_nothing_to_hide || is_time) &&
         outlook_decide_to_fire(outlook, self->spotted ? FAIR_SHOT : SURE_SHOT)) ||
        decide_to_spread_out(outlook)) {
        return true;
    }
    Action watch = action_on(VERB_WATCH, outlook->unit, outlook->nearest);
    watch.amount = self->spotted ? NONE : (is_crew || has_nothing_to_hide ? 2 : 1) * KILLING_RANGE;
    return outlook_choose(outlook, watch, "waits for the enemy to come close");
}
