#include "umpire/reading.h"

Catalog catalog_for_view(const View *view, Arena *arena) {
    bool *shown = ARENA_NEW(arena, bool, view->game->pieces.count);
    EACH (counter, view->counters) {
        if (counter->piece != NONE) {
            shown[counter->piece] = true;
        }
    }
    return catalog_masked(&view->game->book.catalog, SPACE_PIECE, shown, arena);
}

bool read_command(const Play *play, const char *command, Action *action, Text *why) {
    const Game *game = play->game;
    if (play->state->over) {
        text_add(why, "the game is over");
        return false;
    }
    View view;
    Audience viewers = side_audience(play->state->to_act);
    view_build(&view, play, viewers, false);
    Catalog catalog = catalog_for_view(&view, &view.arena);
    Play known =
        play_open(game, arena_copy(&view.arena, play->state, game->state_size), 0, play->memo);
    play_redact(&known, viewers);
    known.words = why;
    bool allowed = action_parse(game->book.set->verbs, &catalog, command, action, why) &&
                   play_check(&known, action) == ALLOWED;
    view_free(&view);
    return allowed;
}
