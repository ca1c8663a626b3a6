#include "umpire/set_up.h"

#include <stdlib.h>

bool umpire_has_set_up(const Umpire *umpire) {
    return umpire->journal.real_table && umpire->journal.game->book.set->skirmish;
}

static bool shows_piece(const View *view, int piece) {
    EACH (counter, view->counters) {
        if (counter->piece == piece) {
            return true;
        }
    }
    return false;
}

// The map may have shown an enemy whom the people at the table judged to be out of sight.
static void keep_known(const Umpire *umpire, View *view) {
    View known;
    umpire_view_past(umpire, 0, view->viewers, &known);
    int kept = 0;
    EACH (counter, view->counters) {
        if (counter->piece == NONE || shows_piece(&known, counter->piece) ||
            (counter->group != NONE && shows_piece(&known, counter->group))) {
            view->counters.at[kept++] = *counter;
        }
    }
    view->counters.count = kept;
    view_free(&known);
}

void umpire_view_set_up(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    const Game *game = journal->game;
    Play play = play_open(game, state_new(game), journal->seed, memory_zeroed(1, game->memo_size));
    play_begin(&play);
    view_build(view, &play, viewers, false);
    free(play.state);
    free(play.memo);
    if (game->keeps_secrets && journal->steps.count > 0) {
        keep_known(umpire, view);
    }
}
