// Tasks and ways out, as they are put to a person: offers, and the script's orders for a real
// table.
#include "skirmish/assignments.h"
#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

static const char *word_work(const Play *play, int task, Arena *arena) {
    const TaskPlan *plan = task_plan(play->game, task);
    int work = min_int(task_work(play, task, play->state->to_act) + 1, plan->turns);
    const char *note = task_bearer(play, task) != NONE
                           ? ": put down the load"
                           : word_task_progress(play->game, plan, work, arena);
    return arena_format(arena, "%s%s", plan->name, note);
}

static void offer_order(Offers *offers, Action action, const char *name, const char *words) {
    char *label = offers->arena ? arena_format(offers->arena, "%s%s%s", name ? name : "",
                                               name ? ": " : "", words)
                                : NULL;
    if (label && !name && *label >= 'a' && *label <= 'z') {
        *label += 'A' - 'a';
    }
    offers_add(offers, action, label);
}

void offer_aims(const Play *play, Offers *offers, int actor, const char *name) {
    const Game *game = play->game;
    const SkirmishSetting *setting = game->skirmish;
    int side = play->state->to_act;
    for (int task = 0; task < setting->tasks.count; task++) {
        const TaskPlan *plan = task_plan(game, task);
        Action work = work_action(game, actor, task);
        if (task_is_open(play, task, side) && offers_would_allow(play, &work)) {
            offer_order(offers, work, name,
                        offers->arena ? word_work(play, task, offers->arena) : NULL);
            if (task_bearer(play, task) == NONE && task_work(play, task, side) + 1 >= plan->turns) {
                offers_add_odds(offers, &task_procedure, &(TaskInput){plan->chance}, "done");
            }
        }
    }
    static const char *const ways[] = {"leave by the north edge", "leave by the east edge",
                                       "leave by the south edge", "leave by the west edge"};
    Action leave = action_of(setting->depart_verb, actor);
    for (leave.option = 0;
         leave.option < COUNT_OF(ways) && setting->departures_at > 0 && leave.verb != NONE;
         leave.option++) {
        if (offers_would_allow(play, &leave)) {
            offer_order(offers, leave, name, ways[leave.option]);
        }
    }
}

void advise_aims(const Adviser *adviser) {
    const Play *play = adviser->play;
    const Game *game = play->game;
    Arena *arena = adviser->offers->arena;
    int side = play->state->to_act;
    for (int task = 0; task < game->skirmish->tasks.count; task++) {
        if (task_is_open(play, task, side)) {
            advise_action(adviser, work_action(game, adviser->actor, task),
                          arena_format(arena, "%s, if at %s.", task_plan(game, task)->name,
                                       feature_name(game, task_site(play, task))));
        }
    }
    EACH (objective, game->skirmish->objectives) {
        if (objective->kind == OBJECTIVE_LEAVE && objective->side == side &&
            (objective->each || !objective_is_met(play, objective))) {
            Action leave = action_of(game->skirmish->depart_verb, adviser->actor);
            leave.option = objective->edge;
            advise_action(adviser, leave,
                          arena_format(arena, "leave %s, if at it.", objective->object));
        }
    }
}

const char *word_next_aim(const Play *play, Arena *arena) {
    const Game *game = play->game;
    int side = play->state->to_act;
    for (int task = 0; task < game->skirmish->tasks.count; task++) {
        if (task_is_open(play, task, side)) {
            return feature_name(game, task_site(play, task));
        }
    }
    EACH (objective, game->skirmish->objectives) {
        if (objective->side == side && !objective_is_plain(objective) &&
            objective_is_known(play, objective, side) &&
            (objective->site != NONE || objective->edge != NONE) &&
            (objective->each || !objective_is_met(play, objective))) {
            return objective->site != NONE
                       ? feature_name(game, objective->site)
                       : arena_format(arena, "the %s edge", edge_words[objective->edge]);
        }
    }
    return "the objective";
}
