// The choices put to a player, each with its cost or its chance.
#include "rules/sangin/script.h"

enum { PLACES_TO_SEARCH = 3, COVER_OFFERED = 12 * INCH };

bool sangin_is_allowed(const Skirmish *sk, Action action) {
    return offers_would_allow(sk->play, &action);
}

static bool is_new(const Skirmish *sk, const Offers *offers, Action action) {
    EACH (offer, *offers) {
        if (action_equal(&offer->action, &action)) {
            return false;
        }
    }
    return is_an_action(action) && sangin_is_allowed(sk, action);
}

#define OFFER_IF_ALLOWED(sk, offers, action, ...) \
    (is_new(sk, offers, action) ? OFFER(offers, action, __VA_ARGS__) : (void)0)

// Fighting

static const char *word_line(Offers *offers, Line line) {
    static const char *const covers[] = {"in the open", "in light cover", "in medium cover",
                                         "in heavy cover", "in a building"};
    if (line.storeys == 0) {
        return covers[line.cover];
    }
    return arena_format(offers->arena, "%s, %d %s", covers[line.cover],
                        max_int(line.storeys, -line.storeys), line.storeys > 0 ? "below" : "above");
}

static void offer_attack(const Skirmish *sk, Offers *offers, int arm, int target) {
    Action action = sangin_attack_action(sk, arm, target);
    const Weapon *weapon = weapon_of(sk, actor_of(sk), arm);
    if (!is_new(sk, offers, action)) {
        return;
    }
    if (!offers_want_odds(offers) || !play_has_map(sk->play)) {
        OFFER(offers, action, "Attack %s with the %s", name_of(sk, target),
              word_aloud(weapon->name).text);
        return;
    }
    Attack attack = sangin_attack_with(sk, arm);
    Line line = line_between(sk, actor_of(sk), target);
    ShotInput shot = sangin_shot_input(sk, &attack, target, line);
    int chance = clamp_int(sangin_shot_chance(sk->rules, UNHEARD, &shot), sk->rules->shoot.critical,
                           sk->rules->shoot.fumble - 1);
    OFFER(offers, action, "Attack %s with the %s (%s): %d%% to hit", name_of(sk, target),
          word_aloud(weapon->name).text, word_line(offers, line), chance);
    if (weapon->blast == NONE) {
        offers_add_odds(offers, &sangin_shot_procedure, &shot, "wound");
        offers_add_blast(offers, max_int(weapon->area, 0) / 2);
    } else {
        offers_add_odds(offers, &sangin_shot_procedure, &shot, "outcome");
        offers_add_blast(offers,
                         sk->rules->blasts.at[weapon->blast].zones[ZONE_OUTSIDE - 1].across / 2);
    }
}

static void offer_target(const Skirmish *sk, Offers *offers, int target) {
    Action action = action_on(VERB_SPOT, NONE, target);
    if (!has_spotted(sk, actor_of(sk), target)) {
        if (!play_has_map(sk->play)) {
            OFFER_IF_ALLOWED(sk, offers, action, "Spot %s", name_of(sk, target));
            return;
        }
        Line line = line_between(sk, actor_of(sk), target);
        SpotInput input = sangin_spot_input(sk, target, line);
        OFFER(offers, action, "Spot %s (%s)", name_of(sk, target), word_line(offers, line));
        offers_add_odds(offers, &sangin_spot_procedure, &input, "spotted");
        return;
    }
    for (int arm = 0; arm < character_of(sk, actor_of(sk))->weapons.count; arm++) {
        offer_attack(sk, offers, arm, target);
    }
    action.verb = VERB_CALL;
    for (action.option = 0; action.option < sk->setting->assets.count; action.option++) {
        OFFER_IF_ALLOWED(sk, offers, action, "Call %s onto %s (%d AP)",
                         sk->setting->assets.at[action.option].plan->name, name_of(sk, target),
                         sk->rules->costs.call);
    }
}

static void offer_look_at(const Skirmish *sk, Offers *offers, int feature) {
    Action look = action_of(VERB_LOOK, NONE);
    look.feature = feature;
    OFFER_IF_ALLOWED(sk, offers, look, "Search %s", feature_name(sk->game, feature));
}

static void offer_looks(const Skirmish *sk, Offers *offers, int side) {
    static const char *const edges[] = {"north", "east", "south", "west"};
    for (int i = 0; i < sk->clues[side].latest.count && i < PLACES_TO_SEARCH; i++) {
        offer_look_at(sk, offers, sk->clues[side].latest.at[i].feature);
    }
    for (int i = 0; i < sk->plan->common.objectives.count && i < PLACES_TO_SEARCH; i++) {
        offer_look_at(sk, offers, sk->plan->common.objectives.at[i].site);
    }
    Action look = action_of(VERB_LOOK, NONE);
    int edge = sk->game->sides[other_side(side)].edge;
    look.option = 2 * edge;
    OFFER(offers, look, "Search to the %s", edges[edge]);
}

// Casualties

static void offer_care(const Skirmish *sk, Offers *offers, int side) {
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        if (sk->figures[i].damage == 0) {
            continue;
        }
        Action home = action_on(VERB_DRAG, NONE, i);
        home.option = HEADING_HOME;
        OFFER_IF_ALLOWED(sk, offers, action_on(VERB_AID, NONE, i),
                         "Give %s first aid (%d AP): %d%%", name_of(sk, i),
                         sk->rules->costs.first_aid, skill_of(sk, actor_of(sk), SKILL_FIRST_AID));
        OFFER_IF_ALLOWED(sk, offers, home, "Drag %s toward home", name_of(sk, i));
        home.verb = VERB_CROSS;
        OFFER_IF_ALLOWED(sk, offers, home, "Take %s over the wall", name_of(sk, i));
        OFFER_IF_ALLOWED(sk, offers, action_on(VERB_DOWN, NONE, i), "Take %s down a storey",
                         name_of(sk, i));
    }
}

// Moving

static void offer_way(const Outlook *outlook, Offers *offers, Point to, const char *what,
                      const char *name) {
    static const char *const gaits[VERB_END + 1] = {[VERB_RUN] = "Run",
                                                    [VERB_WALK] = "Walk",
                                                    [VERB_CRAWL] = "Crawl",
                                                    [VERB_CROSS] = "Cross the wall"};
    if (to.x == NONE) {
        return;
    }
    Action step = outlook->self->stance == STANDING ? sangin_step_toward(outlook, to)
                                                    : action_toward(VERB_CRAWL, NONE, to);
    if (step.to.x != NONE) {
        OFFER_IF_ALLOWED(outlook->sk, offers, step, "%s %s%s (%s off)", gaits[step.verb], what,
                         name, spell_length(distance_between(outlook->here.at, to)).text);
    }
}

static void offer_moves(const Outlook *outlook, Offers *offers) {
    const Skirmish *sk = outlook->sk;
    const Table *table = &sk->game->table;
    int duty = sk->clock->go.duty;
    offer_way(outlook, offers, outlook->self->bound_for, "on to where he was going", "");
    if (duty != NONE) {
        offer_way(outlook, offers, point_of(sk->play, duty), "to ", name_of(sk, duty));
    }
    int here = map_landmark(sk->game, outlook->here.at);
    Point cover = sangin_find_cover(outlook, COVER_OFFERED);
    int there = cover.x != NONE ? map_landmark(sk->game, cover) : NONE;
    if (there != NONE && (there != here || sangin_is_in_the_open(outlook))) {
        offer_way(outlook, offers, cover, "to cover at ", feature_name(sk->game, there));
    }
    if (outlook->self->stance != STANDING) {
        return;
    }
    for (int i = 0; i < sk->plan->common.objectives.count && i < PLACES_TO_SEARCH; i++) {
        const Feature *site = feature_of(sk->game, sk->plan->common.objectives.at[i].site);
        offer_way(outlook, offers, table_clamp(table, site->centre), "toward ", site->name);
    }
    offer_way(outlook, offers, outlook->threat, "toward ",
              outlook->nearest != NONE || outlook->clue != NONE ? "the enemy" : "the enemy's edge");
}

static void offer_moves_without_map(const Skirmish *sk, Offers *offers) {
    static const char *const gaits[VERB_END + 1] = {"Run", "Walk", "Crawl"};
    for (int verb = VERB_RUN; verb <= VERB_CRAWL; verb++) {
        OFFER_IF_ALLOWED(sk, offers, action_of(verb, NONE), "%s up to %s", gaits[verb],
                         spell_length(sangin_stride(sk, actor_of(sk), (Pace)verb)).text);
    }
    OFFER_IF_ALLOWED(sk, offers, action_of(VERB_CROSS, NONE), "Cross a wall");
}

static void offer_the_rest(const Skirmish *sk, Offers *offers) {
    static const struct {
        int verb;
        const char *label;
    } plain[] = {
        {VERB_CLEAR, "Clear the stoppage"}, {VERB_STOP, "Stop running"},
        {VERB_UP, "Go up a storey"},        {VERB_DOWN, "Go down a storey"},
        {VERB_STAND, "Stand up"},           {VERB_KNEEL, "Kneel"},
        {VERB_PRONE, "Lie down"},           {VERB_END, "Do nothing more"},
    };
    if (wound_of(sk, actor_of(sk)) >= WOUND_SERIOUS) {
        Action home =
            action_of(sk->figures[actor_of(sk)].stance == STANDING ? VERB_RUN : VERB_CRAWL, NONE);
        home.option = HEADING_HOME;
        OFFER_IF_ALLOWED(sk, offers, home, "Make for home");
    }
    for (int i = 0; i < COUNT_OF(plain); i++) {
        OFFER_IF_ALLOWED(sk, offers, action_of(plain[i].verb, NONE), "%s", plain[i].label);
    }
}

static void offer_targets_without_map(const Skirmish *sk, Offers *offers, int side) {
    for (int enemy = first_of(sk, side); enemy < end_of(sk, side); enemy++) {
        if (sk->figures[enemy].shown && is_able(sk, enemy)) {
            offer_target(sk, offers, enemy);
        }
    }
}

static bool is_anyone_at_large(const Skirmish *sk, int side) {
    for (int i = first_of(sk, side); i < end_of(sk, side); i++) {
        if (is_able(sk, i) && !sk->figures[i].shown) {
            return true;
        }
    }
    return false;
}

void sangin_offer(const Play *play, Offers *offers) {
    Skirmish sk = skirmish_of(play);
    int side = play->state->to_act;
    Outlook outlook;
    bool has_map = play_has_map(play);
    if (has_map) {
        sangin_take_stock(&sk, &outlook);
        EACH (contact, outlook.contacts) {
            offer_target(&sk, offers, contact->figure);
        }
    } else {
        offer_targets_without_map(&sk, offers, other_side(side));
    }
    if (is_anyone_at_large(&sk, other_side(side))) {
        offer_looks(&sk, offers, side);
    }
    if (offers->count > 0) {
        OFFER_IF_ALLOWED(&sk, offers, action_of(VERB_FOCUS, NONE),
                         "Take extra care: %+d to the next spot or shot", sk.rules->focus.bonus);
    }
    offer_care(&sk, offers, side);
    if (has_map) {
        offer_moves(&outlook, offers);
    } else {
        offer_moves_without_map(&sk, offers);
    }
    offer_the_rest(&sk, offers);
}
