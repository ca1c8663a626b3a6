// One of several players who share a campaign's first side: what he may say, and what he is shown.
#include "base/hash.h"
#include "umpire/steps.h"

#include <ctype.h>
#include <string.h>

static int player_called(const Game *game, const char *name) {
    return catalog_find(&game->book.catalog, SPACE_PLAYER, name);
}

static bool is_his(const Game *game, int piece, const char *player) {
    const char *own = game->pieces.at[piece].player;
    return own && words_match(own, player);
}

bool umpire_concerns_player(const Umpire *umpire, const char *player) {
    const Journal *journal = &umpire->journal;
    const RuleSet *set = journal->game->book.set;
    int index = player_called(journal->game, player);
    Play play = umpire_play(umpire);
    return index != NONE && (journal->request.awaited || journal->steps.count == 0 ||
                             set->asks_player(&play, index));
}

bool umpire_allows_player(const Umpire *umpire, const char *player, Action *action, Text *why) {
    const Game *game = umpire->journal.game;
    Play play = umpire_play(umpire);
    play.words = why;
    return !player || !game->book.set->as_player ||
           game->book.set->as_player(&play, player_called(game, player), action) == ALLOWED;
}

static bool is_order(const Event *event) {
    return strcmp(event->kind, "order") == 0 && event->actor != NONE;
}

bool umpire_last_step_is_by(const Umpire *umpire, const char *player) {
    const Journal *journal = &umpire->journal;
    const Step *step = journal_step(journal, journal_length(journal) - 1);
    bool is_own_order = step->events.count == 1 && is_order(step->events.at) &&
                        is_his(journal->game, step->events.at->actor, player);
    // He may also drop a question that his side's command has raised, such as a report's form.
    bool is_own_question = journal->waiting && step->side == 0 && !step->ends_battle;
    return !step->by_umpire && (is_own_order || is_own_question);
}

// Returns false if it is not his to make.
static bool adapt_choice(const Umpire *umpire, const char *player, Choice *choice, Arena *arena) {
    Action action = choice->action;
    if (action.verb == NONE) {
        return true;
    }
    if (!umpire_allows_player(umpire, player, &action, NULL)) {
        return false;
    }
    if (action.verb != choice->action.verb) {
        choice->action = action;
        choice->command = command_for_action(umpire->journal.game, &action, arena).command;
        choice->label = arena_format(arena, "Ready to %c%s", tolower((unsigned char)*choice->label),
                                     choice->label + 1);
    }
    return true;
}

void umpire_narrow_view(const Umpire *umpire, const char *player, View *view) {
    const Game *game = umpire->journal.game;
    if (!player || view->header.over) {
        return;
    }
    if (!umpire_concerns_player(umpire, player)) {
        view->choices.count = 0;
        view->ask = NULL;
        if (umpire_asks(umpire, view->viewers)) {
            view->prompt = arena_format(&view->arena, "%s That is for another player to decide.",
                                        view->prompt);
        }
    }
    if (view->game != game) {
        return;
    }
    int kept = 0;
    EACH (choice, view->choices) {
        if (adapt_choice(umpire, player, choice, &view->arena)) {
            view->choices.at[kept++] = *choice;
        }
    }
    view->choices.count = kept;
    EACH (counter, view->counters) {
        counter->ready &= counter->piece != NONE && is_his(game, counter->piece, player);
    }
}

uint64_t view_progress_for_player(const View *view, const char *player) {
    uint64_t hash = hash_string(0, view->ask ? view->ask->label : "");
    hash = hash_number(hash, (uint64_t)view->header.to_act);
    EACH (event, view->events) {
        if (!is_order(event) || is_his(view->game, event->actor, player)) {
            hash = hash_string(hash, event->text);
        }
    }
    EACH (choice, view->choices) {
        hash = hash_string(hash, choice->command);
    }
    return hash;
}
