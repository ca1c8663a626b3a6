#include "skirmish/view.h"

#include "skirmish/objectives.h"
#include "skirmish/tasks.h"

#include <string.h>

void view_turn(View *view, const Play *play, const char *title) {
    int turn = play->state->turn;
    view_status(view, title, "%d of %d", turn, max_int(last_turn(play), turn));
}

static Counter *view_goal(View *view, const char *name, Point at) {
    Counter *counter = view_marker(view, name, "!", NONE, at);
    counter->kind = "objective";
    counter->miniature.kind = MINIATURE_OBJECTIVE;
    counter->map_only = false;
    return counter;
}

Counter *view_objective(View *view, int site) {
    const Feature *feature = &view->game->table.features.at[site];
    return view_goal(view, feature->name, feature->centre);
}

// A place has one marker, however much is to be done there. It is out once all of that is done.
static Counter *view_place(View *view, const char *name, Point at, bool is_done) {
    EACH (counter, view->counters) {
        if (counter->miniature.kind == MINIATURE_OBJECTIVE && strcmp(counter->name, name) == 0) {
            counter->out &= is_done;
            return counter;
        }
    }
    Counter *counter = view_goal(view, name, at);
    counter->out = is_done;
    return counter;
}

static Counter *view_site(View *view, int site, bool is_done) {
    const Feature *feature = &view->game->table.features.at[site];
    return view_place(view, feature->name, feature->centre, is_done);
}

static Counter *view_edge(View *view, Edge edge, bool is_done) {
    const Table *table = &view->game->table;
    Point at = table_nearest_on_edge(table, edge, table_middle(table));
    return view_place(view, arena_format(&view->arena, "%s edge", edge_words[edge]),
                      point_along(at, table_middle(table), INCH), is_done);
}

static const char *word_for_whom(const View *view, int side) {
    return side == NONE ? "either side" : view->game->sides[side].name;
}

static void mark_named(View *view, const Objective *objective, const char *text) {
    EACH (counter, view->counters) {
        if (counter->piece != NONE && !counter->out &&
            pieces_have(named_pieces(view->game, objective->piece), counter->piece)) {
            view_mark(view, counter, "%s", text);
        }
    }
}

static void view_one_objective(View *view, const Play *play, const Objective *objective) {
    static const char *const roles[] = {NULL,
                                        "must get there",
                                        "must get away",
                                        "to be destroyed",
                                        "to be captured",
                                        "to be protected"};
    if (objective->piece != NONE) {
        mark_named(view, objective, roles[objective->kind]);
    }
    if (objective->site == NONE && objective->edge == NONE) {
        return;
    }
    bool is_final = objective->kind != OBJECTIVE_HOLD && objective->kind != OBJECTIVE_PROTECT &&
                    !objective->each;
    bool is_done = is_final && objective_is_met(play, objective);
    Counter *counter = objective->site != NONE ? view_site(view, objective->site, is_done)
                                               : view_edge(view, (Edge)objective->edge, is_done);
    if (objective_is_plain(objective) && counter->stats.count == 0) {
        view_stat(view, counter, "points", "%d", objective->points);
        view_stat(view, counter, "for", "%s", word_for_whom(view, objective->side));
    } else {
        view_mark(view, counter, "%s: %s%s%s", word_for_whom(view, objective->side),
                  objective_words[objective->kind], objective->secret ? ", secret" : "",
                  is_done ? ", done" : "");
    }
}

static void view_task(View *view, const Play *play, int task) {
    const TaskPlan *plan = task_plan(view->game, task);
    bool is_done = task_done_by(play, task) != NONE;
    int bearer = task_bearer(play, task);
    EACH (counter, view->counters) {
        MARK_IF(view, counter, bearer != NONE && counter->piece == bearer, "has the load");
    }
    view_mark(view, view_site(view, plan->where, is_done || bearer != NONE), "%s: %s%s",
              word_for_whom(view, plan->by), plan->name, is_done ? ", done" : "");
    if (plan->carry_to != NONE && !is_done) {
        view_mark(view, view_site(view, plan->carry_to, false), "the load is to come here");
    }
}

void view_objectives(View *view, const Play *play) {
    EACH (objective, view->game->skirmish->objectives) {
        if (objective_is_known(play, objective, objective->side)) {
            view_one_objective(view, play, objective);
        }
    }
    for (int task = 0; task < skirmish_scenario(view->game)->tasks.count; task++) {
        view_task(view, play, task);
    }
}
