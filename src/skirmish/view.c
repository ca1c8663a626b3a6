#include "skirmish/view.h"

#include "skirmish/objectives.h"

void view_turn(View *view, const Play *play, const char *title) {
    int turn = play->state->turn;
    view_status(view, title, "%d of %d", turn, max_int(last_turn(play), turn));
}

Counter *view_objective(View *view, int site) {
    const Feature *feature = &view->game->table.features.at[site];
    Counter *counter = view_marker(view, feature->name, "!", NONE, feature->centre);
    counter->kind = "objective";
    counter->miniature.kind = MINIATURE_OBJECTIVE;
    counter->map_only = false;
    return counter;
}

void view_objectives(View *view) {
    const Game *game = view->game;
    EACH (objective, skirmish_scenario(game)->objectives) {
        Counter *counter = view_objective(view, objective->site);
        view_stat(view, counter, "points", "%d", objective_points(game, objective));
        view_stat(view, counter, "for", "%s",
                  objective->side == NONE ? "either side" : game->sides[objective->side].name);
    }
}
