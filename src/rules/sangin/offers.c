// The choices put to a player, each with its cost or its chance.
#include "rules/sangin/script/outlook.h"

enum { PLACES_TO_SEARCH = 3, COVER_OFFERED = 12 * INCH };

bool sangin_is_allowed(const Battle *battle, Action action) {
    return offers_would_allow(battle->play, &action);
}

static bool is_new(const Battle *battle, const Offers *offers, Action action) {
    EACH (offer, *offers) {
        if (action_equal(&offer->action, &action)) {
            return false;
        }
    }
    return is_an_action(action) && sangin_is_allowed(battle, action);
}

#define OFFER_IF_ALLOWED(battle, offers, action, ...) \
    (is_new(battle, offers, action) ? OFFER(offers, action, __VA_ARGS__) : (void)0)

// Fighting

static const char *word_line(const Battle *battle, Offers *offers, int target, Line line) {
    static const char *const covers[] = {"in the open", "in light cover", "in medium cover",
                                         "in heavy cover", "in a building"};
    if (is_figure(battle, target) && is_riding(battle, target)) {
        return arena_format(offers->arena, "aboard %s",
                            name_of(battle, battle->figures[target].aboard));
    }
    if (line.storeys == 0) {
        return covers[line.cover];
    }
    return arena_format(offers->arena, "%s, %d %s", covers[line.cover],
                        max_int(line.storeys, -line.storeys), line.storeys > 0 ? "below" : "above");
}

static void offer_attack(const Battle *battle, Offers *offers, int arm, int target) {
    Action action = sangin_attack_action(battle, arm, target);
    const Weapon *weapon = weapon_of(battle, actor_of(battle), arm);
    if (!is_new(battle, offers, action)) {
        return;
    }
    if (!offers_want_odds(offers) || !play_has_map(battle->play)) {
        OFFER(offers, action, "Attack %s with the %s", name_of(battle, target),
              word_aloud(weapon->name).text);
        return;
    }
    Attack attack = sangin_attack_with(battle, arm);
    Line line = line_between(battle, actor_of(battle), target);
    ShotInput shot = sangin_shot_input(battle, &attack, target, line);
    OFFER(offers, action, "Attack %s with the %s (%s)", name_of(battle, target),
          word_aloud(weapon->name).text, word_line(battle, offers, target, line));
    if (shot.at_vehicle) {
        VehicleShot input = {shot, transport_of(battle, target)->plan->kind,
                             vehicle_of(battle, target)->damage};
        offers_add_odds(offers, &sangin_vehicle_procedure, &input, "state");
    } else if (weapon->blast == NONE) {
        AimedShot aimed = {shot, battle->figures[target].damage};
        offers_add_odds(offers, &sangin_aimed_procedure, &aimed, "wound");
    } else {
        offers_add_odds(offers, &sangin_shot_procedure, &shot, "outcome");
    }
}

// With no map nobody knows who is beside him, so it is offered only against men whom he has
// spotted.
static void offer_fight(const Battle *battle, Offers *offers, int target) {
    Action action = action_on(VERB_FIGHT, NONE, target);
    bool may_be_near = play_has_map(battle->play) ? are_within(battle->play, actor_of(battle),
                                                               target, battle->rules->reach.touch)
                                                  : has_spotted(battle, actor_of(battle), target);
    if (may_be_near && is_new(battle, offers, action)) {
        MeleeInput input = sangin_melee_input(battle, target);
        OFFER(offers, action, "Fight %s hand to hand (he strikes back at %d%%)",
              name_of(battle, target),
              clamp_int(sangin_melee_chance(battle->rules, UNHEARD, &input, DEFENDER),
                        battle->rules->shoot.critical, battle->rules->shoot.fumble - 1));
        offers_add_odds(offers, &sangin_melee_procedure, &input, "winner");
    }
}

static void offer_target(const Battle *battle, Offers *offers, int target) {
    Action action = action_on(VERB_SPOT, NONE, target);
    if (!has_spotted(battle, actor_of(battle), target)) {
        if (!play_has_map(battle->play)) {
            OFFER_IF_ALLOWED(battle, offers, action, "Spot %s", name_of(battle, target));
            return;
        }
        Line line = line_between(battle, actor_of(battle), target);
        SpotInput input = sangin_spot_input(battle, target, line);
        OFFER(offers, action, "Spot %s (%s)", name_of(battle, target),
              word_line(battle, offers, target, line));
        offers_add_odds(offers, &sangin_spot_procedure, &input, "spotted");
        return;
    }
    for (int arm = 0; arm < profile_of(battle, actor_of(battle))->weapons.count; arm++) {
        offer_attack(battle, offers, arm, target);
    }
    action.verb = VERB_CALL;
    for (action.option = 0; action.option < battle->setting->assets.count; action.option++) {
        OFFER_IF_ALLOWED(battle, offers, action, "Call %s onto %s (%d AP)",
                         battle->setting->assets.at[action.option].plan->name,
                         name_of(battle, target), battle->rules->costs.call);
    }
}

static void offer_look_at(const Battle *battle, Offers *offers, int feature) {
    Action look = action_of(VERB_LOOK, NONE);
    look.feature = feature;
    OFFER_IF_ALLOWED(battle, offers, look, "Search %s", feature_name(battle->game, feature));
}

static void offer_looks(const Battle *battle, Offers *offers, int side) {
    static const char *const edges[] = {"north", "east", "south", "west"};
    for (int i = 0; i < battle->clues[side].latest.count && i < PLACES_TO_SEARCH; i++) {
        offer_look_at(battle, offers, battle->clues[side].latest.at[i].feature);
    }
    SiteList sites = sites_for(battle->play, side);
    for (int i = 0; i < sites.count && i < PLACES_TO_SEARCH; i++) {
        offer_look_at(battle, offers, sites.at[i]);
    }
    Action look = action_of(VERB_LOOK, NONE);
    int edge = battle->game->sides[other_side(side)].edge;
    look.option = 2 * edge;
    OFFER(offers, look, "Search to the %s", edges[edge]);
}

// Vehicles and devices

// A weapon that could never get through a vehicle's armour is not offered against it.
static void offer_vehicle(const Battle *battle, Offers *offers, int vehicle) {
    int figure = actor_of(battle);
    const Profile *profile = profile_of(battle, figure);
    if (piece_side(battle->game, vehicle) != side_for(battle, figure)) {
        for (int arm = 0; arm < profile->weapons.count; arm++) {
            if (transport_of(battle, vehicle)->harms[profile->weapons.at[arm]] > 0) {
                offer_attack(battle, offers, arm, vehicle);
            }
        }
        return;
    }
    OFFER_IF_ALLOWED(battle, offers, action_on(VERB_BOARD, NONE, vehicle), "Board %s",
                     name_of(battle, vehicle));
    FOR_SPAN (friend, figures_of(battle, side_for(battle, figure))) {
        if (can_be_dragged(battle, friend)) {
            OFFER_IF_ALLOWED(battle, offers, lift_action(battle, friend, vehicle),
                             "Lift %s into %s", name_of(battle, friend), name_of(battle, vehicle));
        }
    }
}

static void offer_devices(const Battle *battle, Offers *offers, int side) {
    FOR_SPAN (device, battle->game->skirmish->traps) {
        Action disarm = action_on(VERB_DISARM, NONE, device);
        OFFER_IF_ALLOWED(battle, offers, action_on(VERB_DETONATE, NONE, device), "Set off %s",
                         name_of(battle, device));
        if (is_new(battle, offers, disarm)) {
            DisarmInput input = sangin_disarm_input(battle);
            OFFER(offers, disarm, "Disarm %s (%d AP)", name_of(battle, device),
                  battle->rules->costs.disarm);
            offers_add_odds(offers, &sangin_disarm_procedure, &input, "outcome");
        }
    }
    if (sangin_has_hidden_devices(battle, side)) {
        OFFER_IF_ALLOWED(battle, offers, action_of(VERB_SWEEP, NONE), "Sweep for devices within %s",
                         spell_length(battle->rules->devices.sweep).text);
    }
}

static void offer_drives(const Outlook *outlook, Offers *offers) {
    const Battle *battle = outlook->battle;
    SiteList sites = sites_for(battle->play, outlook->side);
    for (int i = 0; i < sites.count && i < PLACES_TO_SEARCH; i++) {
        int site = sites.at[i];
        OFFER_IF_ALLOWED(battle, offers, action_at_site(VERB_DRIVE, NONE, site), "Drive toward %s",
                         feature_name(battle->game, site));
    }
    OFFER_IF_ALLOWED(battle, offers, action_toward(VERB_DRIVE, NONE, outlook->threat),
                     "Drive toward the enemy");
    if (sangin_carries_casualty(battle, outlook->self->aboard)) {
        Action home = action_of(VERB_DRIVE, NONE);
        home.option = HEADING_HOME;
        OFFER_IF_ALLOWED(battle, offers, home, "Drive the wounded home");
    }
}

// Casualties

static void offer_care(const Battle *battle, Offers *offers, int side) {
    FOR_SPAN (i, figures_of(battle, side)) {
        if (battle->figures[i].damage == 0) {
            continue;
        }
        Action home = action_on(VERB_DRAG, NONE, i);
        home.option = HEADING_HOME;
        OFFER_IF_ALLOWED(battle, offers, action_on(VERB_AID, NONE, i),
                         "Give %s first aid (%d AP): %d%%", name_of(battle, i),
                         battle->rules->costs.first_aid,
                         skill_of(battle, actor_of(battle), SKILL_FIRST_AID));
        OFFER_IF_ALLOWED(battle, offers, home, "Drag %s toward home", name_of(battle, i));
        home.verb = VERB_CROSS;
        OFFER_IF_ALLOWED(battle, offers, home, "Take %s over the wall", name_of(battle, i));
        OFFER_IF_ALLOWED(battle, offers, action_on(VERB_DOWN, NONE, i), "Take %s down a storey",
                         name_of(battle, i));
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
        OFFER_IF_ALLOWED(outlook->battle, offers, step, "%s %s%s (%s off)", gaits[step.verb], what,
                         name, spell_length(distance_between(outlook->here.at, to)).text);
    }
}

static void offer_moves(const Outlook *outlook, Offers *offers) {
    const Battle *battle = outlook->battle;
    const Table *table = &battle->game->table;
    int duty = battle->clock->go.duty;
    offer_way(outlook, offers, outlook->self->bound_for, "on to where he was going", "");
    if (duty != NONE) {
        offer_way(outlook, offers, point_of(battle->play, duty), "to ", name_of(battle, duty));
    }
    EACH (contact, outlook->contacts) {
        if (sangin_points_to_charge(outlook, contact->figure) > 0) {
            OFFER_IF_ALLOWED(
                battle, offers, action_on(VERB_RUN, NONE, contact->figure), "Charge %s (%s off)",
                name_of(battle, contact->figure),
                spell_length(range_between(battle->play, outlook->me, contact->figure)).text);
        }
    }
    int here = map_landmark(battle->game, outlook->here.at);
    Point cover = sangin_find_cover(outlook, COVER_OFFERED);
    int there = cover.x != NONE ? map_landmark(battle->game, cover) : NONE;
    if (there != NONE && (there != here || sangin_is_in_the_open(outlook))) {
        offer_way(outlook, offers, cover, "to cover at ", feature_name(battle->game, there));
    }
    if (outlook->self->stance != STANDING) {
        return;
    }
    Assignment assignment = assignment_of(battle->play, ONE_PIECE(outlook->me));
    if (is_sent(&assignment)) {
        offer_way(outlook, offers, assignment.goal, "toward ", assignment.aim);
    }
    SiteList sites = sites_for(battle->play, outlook->side);
    for (int i = 0; i < sites.count && i < PLACES_TO_SEARCH; i++) {
        const Feature *site = feature_of(battle->game, sites.at[i]);
        offer_way(outlook, offers, table_clamp(table, site->centre), "toward ", site->name);
    }
    offer_way(outlook, offers, outlook->threat, "toward ",
              outlook->nearest != NONE || outlook->clue != NONE ? "the enemy" : "the enemy's edge");
}

static void offer_moves_without_map(const Battle *battle, Offers *offers) {
    static const char *const gaits[VERB_END + 1] = {"Run", "Walk", "Crawl"};
    for (int verb = VERB_RUN; verb <= VERB_CRAWL; verb++) {
        OFFER_IF_ALLOWED(battle, offers, action_of(verb, NONE), "%s up to %s", gaits[verb],
                         spell_length(sangin_stride(battle, actor_of(battle), (Pace)verb)).text);
    }
    OFFER_IF_ALLOWED(battle, offers, action_of(VERB_CROSS, NONE), "Cross a wall");
    Action drive = action_of(VERB_DRIVE, NONE);
    OFFER_IF_ALLOWED(battle, offers, drive, "Drive up to %s",
                     spell_length(sangin_move_of(battle, &drive).stride).text);
}

static void offer_the_rest(const Battle *battle, Offers *offers) {
    static const struct {
        int verb;
        const char *label;
    } plain[] = {
        {VERB_CLEAR, "Clear the stoppage"}, {VERB_RELOAD, "Reload"},
        {VERB_DISMOUNT, "Dismount"},        {VERB_STOP, "Stop running"},
        {VERB_UP, "Go up a storey"},        {VERB_DOWN, "Go down a storey"},
        {VERB_STAND, "Stand up"},           {VERB_KNEEL, "Kneel"},
        {VERB_PRONE, "Lie down"},           {VERB_END, "Do nothing more"},
    };
    if (is_riding(battle, actor_of(battle))) {
        OFFER_IF_ALLOWED(battle, offers, action_of(VERB_STOP, NONE), "Stop the vehicle");
    }
    if (wound_of(battle, actor_of(battle)) >= WOUND_SERIOUS) {
        Action home = action_of(
            battle->figures[actor_of(battle)].stance == STANDING ? VERB_RUN : VERB_CRAWL, NONE);
        home.option = HEADING_HOME;
        OFFER_IF_ALLOWED(battle, offers, home, "Make for home");
    }
    for (int i = 0; i < COUNT_OF(plain); i++) {
        OFFER_IF_ALLOWED(battle, offers, action_of(plain[i].verb, NONE), "%s", plain[i].label);
    }
}

static void offer_targets_without_map(const Battle *battle, Offers *offers, int side) {
    FOR_SPAN (enemy, figures_of(battle, side)) {
        if (battle->figures[enemy].shown && is_able(battle, enemy)) {
            offer_target(battle, offers, enemy);
            offer_fight(battle, offers, enemy);
        }
    }
}

static bool is_anyone_at_large(const Battle *battle, int side) {
    FOR_SPAN (i, figures_of(battle, side)) {
        if (is_able(battle, i) && !battle->figures[i].shown) {
            return true;
        }
    }
    return false;
}

void sangin_offer(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    int side = play->state->to_act;
    Outlook outlook;
    bool has_map = play_has_map(play);
    if (has_map) {
        sangin_assess(&battle, &outlook);
        EACH (contact, outlook.contacts) {
            offer_target(&battle, offers, contact->figure);
            offer_fight(&battle, offers, contact->figure);
        }
    } else {
        offer_targets_without_map(&battle, offers, other_side(side));
    }
    if (is_anyone_at_large(&battle, other_side(side))) {
        offer_looks(&battle, offers, side);
    }
    FOR_SPAN (vehicle, battle.setting->vehicles) {
        offer_vehicle(&battle, offers, vehicle);
    }
    offer_devices(&battle, offers, side);
    if (offers->count > 0) {
        OFFER_IF_ALLOWED(&battle, offers, action_of(VERB_FOCUS, NONE),
                         "Take extra care: %+d to the next spot or shot",
                         battle.rules->focus.bonus);
    }
    offer_aims(play, offers, NONE, NULL);
    offer_care(&battle, offers, side);
    if (has_map && is_riding(&battle, actor_of(&battle))) {
        offer_drives(&outlook, offers);
    } else if (has_map) {
        offer_moves(&outlook, offers);
    } else {
        offer_moves_without_map(&battle, offers);
    }
    offer_the_rest(&battle, offers);
}
