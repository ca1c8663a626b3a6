#include "playtest/chances.h"

#include "players/play_out.h"

enum { MOST_PROSPECTS = 48, ACTIONS_A_PROSPECT = 4000 };

Prospects chances_of(const Journal *journal, Arena *arena) {
    const Game *game = journal->game;
    Prospects prospects = {0};
    if (!journal->state->over || journal->real_table || game->book.set->engagement) {
        return prospects;
    }
    Play play = journal_play(journal, arena_copy(arena, game->blank, game->state_size),
                             arena_zeroed(arena, 1, game->memo_size));
    int last = journal->steps.count - 1;
    int gaps = clamp_int(last, 1, MOST_PROSPECTS - 1);
    Text why = {0};
    for (int step = 0; step <= last; step++) {
        step_redo(&journal->steps.at[step], game, play.state);
        // The steps may have come from a file, and only their sum was checked.
        if (step >= (int64_t)last * prospects.count / gaps && play_validate(&play, &why)) {
            LIST_ADD(
                arena, prospects,
                (Prospect){step, play.state->turn, play_out_chance(&play, ACTIONS_A_PROSPECT)});
        }
    }
    text_free(&why);
    return prospects;
}
