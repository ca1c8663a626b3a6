#include "umpire/corrections.h"

#include "umpire/facts.h"
#include "umpire/prepared.h"
#include "umpire/steps.h"

#include <string.h>

// Steps in which something was typed. For anything earlier, there is `rewind`.
enum { MOST_STEPS_BACK = 12 };

static State *state_before(const Journal *journal, int step, Arena *arena) {
    State *state = arena_copy(arena, journal->state, journal->game->state_size);
    for (int number = journal->steps.count - 1; number >= step; number--) {
        step_undo(&journal->steps.at[number], journal->game, state);
    }
    return state;
}

// With those that were given ahead of their questions.
static Entries answers_of_step(const Umpire *umpire, int step, Arena *arena) {
    Trial trial = {umpire, step, state_before(&umpire->journal, step, arena)};
    Entries entries = trial_run(&trial, arena);
    entries.count -= entries.count > 0 && !entries.at[entries.count - 1].is_played;
    Entries prepared = umpire->prepared ? umpire->prepared->entries : (Entries){0};
    EACH (entry, prepared) {
        if (entry->step == step && entry->text && step == umpire->journal.steps.count) {
            LIST_ADD(arena, entries, *entry);
        }
    }
    return entries;
}

static bool may_read(const Umpire *umpire, const Entry *entry, Audience viewers) {
    const Step *step = journal_step(&umpire->journal, entry->step);
    Audience answerer = side_audience(umpire_side_to_answer_for(umpire, step->side));
    return entry->is_public || !umpire->journal.game->keeps_secrets ||
           audience_includes(answerer, viewers);
}

Entries umpire_typed_entries(const Umpire *umpire, Audience viewers, Arena *arena) {
    const Journal *journal = &umpire->journal;
    Entries typed = {0};
    int steps = 0;
    for (int step = journal_length(journal) - 1;
         journal->real_table && step >= 0 && steps < MOST_STEPS_BACK; step--) {
        Entries entries = answers_of_step(umpire, step, arena);
        int before = typed.count;
        for (int i = entries.count - 1; i >= 0; i--) {
            const Entry *entry = &entries.at[i];
            bool has_fields = entry->ask.is_dice || entry->ask.form->count > 0;
            if (*entry->text && has_fields && may_read(umpire, entry, viewers)) {
                LIST_ADD(arena, typed, *entry);
            }
        }
        steps += typed.count > before;
    }
    return typed;
}

const char *umpire_word_step(const Umpire *umpire, int step, Audience viewers, Arena *arena) {
    const Rulebook *book = &umpire->journal.game->book;
    const Step *played = journal_step(&umpire->journal, step);
    if (!played->command) {
        return "the start of the game";
    }
    return umpire_quote_command(umpire, played, viewers) == played->command
               ? command_in_full(book->set->verbs, &book->catalog, played->command, arena)
               : "another's order";
}

Trial correction_trial_for(const Umpire *umpire, const Entry *entry, Arena *arena) {
    return (Trial){umpire,
                   entry->step,
                   state_before(&umpire->journal, entry->step, arena),
                   .luck = entry->luck,
                   .last = entry->key,
                   .looks_ahead = true};
}

static const char *spell_answer(const Umpire *umpire, const Entry *entry, Arena *arena) {
    const Catalog *catalog = &umpire->journal.game->book.catalog;
    return entry->ask.is_dice ? entry->text
                              : fact_spell(entry->ask.form, entry->ask.usual, catalog, arena);
}

static void list_entries(const Umpire *umpire, Entries typed, Arena *arena, Text *reply) {
    for (int i = typed.count - 1; i >= 0; i--) {
        text_add(reply, "%d. %s > %s\n", i + 1, typed.at[i].ask.label,
                 spell_answer(umpire, &typed.at[i], arena));
    }
    text_add(reply, "Type `correct NUMBER ANSWER`.");
}

// Returns false after adding the cause to `reply`.
static bool change_answer(const Umpire *umpire, Entry *entry, const char *line, Arena *arena,
                          Text *reply) {
    const Journal *journal = &umpire->journal;
    Proposal proposal = {entry->key, line};
    if (!entry->ask.is_dice) {
        Catalog catalog = catalog_in_units(&journal->game->book.catalog, umpire->speaker.units);
        proposal.text = fact_read(&entry->ask, &catalog, line, arena, reply);
        if (!proposal.text) {
            return false;
        }
    }
    Trial trial = correction_trial_for(umpire, entry, arena);
    trial.proposals = (Proposals){1, &proposal};
    const Entry *tried = NULL;
    // One that was given early may be needed only for some runs of dice.
    for (trial.luck = 0; !tried && trial.luck < TRIALS; trial.luck++) {
        tried = entries_find(trial_run(&trial, arena), entry->key);
    }
    if (!tried || tried->fault) {
        text_add(reply, "%s", tried ? tried->fault : "that answer is no longer needed");
        return false;
    }
    *entry = *tried;
    return true;
}

// The opening has no command, so it is begun again from the blank state.
static void reopen(Umpire *umpire) {
    Journal *journal = &umpire->journal;
    if (journal->steps.count > 0) {
        step_undo(&journal->steps.at[0], journal->game, journal->state);
    }
    journal->steps.count = umpire->steps_saved = 0;
    EACH (note, journal->notes) {
        note->steps = 0;
    }
    journal->pending = (Step){.side = NONE};
    umpire->pending_events_told = NONE;
    umpire_attempt(umpire, (GivenAnswers){0});
}

// Goes back to before this step, with every answer from there on prepared.
static bool go_back_with_answers(Umpire *umpire, int first, Arena *arena, Text *reply) {
    Journal *journal = &umpire->journal;
    int length = journal_length(journal);
    Prepared later = umpire->prepared ? *umpire->prepared : (Prepared){0};
    Entries answers = {0};
    for (int step = length - 1; step >= first; step--) {
        Entries entries = answers_of_step(umpire, step, arena);
        EACH (entry, entries) {
            LIST_ADD(arena, answers, *entry);
        }
        if (journal_step(journal, step)->prompted) {
            LIST_ADD(&journal->arena, later.actors, state_before(journal, step, arena)->actor);
        }
    }
    if (length > 1 && !umpire_rewind_to(umpire, max_int(first, 1), reply)) {
        return false;
    }
    journal->awaits_correction = false;
    *umpire_prepared(umpire) = later;
    EACH (entry, answers) {
        umpire_prepare_entry(umpire, entry);
    }
    if (first == 0) {
        reopen(umpire);
    }
    return true;
}

static bool correct(Umpire *umpire, const char *argument, Arena *arena, Text *reply) {
    Audience viewers = umpire_speakers_view(umpire);
    Entries typed = umpire_typed_entries(umpire, viewers, arena);
    if (typed.count == 0) {
        text_add(reply, "nothing has been typed at a real table; `rewind` goes back");
        return false;
    }
    if (!*argument) {
        list_entries(umpire, typed, arena, reply);
        return true;
    }
    size_t digits = strcspn(argument, " ");
    const char *line = argument + digits + strspn(argument + digits, " ");
    int number;
    if (!parse_int(arena_substring(arena, argument, digits), &number) || number < 1 ||
        number > typed.count || !*line) {
        text_add(reply, "write `correct NUMBER ANSWER`; `correct` lists them, from 1 to %d",
                 typed.count);
        return false;
    }
    if (umpire_needs_consent(umpire)) {
        text_add(reply, "the other player must agree, so `rewind`, or ask the umpire");
        return false;
    }
    Entry entry = typed.at[number - 1];
    const char *was = spell_answer(umpire, &entry, arena);
    if (!change_answer(umpire, &entry, line, arena, reply) ||
        (entry.is_played && !go_back_with_answers(umpire, entry.step, arena, reply))) {
        return false;
    }
    umpire_prepare_entry(umpire, &entry);
    if (entry.is_public) {
        news_announce(umpire, arena_format(&umpire->journal.arena, "Corrected from %s to %s. %s",
                                           was, entry.text, entry.ask.label));
    }
    text_add(reply, "Corrected.");
    return true;
}

bool umpire_correct(Umpire *umpire, const char *argument, Text *reply) {
    Arena arena = {0};
    bool is_done = correct(umpire, argument, &arena, reply);
    arena_free(&arena);
    return is_done;
}
