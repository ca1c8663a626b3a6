#include "skirmish/aim_checks.h"

#include "game/scenario_events.h"
#include "skirmish/objectives.h"

static const char *troops_name(const Game *game, int troops) {
    return catalog_name(&game->book.catalog, SPACE_TROOPS, troops);
}

static int troops_side(const Game *game, int troops) {
    Pieces named = named_pieces(game, troops);
    return named.count > 0 ? piece_side(game, named.at[0]) : NONE;
}

static bool check_they_fight(const Game *game, const int *troops, const char *verb,
                             const Binder *binder) {
    int side = troops_side(game, *troops);
    return (side != NONE &&
            pieces_have(side_troops(game, side), named_pieces(game, *troops).at[0])) ||
           bind_fault(binder, troops, "%s cannot %s: name a unit, or one of the pieces that fight",
                      troops_name(game, *troops), verb);
}

// The last turn that could be played, whatever is thrown.
static int longest_game(const Game *game) {
    int turns = turn_limit(game);
    EACH (event, game->scenario->events) {
        if (event->effect.deadline && event_is_timed(event) && event->chance == 100) {
            turns = min_int(turns, event->at.count * event->at.sides + event->at.plus - 1);
        }
    }
    return turns;
}

// Events

// Only a warning, since a game may be cut short with --set.
static void check_event_comes(const Game *game, const ScenarioEvent *event, const Binder *binder) {
    if (event_is_timed(event) && event->at.count + event->at.plus > turn_limit(game) &&
        !event->effect.deadline) {
        bind_warning(binder, &event->at, "this can never happen: the game has %d %s%s",
                     turn_limit(game), game->book.set->clock, plural(turn_limit(game), "", "s"));
    }
}

static void check_event_troops(const Game *game, const ScenarioEvent *event, const Binder *binder) {
    const SkirmishRules *rules = skirmish_rules(game);
    if (event->piece != NONE && event->by != NONE &&
        troops_side(game, event->piece) == other_side(event->by)) {
        bind_fault(binder, &event->piece, "%s is not one of %s", troops_name(game, event->piece),
                   game->sides[event->by].name);
    }
    int trigger = common_trigger_of(game, event);
    if (trigger == WHEN_ENTERS && event->piece != NONE) {
        check_they_fight(game, &event->piece, "enter a place", binder);
    }
    const int *strength = game->skirmish->strength;
    int most = event->by != NONE ? strength[event->by] : max_int(strength[0], strength[1]);
    if (trigger == WHEN_LOSES && event->count > most) {
        bind_warning(binder, &event->count, "this waits for %d losses, of only %d men",
                     event->count, most);
    }
    EACH_EFFECT (effect, event) {
        EACH (troops, effect->remove) {
            check_they_fight(game, troops, "be removed", binder);
        }
        if (effect->remove.count > 0 && !rules->take_off) {
            bind_fault(binder, effect->remove.at, "these rules cannot take a piece off the table");
        }
        if (effect->reveal.count > 0 && rules->is_hidden && !rules->reveal) {
            bind_fault(binder, effect->reveal.at, "these rules cannot reveal a piece");
        }
    }
}

// Tasks

static bool check_side_can_act(const Game *game, const int *side, const Binder *binder) {
    return *side == NONE || game->sides[*side].played ||
           bind_fault(binder, side, "nobody plays %s, so this could never be done",
                      game->sides[*side].name);
}

static bool check_work_is_possible(const Game *game, const void *place, const Binder *binder) {
    return game->skirmish->work_verb != NONE ||
           bind_fault(binder, place, "these rules have no order to 'work'");
}

static void check_task(const Game *game, const TaskPlan *task, const Binder *binder) {
    const SkirmishScenario *scenario = skirmish_scenario(game);
    if (!check_work_is_possible(game, task, binder) ||
        !check_side_can_act(game, &task->by, binder)) {
        return;
    }
    int turns = task->turns;
    int links = 0;
    for (int before = task->needs; before != NONE; before = scenario->tasks.at[before].needs) {
        if (++links > scenario->tasks.count) {
            bind_fault(binder, &task->needs,
                       "'%s' can never be begun: the tasks that it needs go round in a circle",
                       task->name);
            return;
        }
        // The next may be begun in the turn in which this one ends.
        turns += scenario->tasks.at[before].turns - 1;
    }
    if (turns > longest_game(game)) {
        bind_fault(binder, &task->turns,
                   "'%s' can never be finished: it takes %d %ss%s, and the game has %d", task->name,
                   turns, game->book.set->clock, links > 0 ? " with the tasks that it needs" : "",
                   longest_game(game));
    }
    if (task->carry_to == task->where) {
        bind_fault(binder, &task->carry_to, "the load is at %s already",
                   feature_name(game, task->where));
    }
}

// Objectives

typedef enum Key { SITE = 1, PIECE = 2, EDGE = 4, FIGURES = 8, EACH_MAN = 16, HELD_BY = 32 } Key;

static bool check_keys(const Objective *written, int kind, const Binder *binder) {
    static const struct {
        int allowed, one_needed;
        const char *needs;
    } kinds[] = {
        [OBJECTIVE_HOLD] = {SITE | FIGURES | HELD_BY, SITE, "a 'site'"},
        [OBJECTIVE_REACH] = {SITE | PIECE | FIGURES, SITE, "a 'site'"},
        [OBJECTIVE_LEAVE] = {EDGE | PIECE | FIGURES | EACH_MAN, EDGE, "an 'edge'"},
        [OBJECTIVE_DESTROY] = {SITE | PIECE | FIGURES},
        [OBJECTIVE_CAPTURE] = {SITE | PIECE | FIGURES, SITE | PIECE, "a 'site' or a 'piece'"},
        [OBJECTIVE_PROTECT] = {SITE | PIECE | FIGURES, SITE | PIECE, "a 'site' or a 'piece'"},
        [OBJECTIVE_SURVIVE] = {PIECE | FIGURES},
    };
    const struct {
        const char *name;
        const void *item;
        bool is_given;
    } keys[] = {
        {"site", &written->site, written->site != NONE},
        {"piece", &written->piece, written->piece != NONE},
        {"edge", &written->edge, written->edge != NONE},
        {"figures", &written->figures, written->figures != NONE},
        {"each", &written->each, written->each},
        {"held_by", &written->held_by, written->held_by != NONE},
    };
    const char *verb = objective_words[kind];
    int given = 0;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        given |= keys[i].is_given << i;
        if (keys[i].is_given && !(kinds[kind].allowed >> i & 1)) {
            return bind_fault(binder, keys[i].item, "'%s' does not go with an objective to %s",
                              keys[i].name, verb);
        }
    }
    if (kinds[kind].one_needed && !(given & kinds[kind].one_needed)) {
        return bind_fault(binder, written, "an objective to %s needs %s", verb, kinds[kind].needs);
    }
    if (kind >= OBJECTIVE_DESTROY && given & SITE && given & PIECE) {
        return bind_fault(binder, &written->piece, "give a 'site' or a 'piece' to %s, not both",
                          verb);
    }
    bool counts_nothing =
        kind == OBJECTIVE_CAPTURE ? given & PIECE : kind >= OBJECTIVE_DESTROY && given & SITE;
    return !(counts_nothing && given & FIGURES) ||
           bind_fault(binder, &written->figures, "there is nothing here for 'figures' to count");
}

static bool is_against_enemy(const Objective *objective) {
    return objective->kind == OBJECTIVE_DESTROY || objective->kind == OBJECTIVE_CAPTURE;
}

// Where it names a piece, that says whose it is.
static bool settle_side(const Game *game, const Objective *written, Objective *objective,
                        const Binder *binder) {
    int owner = objective->piece != NONE ? troops_side(game, objective->piece) : NONE;
    int implied = owner != NONE && is_against_enemy(objective) ? other_side(owner) : owner;
    if (objective->side != NONE && implied != NONE && objective->side != implied) {
        return bind_fault(
            binder, &written->piece, "%s is %s of %s", troops_name(game, objective->piece),
            owner == objective->side ? "one" : "not one", game->sides[objective->side].name);
    }
    objective->side = objective->side != NONE ? objective->side : implied;
    return objective->side != NONE || objective_is_plain(objective) ||
           bind_fault(binder, written, "say whose objective this is, with 'side'");
}

static bool check_it_can_be_done(const Game *game, const Objective *written,
                                 const Objective *objective, const Binder *binder) {
    int kind = objective->kind;
    bool moves = kind == OBJECTIVE_REACH || kind == OBJECTIVE_LEAVE;
    bool demolishes = kind == OBJECTIVE_DESTROY && objective->site != NONE;
    if ((moves || demolishes || kind == OBJECTIVE_CAPTURE) &&
        !game->sides[objective->side].played) {
        return bind_fault(binder, written, "nobody plays %s, so this could never be done",
                          game->sides[objective->side].name);
    }
    if (kind == OBJECTIVE_LEAVE &&
        (game->skirmish->depart_verb == NONE || !skirmish_rules(game)->take_off)) {
        return bind_fault(binder, &written->kind, "these rules have no order to 'depart'");
    }
    return (!demolishes || check_work_is_possible(game, written, binder)) &&
           (!moves || objective->piece == NONE ||
            check_they_fight(game, &written->piece, "move by itself", binder));
}

static bool settle_figures(const Game *game, const Objective *written, Objective *objective,
                           const Binder *binder) {
    const int *strength = game->skirmish->strength;
    int kind = objective->kind;
    bool counts_pieces = objective->piece != NONE && kind >= OBJECTIVE_DESTROY;
    int most = counts_pieces               ? named_pieces(game, objective->piece).count
               : objective->side == NONE   ? max_int(strength[0], strength[1])
               : kind == OBJECTIVE_DESTROY ? strength[other_side(objective->side)]
                                           : strength[objective->side];
    if (objective->figures > max_int(most, 1)) {
        return bind_fault(binder, &written->figures, "this needs %d, and there %s only %d",
                          objective->figures, plural(most, "is", "are"), most);
    }
    bool is_of_a_side =
        objective->site == NONE && objective->piece == NONE && kind >= OBJECTIVE_DESTROY;
    int usual = is_of_a_side                                 ? (most + 1) / 2
                : counts_pieces && kind == OBJECTIVE_DESTROY ? most
                                                             : 1;
    objective->figures = objective->figures != NONE ? objective->figures : max_int(usual, 1);
    return true;
}

static const char *word_object(const Game *game, const Objective *objective, Arena *arena) {
    int figures = objective->figures;
    const char *men = arena_format(arena, "%d %s", figures, plural(figures, "man", "men"));
    const char *piece = objective->piece != NONE ? troops_name(game, objective->piece) : NULL;
    if (piece && objective->kind >= OBJECTIVE_DESTROY) {
        bool is_all = objective->kind == OBJECTIVE_CAPTURE ||
                      figures == named_pieces(game, objective->piece).count;
        return is_all ? piece : arena_format(arena, "%d of %s", figures, piece);
    }
    if (objective->kind == OBJECTIVE_SURVIVE) {
        return arena_format(arena, "with %s", men);
    }
    if (objective->kind == OBJECTIVE_DESTROY && objective->site == NONE) {
        return arena_format(arena, "%d of the enemy", figures);
    }
    const char *place = objective->site != NONE
                            ? feature_name(game, objective->site)
                            : arena_format(arena, "by the %s edge", edge_words[objective->edge]);
    return piece && figures > 1   ? arena_format(arena, "%s with %d of %s", place, figures, piece)
           : piece || figures > 1 ? arena_format(arena, "%s with %s", place, piece ? piece : men)
                                  : place;
}

// A site is destroyed by a turn's work. Two objectives of one side may share it.
static int demolition_for(Game *game, const Objective *objective) {
    SkirmishSetting *setting = game->skirmish;
    Arena *arena = &game->book.arena;
    EACH (earlier, setting->objectives) {
        if (earlier->task != NONE && earlier->site == objective->site &&
            earlier->side == objective->side) {
            return earlier->task;
        }
    }
    TaskPlan task = {arena_format(arena, "destroy %s", objective->object),
                     objective->site,
                     objective->side,
                     .turns = 1,
                     .chance = 100,
                     .needs = NONE,
                     .carry_to = NONE,
                     .objective = setting->objectives.count};
    LIST_ADD(arena, setting->tasks, task);
    return setting->tasks.count - 1;
}

static void settle_objective(Game *game, const Objective *written, const Binder *binder) {
    SkirmishSetting *setting = game->skirmish;
    Objective objective = *written;
    objective.kind = written->kind != NONE ? written->kind : OBJECTIVE_HOLD;
    if (!check_keys(written, objective.kind, binder)) {
        return;
    }
    if (objective.kind == OBJECTIVE_SURVIVE && objective.piece != NONE) {
        objective.kind = OBJECTIVE_PROTECT;
    }
    if (!settle_side(game, written, &objective, binder) ||
        !check_it_can_be_done(game, written, &objective, binder) ||
        !settle_figures(game, written, &objective, binder)) {
        return;
    }
    objective.points = written->points != NONE ? written->points : setting->holding.usual_points;
    objective.object = word_object(game, &objective, binder->arena);
    bool demolishes = objective.kind == OBJECTIVE_DESTROY && objective.site != NONE;
    objective.task = demolishes ? demolition_for(game, &objective) : NONE;
    LIST_ADD(binder->arena, setting->objectives, objective);
    setting->has_aims |= !objective_is_plain(&objective);
    if (objective.secret && game->sides[other_side(objective.side)].played) {
        game->keeps_secrets = game->sides[objective.side].has_secret_aims = true;
    }
}

void settle_aims(Game *game, const Binder *binder) {
    SkirmishSetting *setting = game->skirmish;
    EACH (event, game->scenario->events) {
        check_event_comes(game, event, binder);
        check_event_troops(game, event, binder);
    }
    EACH (written, skirmish_scenario(game)->tasks) {
        check_task(game, written, binder);
        TaskPlan task = *written;
        task.objective = NONE;
        LIST_ADD(binder->arena, setting->tasks, task);
        setting->has_aims = true;
    }
    EACH (written, setting->written) {
        settle_objective(game, *written, binder);
    }
}
