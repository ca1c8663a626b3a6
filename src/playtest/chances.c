#include "playtest/chances.h"

#include "players/play_out.h"

enum { FEWEST_CHANCES = 8, MOST_CHANCES = 48, FEWEST_PLAY_OUTS = 10, MOST_PLAY_OUTS_EACH = 400 };
enum { MILLISECONDS = 400 };

typedef struct Effort {
    int chances, play_outs;
} Effort;

// A longer game gets fewer play-outs, then fewer points on its graph, and at last no play-outs at
// all. On average, one has half of the game to play.
static Effort affordable(const Play *opening) {
    int actions = play_out_actions_in(opening->game, MILLISECONDS);
    int length = play_out_length(opening, 2 * actions / (FEWEST_CHANCES * FEWEST_PLAY_OUTS));
    if (length == NONE) {
        return (Effort){opening->game->book.set->lead ? MOST_CHANCES : 0, 0};
    }
    int play_outs = 2 * actions / max_int(length, 1);
    int chances = min_int(play_outs / FEWEST_PLAY_OUTS, MOST_CHANCES);
    return (Effort){chances, min_int(play_outs / chances, MOST_PLAY_OUTS_EACH)};
}

static double chance_at(const Play *play, int play_outs) {
    if (play_outs > 0 || play->state->over) {
        return play_out_chance(play, max_int(play_outs, 1));
    }
    return (CERTAIN + play->game->book.set->lead(play)) / (2.0 * CERTAIN);
}

WinChances chances_of(const Journal *journal, Arena *arena) {
    const Game *game = journal->game;
    WinChances chances = {0};
    if (!journal->state->over || journal->real_table || !game_can_be_searched(game)) {
        return chances;
    }
    Play play = journal_play(journal, arena_copy(arena, game->blank, game->state_size),
                             arena_zeroed(arena, 1, game->memo_size));
    int last = journal->steps.count - 1;
    Effort effort = {MOST_CHANCES};
    Text why = {0};
    for (int step = 0; step <= last && effort.chances > 0; step++) {
        step_redo(&journal->steps.at[step], game, play.state);
        int gaps = clamp_int(last, 1, effort.chances - 1);
        // The steps may have come from a file, and only their sum was checked.
        if (step < (int64_t)last * chances.count / gaps || !play_validate(&play, &why)) {
            continue;
        }
        effort = chances.count == 0 ? affordable(&play) : effort;
        if (effort.chances > 0) {
            LIST_ADD(arena, chances,
                     (WinChance){step, play.state->turn, chance_at(&play, effort.play_outs),
                                 effort.play_outs});
        }
    }
    text_free(&why);
    return chances;
}
