// What the searching player would do in a person's place.
#include "game/story.h"
#include "umpire/steps.h"

static const char *refusal_of(const Journal *journal) {
    return journal->state->over                           ? "the game is over"
           : journal->waiting || journal->request.awaited ? "first answer the question"
           : journal->real_table                          ? "a hint needs a map"
                                                          : NULL;
}

static Play play_for_hint(Umpire *umpire, Text *reason, Arena *arena) {
    Play play = umpire_play_for(umpire, side_audience(umpire->journal.state->to_act), arena);
    play.words = reason;
    return play;
}

Search *umpire_search_for_command(Umpire *umpire, const char *line) {
    umpire = umpire_in_play(umpire);
    if (!words_match(line, "hint") || refusal_of(&umpire->journal)) {
        return NULL;
    }
    Arena arena = {0};
    Play play = play_for_hint(umpire, &(Text){0}, &arena);
    umpire->chooser->milliseconds = HINT_MILLISECONDS;
    Search *search = player_search(SEARCH_USUAL, &play, umpire_chooser_for(umpire, SEARCH_USUAL));
    umpire->chooser->milliseconds = 0;
    arena_free(&arena);
    return search;
}

// The script's order for the first of his own units that needs one; or else that he is ready.
static Action hint_for_player(const Umpire *umpire, const Play *play) {
    const Rulebook *book = &play->game->book;
    const char *player = umpire->speaker.player;
    Action action;
    for (int piece = 0; piece < play->game->pieces.count; piece++) {
        text_clear(play->words);
        if (play->game->pieces.at[piece].player && book->set->script_piece(play, piece, &action) &&
            umpire_allows_player(umpire, player, &action, NULL)) {
            return action;
        }
    }
    text_clear(play->words);
    text_add(play->words, "each of your units has its orders");
    action = action_of(catalog_find(&book->catalog, SPACE_VERB, book->set->story->advance), NONE);
    umpire_allows_player(umpire, player, &action, NULL);
    return action;
}

bool umpire_hint(Umpire *umpire, const char *argument, Text *reply) {
    const Journal *journal = &umpire->journal;
    const char *refusal = *argument ? "hint needs nothing after it" : refusal_of(journal);
    if (refusal) {
        text_add(reply, "%s", refusal);
        return false;
    }
    Arena arena = {0};
    Text reason = {0};
    Play play = play_for_hint(umpire, &reason, &arena);
    umpire->chooser->milliseconds = HINT_MILLISECONDS;
    Action action = player_choose(SEARCH_USUAL, &play, umpire_chooser_for(umpire, SEARCH_USUAL));
    umpire->chooser->milliseconds = 0;
    if (!umpire_allows_player(umpire, umpire->speaker.player, &action, NULL)) {
        action = hint_for_player(umpire, &play);
    }
    text_add(reply, "Try `%s`. %s", command_for_action(journal->game, &action, &arena).command,
             text_finish(&reason, &arena));
    arena_free(&arena);
    return true;
}
