// From a scenario's lists to pieces: checking each side, pricing it, and finding its places.
#include "rules/sangin/script/outlook.h"
#include "skirmish/deployment.h"
#include "table/muster.h"

#include <ctype.h>

enum { SPACING = 5 * INCH / 2, COVER_REACH = 8 * INCH };

static void check_post(const Game *game, const Setting *setting, const FigurePlan *plan,
                       const Post *post, const Binder *binder) {
    int top = post->at.x == NONE ? 0 : table_top_level(&game->table, post->at);
    if (post->at.x != NONE && !mover_can_stand(setting->mover, post->at)) {
        bind_fault(binder, &post->at, "%s cannot stand at %s, which is impassable", plan->name,
                   spell_point(post->at).text);
    } else if (post->storey > 0 && top == 0) {
        bind_fault(binder, &post->storey, "%s is not in a building, so he cannot be on storey %d",
                   plan->name, post->storey);
    } else if (post->storey > top) {
        bind_fault(binder, &post->storey, "the highest level there is the roof, which is storey %d",
                   top);
    }
}

static void check_figure(const Game *game, const Setting *setting, const FigurePlan *plan,
                         const Binder *binder) {
    check_post(game, setting, plan, &plan->post, binder);
    if (plan->damage > 0 && sangin_wound_from(game->book.values, plan->damage) > WOUND_SERIOUS) {
        bind_fault(binder, &plan->damage, "%s would be too badly hurt to fight", plan->name);
    }
    EACH (post, plan->elsewhere) {
        if (post->at.x == NONE || plan->count > 1) {
            bind_fault(binder, post,
                       "'elsewhere' is for a single figure, and each place needs an 'at'");
        }
        check_post(game, setting, plan, post, binder);
    }
    EACH (weapon, plan->weapons) {
        for (const int *earlier = plan->weapons.at; earlier < weapon; earlier++) {
            if (*earlier == *weapon) {
                bind_fault(binder, weapon, "%s already carries that weapon", plan->name);
            }
        }
    }
}

static bool is_taken(const Setting *setting, const BattlePlan *scenario, int placed, Post post) {
    for (int i = 0; i < placed; i++) {
        if (setting->profiles[i].post.storey == post.storey &&
            points_within(setting->profiles[i].post.at, post.at, INCH)) {
            return true;
        }
    }
    for (int side = 0; side < SIDES; side++) {
        EACH (plan, scenario->sides[side].figures) {
            if (plan->count == 1 && plan->post.at.x != NONE && plan->post.storey == post.storey &&
                points_within(plan->post.at, post.at, INCH)) {
                return true;
            }
        }
    }
    return false;
}

// A group takes what cover there is nearby against the enemy's edge. Returns how many found some.
static int find_cover(const Game *game, const Setting *setting, int side, const FigurePlan *plan,
                      Point centre, Point *places) {
    const Table *table = &game->table;
    Point threat = table_nearest_on_edge(table, (Edge)game->sides[other_side(side)].edge, centre);
    int spots[MOST_SPOTS_FOUND];
    int found = spots_near(table, centre, COVER_REACH, spots, MOST_SPOTS_FOUND);
    int placed = 0;
    for (int i = 0; i < found && placed < plan->count; i++) {
        const Spot *spot = spot_at(table, spots[i]);
        if (spot->level == plan->post.storey && spot_shields(spot, threat) &&
            mover_can_stand(setting->mover, spot->at) &&
            !is_taken(setting, (const BattlePlan *)game->scenario, game->pieces.count,
                      (Post){spot->at, spot->level})) {
            places[placed++] = spot->at;
        }
    }
    return placed;
}

static void find_places(const Game *game, const Setting *setting, int side, const FigurePlan *plan,
                        Point *places) {
    const ForcePlan *force = &((const BattlePlan *)game->scenario)->sides[side];
    Point centre = plan->post.at;
    if (centre.x != NONE && plan->count == 1) {
        places[0] = centre;
        return;
    }
    if (centre.x == NONE) {
        centre = side_start(game, side, (int)(plan - force->figures.at), force->figures.count);
    }
    bool seeks_cover = plan->count > 1 && !force->side.civilians;
    int placed = seeks_cover ? find_cover(game, setting, side, plan, centre, places) : 0;
    Muster muster = {.centre = centre,
                     .spacing = force->side.civilians ? SPACING / 2 : SPACING,
                     .taken = places,
                     .taken_count = placed};
    if (placed < plan->count) {
        muster_places(setting->mover, &muster, places + placed, plan->count - placed);
    }
}

static const char *name_for(const FigurePlan *plan, int number, const Binder *binder) {
    if (plan->count == 1) {
        return plan->name;
    }
    const char *name = arena_format(binder->arena, "%s %d", plan->name, number);
    if (catalog_find(binder->catalog, SPACE_UNIT, name) != NONE) {
        bind_fault(binder, &plan->count, "one of these would be called %s, and that name is taken",
                   name);
    }
    return name;
}

// "Alpha 3" is A3 on the map, if that is free.
static const char *badge_for(const Game *game, const FigurePlan *plan, int number,
                             const Binder *binder) {
    if (plan->count == 1 || number > 9 || !isalpha((unsigned char)*plan->name)) {
        return NULL;
    }
    const char *badge = arena_format(binder->arena, "%c%d", *plan->name, number);
    EACH (piece, game->pieces) {
        if (piece->badge && words_match(piece->badge, badge)) {
            return NULL;
        }
    }
    return catalog_find(binder->catalog, SPACE_UNIT, badge) == NONE ? badge : NULL;
}

static void add_figures(Game *game, Setting *setting, int side, const FigurePlan *plan, int unit,
                        Binder *binder) {
    const Values *rules = game->book.values;
    ProfileInput input = {0, plan->experience, plan->nco, plan->sniper};
    int armour = plan->armour.kind != NONE ? rules->armour.at[plan->armour.kind].points : 0;
    Profile profile = {plan, sangin_points_of(rules, &input) + armour + plan->equipment,
                       .weapons = {max_int(1, plan->weapons.count)}};
    for (int arm = 0; arm < plan->weapons.count; arm++) {
        profile.weapons.at[arm] = plan->weapons.at[arm];
    }
    Point places[MOST_ALIKE] = {0};
    find_places(game, setting, side, plan, places);
    for (int i = 0; i < plan->count; i++) {
        profile.post =
            (Post){places[i], min_int(plan->post.storey, table_top_level(&game->table, places[i]))};
        Piece piece = {.name = name_for(plan, i + 1, binder),
                       .badge = badge_for(game, plan, i + 1, binder),
                       .player = plan->player,
                       .side = side,
                       .unit = unit};
        setting->profiles[skirmish_add_troops(game, piece)] = profile;
        setting->force_points[side] += profile.cost;
    }
}

static void add_support(Game *game, Setting *setting, int side, const Binder *binder) {
    const Values *rules = game->book.values;
    const ForcePlan *force = &((const BattlePlan *)game->scenario)->sides[side];
    bool has_radio = false;
    EACH (figure, force->figures) {
        has_radio |= figure->radio;
    }
    EACH (plan, force->support) {
        Piece piece = {
            .name = plan->name, .badge = "+", .side = side, .unit = NONE, .unnamed = true};
        Asset asset = {plan, &rules->support.at[plan->kind], side, game_add_piece(game, piece)};
        LIST_ADD(binder->arena, setting->assets, asset);
        setting->force_points[side] += plan->missions * asset.kind->points;
        if (!has_radio) {
            bind_warning(binder, plan, "nobody can call %s: give a figure 'radio: yes'",
                         plan->name);
        }
    }
}

static void check_budget(const Game *game, const Setting *setting, int side, const Binder *binder) {
    const ForcePlan *force = &((const BattlePlan *)game->scenario)->sides[side];
    if (force->budget != NONE && setting->force_points[side] > force->budget) {
        bind_warning(binder, &force->budget,
                     "%s: the force costs %d points, which is %d over its budget", force->side.name,
                     setting->force_points[side], setting->force_points[side] - force->budget);
    }
}

static bool check_forces(const Game *game, Setting *setting, const Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    int errors = binder->faults->errors;
    for (int side = 0; side < SIDES; side++) {
        check_home_edge(game, side, binder);
        EACH (figure, plan->sides[side].figures) {
            check_figure(game, setting, figure, binder);
            setting->figures += figure->count;
        }
        setting->sides[side] = (Span){side == 0 ? 0 : setting->sides[0].end, setting->figures};
    }
    check_figure_count(game, setting->figures, binder);
    return binder->faults->errors == errors;
}

static void add_pieces(Game *game, Setting *setting, Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    if (!check_forces(game, setting, binder)) {
        return;
    }
    setting->profiles = ARENA_NEW(binder->arena, Profile, setting->figures);
    for (int side = 0, unit = 0; side < SIDES; side++) {
        EACH (figure, plan->sides[side].figures) {
            add_figures(game, setting, side, figure, unit++, binder);
        }
    }
    for (int side = 0; side < SIDES; side++) {
        add_support(game, setting, side, binder);
    }
    setting->burst = game_add_piece(
        game, (Piece){.name = "The latest burst", .side = NONE, .unit = NONE, .unnamed = true});
    sangin_add_vehicles(game, setting, binder);
    sangin_add_devices(game, setting, binder);
    for (int side = 0; side < SIDES; side++) {
        check_budget(game, setting, side, binder);
    }
}

// A route counts a wall as the run that the action points for crossing it would have bought.
static const Mover *build_mover(const Game *game, Arena *arena) {
    const Values *rules = game->book.values;
    MoverPlan plan = {.climbs = rules->reach.climb};
    for (int kind = 0; kind < rules->terrain.count; kind++) {
        const Ground *ground = &rules->terrain.at[kind];
        plan.going[kind].blocks = ground->impassable;
        plan.going[kind].toll =
            ground->kind.form == FORM_WALL ? rules->costs.climb * rules->pace[PACE_RUN] : 0;
    }
    return mover_build(&game->table, &plan, arena);
}

void sangin_prepare(Game *game, Binder *binder) {
    const Values *rules = game->book.values;
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    int errors = binder->faults->errors;
    Setting *setting = ARENA_NEW(binder->arena, Setting, 1);
    game->prepared = setting;
    game->keeps_secrets =
        plan->options.hidden || plan->sides[0].support.count + plan->sides[1].support.count > 0;
    skirmish_prepare(game, rules->sequence.rounds)->holding =
        (Holding){rules->reach.feature, "active men"};
    setting->mover = build_mover(game, binder->arena);
    game->skirmish->movers[0] = game->skirmish->movers[1] = setting->mover;
    EACH (event, plan->common.scenario.events) {
        setting->watches_entry |= event->when == TRIGGER_ENTERED;
    }
    add_pieces(game, setting, binder);
    if (binder->faults->errors > errors) {
        return;
    }
    sangin_add_state(game, setting);
    setting->harms = sangin_weigh_weapons(rules, setting, binder->arena);
    sangin_weigh_vehicles(rules, setting, binder->arena);
}
