// With no map: the facts that people give, and the orders that the script gives them.
#include "base/field_json.h"
#include "umpire/facts.h"
#include "umpire/steps.h"

#include <string.h>
#include <strings.h>

// Facts

typedef struct PastAnswer {
    const char *name, *wording, *json;
    int step;
} PastAnswer;

// The last answer to one of its kind in this step, or else to the very same question; or NULL.
static const char *answer_to_offer(const Umpire *umpire) {
    const Ask *ask = &umpire->ask;
    for (int i = umpire->past_answers.count - 1; ask->repeats && i >= 0; i--) {
        const PastAnswer *past = &umpire->past_answers.at[i];
        if (past->step == umpire->journal.steps.count && strcmp(past->name, ask->name) == 0) {
            return past->json;
        }
    }
    return umpire_last_answer(umpire, ask);
}

const char *umpire_last_answer(const Umpire *umpire, const Ask *ask) {
    for (int i = umpire->past_answers.count - 1; i >= 0; i--) {
        const PastAnswer *past = &umpire->past_answers.at[i];
        if (strcmp(past->name, ask->name) == 0 && strcmp(past->wording, ask->label) == 0) {
            return past->json;
        }
    }
    return NULL;
}

const char *umpire_give_fact(Umpire *umpire, const char *json, bool is_forced) {
    Journal *journal = &umpire->journal;
    Answers facts = {0};
    EACH (given, journal->pending.facts) {
        LIST_ADD(&journal->arena, facts, *given);
    }
    const char *label =
        is_forced ? arena_format(&journal->arena, FORCED_FACT "%s", umpire->ask.name) : NULL;
    LIST_ADD(&journal->arena, facts, (Answer){label, json, true});
    if (umpire->ask.lasts) {
        LIST_ADD(&journal->arena, umpire->past_answers,
                 (PastAnswer){umpire->ask.name, umpire->ask.label, json, journal->steps.count});
    }
    return umpire_attempt(umpire, (GivenAnswers){journal->pending.throws, facts});
}

void umpire_prepare_ask(Umpire *umpire) {
    Ask *ask = &umpire->ask;
    Arena *arena = &umpire->journal.arena;
    const Catalog *catalog = &umpire->journal.game->book.catalog;
    const char *json = answer_to_offer(umpire);
    void *usual = fact_to_offer(ask, catalog, arena);
    if (json) {
        Faults unexpected = {0};
        record_from_json(ask->form, json, usual, catalog, arena, &unexpected);
        faults_free(&unexpected);
    }
    ask->usual = usual;
    ask->example = fact_spell(ask->form, usual, catalog, arena);
    if (json && umpire->same_for_all && strcmp(umpire->same_for_all, ask->name) == 0) {
        umpire_give_fact(umpire, json, false);
    }
}

// Passes over the word, if the line begins with it.
static bool take_word(const char **line, const char *word) {
    size_t length = strcspn(*line, " ");
    bool is_there = length == strlen(word) && strncasecmp(*line, word, length) == 0;
    *line += is_there ? length + strspn(*line + length, " ") : 0;
    return is_there;
}

bool umpire_answer_fact(Umpire *umpire, const char *line, Text *reply) {
    Journal *journal = &umpire->journal;
    bool is_forced = take_word(&line, "force");
    if (is_forced && !*line && !umpire->refused) {
        text_add(reply, "no answer has been refused; type it after `force`");
        return false;
    }
    line = is_forced && !*line ? umpire->refused : line;
    umpire->refused = *line ? arena_string(&journal->arena, line) : NULL;
    bool is_for_all = umpire->ask.repeats && take_word(&line, "all");
    Catalog catalog = catalog_in_units(&journal->game->book.catalog, umpire->speaker.units);
    const char *json = fact_read(&umpire->ask, &catalog, line, &journal->arena, reply);
    if (!json) {
        return false;
    }
    umpire->same_for_all = is_for_all ? umpire->ask.name : umpire->same_for_all;
    const char *misfit = umpire_give_fact(umpire, json, is_forced);
    text_add(reply, "%s", misfit ? misfit : "");
    umpire->refused = misfit ? umpire->refused : NULL;
    umpire->same_for_all = misfit ? NULL : umpire->same_for_all;
    return !misfit;
}

// The script's orders

bool umpire_awaits_script(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    return journal->real_table && journal->game->book.set->propose &&
           umpire_leaves_it_to_the_script(umpire);
}

// Where the order that begins with this offer ends.
static int end_of_order(const Offers *offers, int first) {
    int end = first;
    while (end < offers->count && strcmp(offers->at[end].label, offers->at[first].label) == 0) {
        end++;
    }
    return end;
}

static void list_order(const Offers *offers, int first, View *view) {
    const Game *game = view->game;
    int end = end_of_order(offers, first);
    for (int i = first; i < end; i++) {
        const Action *action = &offers->at[i].action;
        const char *command = command_for_action(game, action, &view->arena).command;
        view_add_command(view, command, "%s",
                         end - first > 1 && action->target != NONE
                             ? piece_name(game, action->target)
                             : "So be it");
    }
    view->prompt = offers->at[first].label;
    // The next order stays out of the prompt, or the targets would seem to be offered for it too.
    if (end < offers->count) {
        view_add_command(view, "cant", "Can't. Next, %s", offers->at[end].label);
    }
}

// The last order is one that can always be carried out.
void umpire_list_script_orders(const Umpire *umpire, View *view) {
    if (!umpire_awaits_script(umpire)) {
        return;
    }
    const Journal *journal = &umpire->journal;
    Play known = journal_play(
        journal, arena_copy(&view->arena, journal->state, journal->game->state_size), umpire->memo);
    play_redact(&known, side_audience(known.state->to_act));
    Offers offers = {&view->arena};
    journal->game->book.set->propose(&known, &offers);
    int first = 0;
    for (int i = 0; i < umpire->orders_declined && end_of_order(&offers, first) < offers.count;
         i++) {
        first = end_of_order(&offers, first);
    }
    list_order(&offers, first, view);
    offers_free(&offers);
}

bool umpire_decline(Umpire *umpire, const char *argument, Text *reply) {
    if (*argument || !umpire_awaits_script(umpire)) {
        text_add(reply, "the script has given no order");
        return false;
    }
    umpire->orders_declined++;
    return true;
}
