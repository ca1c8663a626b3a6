// Whether each side has a way to the places of its tasks and objectives.
#include "skirmish/aim_checks.h"
#include "skirmish/map.h"
#include "skirmish/pieces.h"

#include <stdlib.h>

// A route may be too long to hold, so it is taken up again from where it ends.
static bool leads_to(const Game *game, const Mover *mover, Point from, Point goal, int site) {
    enum { MOST_LEGS = 8 };
    Length reach = game->skirmish->holding.reach;
    for (int leg = 0; leg < MOST_LEGS && !is_near_feature(game, from, site, reach); leg++) {
        Route route = route_find(mover, from, goal);
        Point end = route_advance(mover, &route, NO_LIMIT).end;
        if (point_equal(end, from)) {
            break;
        }
        from = end;
    }
    return is_near_feature(game, from, site, reach);
}

// He need only get near, so he tries for its middle, and for just outside some of its corners.
static bool can_walk_to(const Game *game, const Mover *mover, Point from, int site) {
    enum { CORNERS_TRIED = 8 };
    const Feature *feature = feature_of(game, site);
    bool arrives = leads_to(game, mover, from, table_clamp(&game->table, feature->centre), site);
    int stride = feature->points.count / CORNERS_TRIED + 1;
    for (int i = 0; i < feature->points.count && !arrives; i += stride) {
        Point outside =
            point_along(feature->points.at[i], feature->centre, -game->skirmish->holding.reach / 2);
        arrives = leads_to(game, mover, from, table_clamp(&game->table, outside), site);
    }
    return arrives;
}

static bool is_on_table(const Game *game, int site) {
    const Feature *feature = feature_of(game, site);
    Length reach = game->skirmish->holding.reach;
    Point near = table_clamp(&game->table, feature->centre);
    return is_near_feature(game, near, site, reach) ||
           is_near_feature(game,
                           table_clamp(&game->table, feature_nearest_on_boundary(
                                                         feature, table_middle(&game->table))),
                           site, reach);
}

// Those who are yet to arrive are taken to come from the middle of their own edge.
static bool side_can_get_to(const Play *start, int side, int site) {
    enum { STARTS_TRIED = 6 };
    const Game *game = start->game;
    const Mover *mover = game->skirmish->movers[side];
    Pieces troops = side_troops(game, side);
    bool arrives = !mover;
    for (int i = 0; i < troops.count && !arrives; i += troops.count / STARTS_TRIED + 1) {
        const Place *place = place_of(start, troops.at[i]);
        Point from = place_is_on_table(place) ? place->at
                                              : home_point(game, side, table_middle(&game->table));
        arrives = can_walk_to(game, mover, from, site);
    }
    return arrives && game->sides[side].played;
}

static void check_site(const Play *start, const int *site, int side, const char *what,
                       const Binder *binder) {
    const Game *game = start->game;
    if (*site == NONE) {
        return;
    }
    if (!is_on_table(game, *site)) {
        bind_fault(binder, site, "'%s' cannot be done: %s is off the table", what,
                   feature_name(game, *site));
    } else if ((side == 1 || !side_can_get_to(start, 0, *site)) &&
               (side == 0 || !side_can_get_to(start, 1, *site))) {
        bind_fault(binder, site, "'%s' cannot be done: there is no way for %s to reach %s", what,
                   side == NONE ? "either side" : game->sides[side].name,
                   feature_name(game, *site));
    }
}

void check_aims_can_be_reached(const Game *game, const Binder *binder) {
    const SkirmishSetting *setting = game->skirmish;
    if (!setting->has_aims) {
        return;
    }
    Play start = play_open(game, state_new(game), 0, memory_zeroed(1, game->memo_size));
    if (setting->movers[0] || setting->movers[1]) {
        play_begin(&start);
    }
    EACH (task, skirmish_scenario(game)->tasks) {
        check_site(&start, &task->where, task->by, task->name, binder);
        check_site(&start, &task->carry_to, task->by, task->name, binder);
    }
    for (int i = 0; i < setting->objectives.count; i++) {
        const Objective *objective = &setting->objectives.at[i];
        if (objective->kind != OBJECTIVE_HOLD && objective->kind != OBJECTIVE_PROTECT) {
            const char *what = arena_format(binder->arena, "%s %s",
                                            objective_words[objective->kind], objective->object);
            check_site(&start, &setting->written.at[i]->site, objective->side, what, binder);
        }
    }
    free(start.memo);
    free(start.state);
}
