// From a scenario to its pieces, and the rest that is worked out at load.
#include "rules/popup/script/routes.h"
#include "rules/popup/table.h"

// For a task or an objective at a place that is no site.
enum { PLACE_REACH = 2 * INCH };

static void check_pairs(const Game *game, const ForcePlan *raiders, const Binder *binder) {
    const SquadPlan *squads = raiders->squads.at;
    int *partners = ARENA_NEW(binder->arena, int, raiders->squads.count); // each plus one
    for (int i = 0; i < raiders->squads.count; i++) {
        int with = squads[i].with;
        if (with == NONE) {
            continue;
        }
        if (with == i || with >= raiders->squads.count) {
            bind_fault(binder, &squads[i].with, "%s can start only with another raiding squad",
                       squads[i].name);
        } else if ((partners[i] && partners[i] != with + 1) ||
                   (partners[with] && partners[with] != i + 1)) {
            bind_fault(binder, &squads[i].with, "a command is never more than two squads");
        } else if (game_unit_arrives_later(game, i) || game_unit_arrives_later(game, with)) {
            bind_fault(binder, &squads[i].with, "a squad that arrives later cannot start joined");
        } else if (squads[i].at.x != NONE && squads[with].at.x != NONE &&
                   !point_equal(squads[i].at, squads[with].at)) {
            bind_fault(binder, &squads[i].at, "%s starts with %s, so leave out its own 'at'",
                       squads[i].name, squads[with].name);
        } else {
            partners[i] = with + 1;
            partners[with] = i + 1;
        }
    }
}

static void check_forces(const Game *game, const BattlePlan *plan, const Binder *binder) {
    const ForcePlan *raiders = &plan->sides[RAIDERS];
    if (raiders->side.edge == NONE) {
        bind_fault(binder, raiders, "the first side raids, and needs a home 'edge'");
    }
    if (raiders->squads.count == 0) {
        bind_fault(binder, raiders, "the raiders need at least one squad");
    }
    check_pairs(game, raiders, binder);
    EACH (enemy, plan->sides[DEFENDERS].squads) {
        if (enemy->at.x != NONE || enemy->with != NONE) {
            bind_fault(binder, enemy->at.x != NONE ? (const void *)&enemy->at : &enemy->with,
                       "%s appears by dice, so it takes no 'at' or 'with'", enemy->name);
        }
    }
    int figures = 0;
    for (int side = 0; side < SIDES; side++) {
        EACH (squad, plan->sides[side].squads) {
            figures += squad->men;
        }
    }
    EACH (objective, plan->objectives) {
        EACH (kind, objective->prisoners) {
            figures += kind->count;
        }
    }
    check_figure_count(game, figures, binder);
}

static bool is_common(const SitePlan *objective) {
    return objective->common.kind != NONE || objective->common.points != NONE;
}

static bool is_own(const SitePlan *objective) {
    return !is_common(objective) || objective->guards.count + objective->prisoners.count > 0 ||
           objective->demolish.points > 0;
}

static void check_objectives(const Game *game, const BattlePlan *plan, const Binder *binder) {
    const Values *rules = game->book.values;
    bool *guarding = ARENA_NEW(binder->arena, bool, catalog_count(binder->catalog, SPACE_UNIT));
    if (plan->objectives.count + plan->common.tasks.count == 0) {
        bind_fault(binder, plan, "a raid needs at least one of 'objectives' or 'tasks'");
    }
    EACH (objective, plan->objectives) {
        objective->site = objective->common.site;
        if (!is_own(objective)) {
            continue;
        }
        if (objective->site == NONE) {
            bind_fault(binder, objective, "'site' is missing (where it is)");
            continue;
        }
        const Objective *common = &objective->common;
        if (!is_common(objective) &&
            (common->secret || common->side != NONE || common->piece != NONE ||
             common->edge != NONE || common->figures != NONE)) {
            bind_fault(binder, objective, "give this objective a 'kind' or some 'points'");
        }
        const Feature *site = &game->table.features.at[objective->site];
        if (!rules->terrain.at[site->kind].site || !site->closed) {
            bind_fault(binder, &objective->common.site,
                       "an objective must be a site, and no %s is one",
                       rules->terrain.at[site->kind].kind.name);
        }
        for (const SitePlan *earlier = plan->objectives.at; earlier < objective; earlier++) {
            if (is_own(earlier) && earlier->site == objective->site) {
                bind_fault(binder, &objective->common.site, "%s is already an objective",
                           site->name);
            }
        }
        EACH (guard, objective->guards) {
            if (*guard < plan->sides[RAIDERS].squads.count || guarding[*guard]) {
                bind_fault(binder, guard, "a guard must be an enemy squad that has no other post");
            }
            guarding[*guard] = true;
        }
    }
}

static void add_goal(Setting *setting, int site, Arena *arena) {
    if (site != NONE && !pieces_have(PIECES(setting->goals), site)) {
        LIST_ADD(arena, setting->goals, site);
    }
}

// Hands the common objectives to the skirmish layer, and leaves the raid's own in the plan.
static void sort_objectives(Game *game, BattlePlan *plan, Setting *setting, Arena *arena) {
    LIST(SitePlan) own = {0};
    EACH (objective, plan->objectives) {
        if (is_own(objective)) {
            LIST_ADD(arena, own, *objective);
            add_goal(setting, objective->site, arena);
        }
    }
    EACH (objective, plan->objectives) {
        if (is_common(objective)) {
            skirmish_add_objective(game, &objective->common);
            add_goal(setting, objective->site, arena);
        }
    }
    EACH (task, plan->common.tasks) {
        add_goal(setting, task->where, arena);
        add_goal(setting, task->carry_to, arena);
    }
    plan->objectives.at = own.at;
    plan->objectives.count = own.count;
}

static void warn_if_hopeless(const Game *game, const Setting *setting, const Binder *binder) {
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    int most = 0;
    EACH (task, plan->common.tasks) {
        most += task->points;
    }
    EACH (written, game->skirmish->written) {
        int points = (*written)->points != NONE ? (*written)->points : 1;
        most += (*written)->side == DEFENDERS
                    ? 0
                    : points * ((*written)->each ? game->skirmish->strength[RAIDERS] : 1);
    }
    EACH (captive, setting->captives) {
        most += captive->plan->points;
    }
    EACH (objective, plan->objectives) {
        most += objective->demolish.points;
    }
    EACH (squad, plan->sides[RAIDERS].squads) {
        most += squad->men * plan->victory.per_man_home;
    }
    EACH (event, plan->common.scenario.events) {
        int times = event->every != NONE ? turn_limit(game) : 1;
        EACH_EFFECT (effect, event) {
            most = min_int(MOST_POINTS,
                           most + (effect->to == RAIDERS ? times * max_int(0, effect->points) : 0));
        }
    }
    if (most < plan->victory.points) {
        bind_warning(binder, &plan->victory.points,
                     "the raiders need %d points, but only %d can be had", plan->victory.points,
                     most);
    }
}

static void list_captives(Arena *arena, const BattlePlan *plan, Setting *setting) {
    int kind = 0;
    for (int objective = 0; objective < plan->objectives.count; objective++) {
        EACH (held, plan->objectives.at[objective].prisoners) {
            Captive captive = {held, kind++, objective};
            for (int i = 0; i < held->count; i++) {
                LIST_ADD(arena, setting->captives, captive);
                Captive *at = &setting->captives.at[setting->captives.count - 1];
                for (; at > setting->captives.at && at[-1].plan->points < held->points; at--) {
                    at[0] = at[-1];
                }
                *at = captive;
            }
        }
    }
}

static void add_pieces(Game *game, const BattlePlan *plan, Setting *setting) {
    for (int side = 0; side < SIDES; side++) {
        EACH (squad, plan->sides[side].squads) {
            game->skirmish->strength[side] += squad->men;
            skirmish_add_troops(
                game, (Piece){.name = squad->name, .side = side, .unit = game->pieces.count});
        }
    }
    setting->squads = plan->sides[RAIDERS].squads.count;
    setting->enemies = plan->sides[DEFENDERS].squads.count;
    setting->first_marker = game->pieces.count;
    for (int i = 0; i < setting->captives.count; i++) {
        game_add_piece(game, (Piece){.name = "Prisoners left behind",
                                     .badge = "P",
                                     .side = NONE,
                                     .unit = NONE,
                                     .unnamed = true});
    }
}

void popup_prepare(Game *game, Binder *binder) {
    const Values *rules = game->book.values;
    const BattlePlan *plan = (const BattlePlan *)game->scenario;
    int errors = binder->faults->errors;
    check_forces(game, plan, binder);
    check_objectives(game, plan, binder);
    if (binder->faults->errors > errors) {
        return;
    }
    Setting *setting = ARENA_NEW(binder->arena, Setting, 1);
    game->prepared = setting;
    memo_make_room(game, MOVES_IN_MEMO);
    skirmish_prepare(game, rules->cycles)->holding =
        (Holding){PLACE_REACH, "fit men", popup_men, 1};
    sort_objectives(game, (BattlePlan *)plan, setting, binder->arena);
    game->sides[DEFENDERS].played = false;
    for (int i = 0; i < game->table.features.count; i++) {
        const Feature *feature = &game->table.features.at[i];
        if (rules->terrain.at[feature->kind].site && feature->closed) {
            LIST_ADD(binder->arena, setting->sites, i);
        }
    }
    list_captives(binder->arena, plan, setting);
    add_pieces(game, plan, setting);
    warn_if_hopeless(game, setting, binder);
    popup_add_state(game, setting);
    setting->routes = popup_survey_routes(game, binder->arena);
}
