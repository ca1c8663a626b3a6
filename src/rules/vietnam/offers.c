// The choices put to a player.
#include "game/offers.h"
#include "game/table_source.h"
#include "rules/vietnam/chapters.h"
#include "skirmish/assignments.h"

enum { TARGETS_OFFERED = 3, SITES_OFFERED = 2 };

typedef struct Menu {
    const Battle *battle;
    Offers *offers;
    bool has_map;
    int unit;
    const char *name;
    PieceList enemies; // in view, the nearest first
} Menu;

// Offers the action if it is allowed, and yields whether it was. The label follows the unit's name.
#define SUGGEST(menu, action, format, ...)                                                 \
    (offers_would_allow((menu)->battle->play, &(action))                                   \
         ? (OFFER((menu)->offers, action, "%s: " format, (menu)->name, __VA_ARGS__), true) \
         : false)

static bool suggest(const Menu *menu, Action action, const char *words, const char *name) {
    return SUGGEST(menu, action, "%s%s", words, name);
}

static bool suggest_on(const Menu *menu, int verb, int target, const char *words) {
    return suggest(menu, action_on(verb, menu->unit, target), words, name_of(menu->battle, target));
}

static bool wants_odds(const Menu *menu) {
    return menu->has_map && offers_want_odds(menu->offers);
}

// Attacks

static void add_fire_odds(const Menu *menu, int target, Control control, bool as_it_moved) {
    const Battle *battle = menu->battle;
    LineOfFire line = vietnam_line(battle, menu->unit, location_at(target), as_it_moved);
    if (is_on_foot(battle, target)) {
        FireInput input = vietnam_fire_input(battle, menu->unit, target, &line, control);
        offers_add_odds(menu->offers, &vietnam_fire_procedure, &input, "hits");
    } else {
        AntiTankInput input = vietnam_anti_tank_input(battle, menu->unit, target, &line);
        offers_add_odds(menu->offers, &vietnam_anti_tank_procedure, &input, "knocked_out");
    }
}

static void offer_attacks(const Menu *menu) {
    const Battle *battle = menu->battle;
    bool is_controlled = battle->units[menu->unit].progress == READY;
    int offered = 0;
    for (int i = 0; i < menu->enemies.count && (offered < TARGETS_OFFERED || !menu->has_map); i++) {
        int enemy = menu->enemies.at[i];
        Action fire = action_on(VERB_FIRE, menu->unit, enemy);
        bool can_fire = SUGGEST(menu, fire, "fire on %s%s", name_of(battle, enemy),
                                is_controlled ? " (if motivated)" : ", uncontrolled");
        if (can_fire && wants_odds(menu)) {
            add_fire_odds(menu, enemy, is_controlled ? FIREFIGHT : UNCONTROLLED, false);
        }
        if (suggest_on(menu, VERB_ASSAULT, enemy, "assault ") && wants_odds(menu)) {
            MeleeInput input = vietnam_melee_input(battle, menu->unit, enemy);
            offers_add_odds(menu->offers, &vietnam_assault_procedure, &input, "winner");
        }
        offered += suggest_on(menu, VERB_ATTACK, enemy, "attack ") || can_fire;
    }
}

// Moving

static void keep_nearest_first(const Menu *menu, PieceList *pieces) {
    if (menu->has_map) {
        ask_who_is_near(menu->battle->play, (Near){menu->unit, ANY_RANGE}, pieces);
    }
}

// The nearest few features that give cover, other than the one that it is in.
static void offer_sites(const Menu *menu) {
    const Battle *battle = menu->battle;
    const Table *table = &battle->game->table;
    int64_t passed = -1; // a feature's rank is its distance, and then its number
    for (int offered = 0; offered < SITES_OFFERED; offered++) {
        int64_t least = INT64_MAX;
        for (int i = 0; i < table->features.count; i++) {
            const Feature *feature = &table->features.at[i];
            int64_t rank = distance_squared(point_of(battle->play, menu->unit), feature->centre) *
                               MOST_TERRAIN_EDGES +
                           i;
            if (table->kinds.at[feature->kind].cover_rank > 0 &&
                i != battle->units[menu->unit].in && rank > passed && rank < least) {
                least = rank;
            }
        }
        if (least == INT64_MAX) {
            return;
        }
        passed = least;
        int site = (int)(least % MOST_TERRAIN_EDGES);
        suggest(menu, action_at_site(VERB_MOVE, menu->unit, site), "move toward ",
                feature_name(battle->game, site));
        if (offered == 0) {
            suggest(menu, action_at_site(VERB_FIRE, menu->unit, site), "reconnaissance by fire on ",
                    feature_name(battle->game, site));
        }
    }
}

static void offer_moves(const Menu *menu) {
    const Battle *battle = menu->battle;
    SiteList sites = sites_for(battle->play, side_of_unit(battle, menu->unit));
    for (int i = 0; i < sites.count && i < SITES_OFFERED; i++) {
        suggest(menu, action_at_site(VERB_MOVE, menu->unit, sites.at[i]), "make for ",
                feature_name(battle->game, sites.at[i]));
    }
    if (menu->has_map && battle->game->skirmish->has_aims) {
        Assignment assignment = assignment_of(battle->play, ONE_PIECE(menu->unit));
        if (is_sent(&assignment) &&
            !pieces_have((Pieces){min_int(sites.count, SITES_OFFERED), sites.at},
                         assignment.site)) {
            suggest(menu, action_toward(VERB_MOVE, menu->unit, assignment.goal), "make for ",
                    assignment.aim);
        }
    }
    if (menu->has_map) {
        offer_sites(menu);
    }
    Action move = action_of(VERB_MOVE, menu->unit);
    move.option = nearest_heading(side_forward(battle->game, side_of_unit(battle, menu->unit)));
    suggest(menu, move, "move ", heading_words[move.option]);
    move.option = HEADING_HOME;
    bool flies_out = is_helicopter(battle, menu->unit) && battle->units[menu->unit].carried > 0;
    suggest(menu, move, flies_out ? "fly the casualties home" : "go toward home", "");
}

// Messages

static void offer_support(const Menu *menu) {
    const Battle *battle = menu->battle;
    if (suggest(menu, action_of(VERB_AIR, menu->unit), "call for an air strike", "") &&
        wants_odds(menu)) {
        AirInput input = vietnam_air_input(battle, menu->unit);
        offers_add_odds(menu->offers, &vietnam_air_procedure, &input, "granted");
    }
    for (int i = 0; i < menu->enemies.count && (i < SITES_OFFERED || !menu->has_map); i++) {
        suggest_on(menu, VERB_STRIKE, menu->enemies.at[i], "bring the aircraft down on ");
        if (suggest_on(menu, VERB_ARTILLERY, menu->enemies.at[i], "ask for artillery on ") &&
            wants_odds(menu)) {
            ArtilleryInput input = vietnam_artillery_input(battle, menu->unit);
            offers_add_odds(menu->offers, &vietnam_artillery_procedure, &input, "granted");
        }
    }
    FOR_SPAN (marker, own_force(battle, menu->unit)->markers) {
        if (is_marker(battle, marker, TARGET)) {
            suggest_on(menu, VERB_ARTILLERY, marker, "ask for artillery on ");
        }
    }
}

static void offer_other_actions(const Menu *menu) {
    const Battle *battle = menu->battle;
    EACH (friend, own_force(battle, menu->unit)->units) {
        if (is_on_table(battle, *friend) && *friend != menu->unit) {
            suggest_on(menu, VERB_ORDER, *friend, "send orders to ");
            suggest_on(menu, VERB_BOARD, *friend, "board ");
        }
    }
    FOR_SPAN (marker, enemy_force(battle, menu->unit)->markers) {
        suggest_on(menu, VERB_QUESTION, marker, "question ");
        suggest_on(menu, VERB_SILENCE, marker, "silence ");
    }
    FOR_SPAN (marker, own_force(battle, menu->unit)->markers) {
        if (is_marker(battle, marker, COLLECTION_POINT) &&
            (battle->units[menu->unit].carried > 0 || is_helicopter(battle, menu->unit))) {
            suggest_on(menu, VERB_MOVE, marker, "go to ");
        }
    }
}

static void offer_activities(const Menu *menu) {
    static const struct {
        int verb;
        const char *words;
    } plain[] = {
        {VERB_REORGANIZE, "reorganize"},  {VERB_DISMANTLE, "dismantle"},
        {VERB_SEARCH, "search"},          {VERB_HIDE, "hide the dead"},
        {VERB_SPLIT, "split into cells"}, {VERB_LAND, "land"},
        {VERB_TAKEOFF, "take off"},       {VERB_HOVER, "hover"},
    };
    Action facing =
        action_on(VERB_WATCH, menu->unit, menu->enemies.count > 0 ? menu->enemies.at[0] : NONE);
    const char *enemy = facing.target != NONE ? name_of(menu->battle, facing.target) : "";
    suggest(menu, facing, *enemy ? "watch, toward " : "watch", enemy);
    facing.verb = VERB_SETUP;
    suggest(menu, facing, *enemy ? "set up, toward " : "set up", enemy);
    for (int i = 0; i < COUNT_OF(plain); i++) {
        suggest(menu, action_of(plain[i].verb, menu->unit), plain[i].words, "");
    }
}

static void offer_for_unit(Menu *menu) {
    const Battle *battle = menu->battle;
    if (battle->units[menu->unit].status == ABOARD) {
        suggest(menu, action_of(VERB_DISMOUNT, menu->unit), "dismount", "");
    }
    if (!is_on_table(battle, menu->unit)) {
        return;
    }
    LIST_SELECT(menu->enemies, enemy, enemy_force(battle, menu->unit)->units,
                is_in_sight(battle, enemy));
    keep_nearest_first(menu, &menu->enemies);
    if (battle->units[menu->unit].progress != DONE) {
        offer_aims(battle->play, menu->offers, menu->unit, menu->name);
        offer_attacks(menu);
        offer_moves(menu);
        offer_activities(menu);
    }
    offer_support(menu);
    offer_other_actions(menu);
}

static void offer_placings(Menu *menu, int side) {
    const Battle *battle = menu->battle;
    for (int piece = 0; piece < battle->setting->markers.end; piece++) {
        if (!vietnam_may_be_placed(battle, side, piece)) {
            continue;
        }
        menu->name = name_of(battle, piece);
        const Start *start = vietnam_deployment(battle, piece).start;
        EACH (zone, start->in) {
            suggest(menu, action_at_site(VERB_PLACE, piece, *zone), "somewhere in ",
                    feature_name(battle->game, *zone));
        }
    }
}

static void offer_chance(Menu *menu) {
    int mover = menu->battle->clock->mover;
    menu->unit = menu->battle->play->state->actor;
    menu->name = name_of(menu->battle, menu->unit);
    if (suggest_on(menu, VERB_FIRE, mover, "fire on ") && wants_odds(menu)) {
        add_fire_odds(menu, mover, WATCH, true);
    }
    suggest(menu, action_of(VERB_HOLD, menu->unit), "let it pass, and keep watching", "");
}

void vietnam_offer(const Play *play, Offers *offers) {
    Battle battle = battle_of(play);
    int side = play->state->to_act;
    Menu menu;
    menu.battle = &battle;
    menu.offers = offers;
    menu.has_map = play_has_map(play);
    if (battle.clock->mover != NONE) {
        offer_chance(&menu);
    } else if (battle.clock->stage == SETTING_UP) {
        offers_add(offers, action_of(VERB_READY, NONE), "Begin, with everything where it is");
        offer_placings(&menu, side);
    } else if (battle.clock->stage == INITIATIVE) {
        offers_add(offers, action_of(VERB_FIRST, NONE), "Go first");
        offers_add(offers, action_of(VERB_SECOND, NONE), "Go second");
    } else {
        EACH (unit, force_of(&battle, side)->units) {
            menu.unit = *unit;
            menu.name = name_of(&battle, *unit);
            offer_for_unit(&menu);
        }
        offers_add(offers, action_of(VERB_END, NONE), "Everyone else holds");
    }
}
