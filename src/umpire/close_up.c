#include "umpire/close_up.h"

#include "umpire/engagement.h"
#include "umpire/steps.h"

#include <stdlib.h>

static bool find_garrison(const Umpire *umpire, Engagement *garrison) {
    const Journal *journal = &umpire->journal;
    const RuleSet *set = journal->game->book.set;
    Play play = umpire_play(umpire);
    return set->garrison && !umpire->battle && journal->steps.count > 0 && !journal->real_table &&
           set->garrison(&play, garrison) && garrison->mapping->small_game;
}

bool umpire_has_close_up(const Umpire *umpire) {
    Engagement garrison;
    return find_garrison(umpire, &garrison);
}

static void keep_garrison(View *view) {
    int kept = 0;
    EACH (counter, view->counters) {
        if (counter->side == 0) {
            // What the battle's rules would throw for them is not yet thrown.
            counter->stats.count = counter->markers.count = 0;
            counter->ready = counter->miniature.signs[SIGN_HIDDEN] = false;
            view->counters.at[kept++] = *counter;
        }
    }
    view->counters.count = kept;
}

// The seed is not the battle's, so that this shows nothing of its dice.
static bool set_out(const Engagement *engagement, Audience viewers, CloseUp *close_up) {
    Faults faults = {0};
    Game *game = battle_load(engagement, &faults);
    faults_free(&faults);
    if (!game) {
        return false;
    }
    Play play = play_open(game, state_new(game), 0, memory_zeroed(1, game->memo_size));
    play_begin(&play);
    close_up->game = game;
    view_build(&close_up->view, &play, viewers, false);
    free(play.state);
    free(play.memo);
    return true;
}

bool close_up_open(const Umpire *umpire, CloseUp *close_up) {
    Engagement garrison;
    if (!find_garrison(umpire, &garrison) || !set_out(&garrison, side_audience(0), close_up)) {
        return false;
    }
    keep_garrison(&close_up->view);
    return true;
}

// Whom a side would see of the other depends on the dice, so it is shown only its own.
bool close_up_of_battle(const Engagement *engagement, Audience viewers, CloseUp *close_up) {
    if (!set_out(engagement, viewers, close_up)) {
        return false;
    }
    View *view = &close_up->view;
    int kept = 0;
    EACH (counter, view->counters) {
        Audience knowing = counter->side == NONE ? UMPIRE_ONLY : side_audience(counter->side);
        if (!close_up->game->keeps_secrets || audience_includes(knowing, viewers)) {
            view->counters.at[kept++] = *counter;
        }
    }
    view->counters.count = kept;
    return true;
}

void close_up_free(CloseUp *close_up) {
    view_free(&close_up->view);
    game_free(close_up->game);
}
