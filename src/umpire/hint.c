// What the searching player would do in a person's place.
#include "umpire/steps.h"

bool umpire_hint(Umpire *umpire, const char *argument, Text *reply) {
    const Journal *journal = &umpire->journal;
    const char *refusal = *argument              ? "hint needs nothing after it"
                          : journal->state->over ? "the game is over"
                          : journal->waiting     ? "first answer the question"
                          : journal->real_table  ? "a hint needs a map"
                                                 : NULL;
    if (refusal) {
        text_add(reply, "%s", refusal);
        return false;
    }
    Arena arena = {0};
    Text reason = {0};
    Play play = umpire_play_for(umpire, side_audience(journal->state->to_act), &arena);
    umpire->chooser->milliseconds = HINT_MILLISECONDS;
    Action action = umpire_choose(umpire, play, SEARCH_USUAL, &reason);
    umpire->chooser->milliseconds = 0;
    text_add(reply, "Try `%s`. %s", command_for_action(journal->game, &action, &arena).command,
             text_finish(&reason, &arena));
    arena_free(&arena);
    return true;
}
