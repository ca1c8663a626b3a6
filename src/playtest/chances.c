#include "playtest/chances.h"

#include "players/play_out.h"

#include <stdlib.h>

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
    return (1000 + play->game->book.set->lead(play)) / 2000.0;
}

// Returns whether it added a chance.
static bool survey_next_step(ChanceSurvey *survey, const Journal *journal, Play *play,
                             Arena *arena) {
    int step = survey->steps_seen++;
    int last = journal->steps.count - 1;
    int gaps = clamp_int(last, 1, survey->wanted - 1);
    step_redo(&journal->steps.at[step], journal->game, play->state);
    // The steps may have come from a file, and only their sum was checked.
    Text why = {0};
    bool is_wanted =
        step >= (int64_t)last * survey->chances.count / gaps && play_validate(play, &why);
    text_free(&why);
    if (is_wanted && survey->chances.count == 0) {
        Effort effort = affordable(play);
        survey->wanted = effort.chances;
        survey->play_outs = effort.play_outs;
    }
    if (is_wanted && survey->wanted > 0) {
        LIST_ADD(arena, survey->chances,
                 (WinChance){step, play->state->turn, chance_at(play, survey->play_outs),
                             survey->play_outs});
    }
    return is_wanted;
}

static bool is_finished(const ChanceSurvey *survey, const Journal *journal) {
    return survey->steps_seen == journal->steps.count || survey->wanted == 0;
}

bool chances_advance(ChanceSurvey *survey, const Journal *journal, Arena *arena, Slice slice) {
    const Game *game = journal->game;
    if (!journal->state->over || journal->real_table || !game_can_be_searched(game)) {
        return true;
    }
    if (!survey->state) {
        survey->state = arena_copy(arena, game->blank, game->state_size);
        survey->wanted = MOST_CHANCES;
    }
    Play play = journal_play(journal, survey->state, memory_zeroed(1, game->memo_size));
    while (!is_finished(survey, journal)) {
        if (survey_next_step(survey, journal, &play, arena) && slice_is_over(slice)) {
            break;
        }
    }
    free(play.memo);
    return is_finished(survey, journal);
}

WinChances chances_of(const Journal *journal, Arena *arena) {
    ChanceSurvey survey = {0};
    chances_advance(&survey, journal, arena, (Slice){0});
    return survey.chances;
}
