// After a rewind: offering the later entries again, with the dice and facts that were typed.
#include "umpire/steps.h"

#include <string.h>

Steps umpire_entries_from(Umpire *umpire, int first) {
    Journal *journal = &umpire->journal;
    Steps entries = {0};
    if (!journal->real_table && !journal->asks_for_dice) {
        return entries;
    }
    // Those still waiting from an earlier rewind come after the ones that are taken back now.
    EACH (entry, journal->again) {
        LIST_ADD(&journal->arena, entries, *entry);
    }
    for (int number = journal_length(journal) - 1; number >= first; number--) {
        if (journal_step(journal, number)->prompted) {
            LIST_ADD(&journal->arena, entries, *journal_step(journal, number));
        }
    }
    return entries;
}

// Where there are secrets, each person is offered only his own.
static bool is_offered(const Umpire *umpire, const Step *entry, int side) {
    return !umpire->journal.game->keeps_secrets || umpire_people(umpire) != EVERYONE ||
           entry->side == side;
}

int umpire_entries_to_repeat(const Umpire *umpire) {
    int count = 0;
    EACH (entry, umpire->journal.again) {
        count += is_offered(umpire, entry, umpire_side_to_answer(umpire));
    }
    return count;
}

static Step *next_entry(const Umpire *umpire, int side) {
    Steps entries = umpire->journal.again;
    for (int i = entries.count - 1; i >= 0; i--) {
        if (is_offered(umpire, &entries.at[i], side)) {
            return &entries.at[i];
        }
    }
    return NULL;
}

static Step *entry_on_offer(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    return journal->waiting || journal->state->over
               ? NULL
               : next_entry(umpire, umpire_side_to_answer(umpire));
}

void umpire_drop_entry(Umpire *umpire, const char *command) {
    Steps *entries = &umpire->journal.again;
    Step *entry = next_entry(umpire, umpire->speaker.side);
    if (entry && (!command || strcmp(command, entry->command) == 0)) {
        entries->count--;
        memmove(entry, entry + 1, sizeof *entry * (size_t)(entries->at + entries->count - entry));
    }
    umpire->journal.awaits_correction = false;
}

const char *umpire_quote_command(const Umpire *umpire, const Step *step, Audience viewers) {
    Audience readers = audience_of_command(umpire->journal.game, step, umpire_people(umpire));
    return audience_includes(readers, viewers) ? step->command : "the umpire's ruling";
}

void umpire_offer_entry(const Umpire *umpire, View *view) {
    const Step *entry = entry_on_offer(umpire);
    if (!entry) {
        return;
    }
    const char *command = umpire_quote_command(umpire, entry, view->viewers);
    Text dice = {0};
    EACH (thrown, entry->throws) {
        if (thrown->typed && command == entry->command) {
            text_add(&dice, "%s%s", dice.length == 0 ? ", throwing " : "; ", thrown->text);
        }
    }
    Choices others = view->choices;
    view->choices = (Choices){0};
    view_add_command(view, "again", "As before: %s%s",
                     command_in_full(view->game->book.set->verbs, &view->game->book.catalog,
                                     command, &view->arena),
                     text_string(&dice));
    view_add_command(view, "skip", "Leave that out");
    if (umpire_entries_to_repeat(umpire) > 1) {
        view_add_command(view, "skip all", "Leave out all %d", umpire_entries_to_repeat(umpire));
    }
    EACH (choice, others) {
        LIST_ADD(&view->arena, view->choices, *choice);
    }
    text_free(&dice);
}

static const Step *entry_asked_for(const Umpire *umpire, bool is_well_formed, Text *reply) {
    const Step *entry = is_well_formed ? entry_on_offer(umpire) : NULL;
    text_add(reply, "%s", entry ? "" : "no entry is waiting to be made again");
    return entry;
}

bool umpire_skip(Umpire *umpire, const char *argument, Text *reply) {
    bool skips_all = words_match(argument, "all");
    if (!entry_asked_for(umpire, skips_all || !*argument, reply)) {
        return false;
    }
    do {
        umpire_drop_entry(umpire, NULL);
    } while (skips_all && entry_on_offer(umpire));
    return true;
}

bool umpire_again(Umpire *umpire, const char *argument, Text *reply) {
    const Step *entry = entry_asked_for(umpire, !*argument, reply);
    if (!entry) {
        return false;
    }
    Arena *arena = &umpire->journal.arena;
    Answers facts = {0};
    EACH (fact, entry->facts) {
        LIST_ADD(arena, facts, fact->typed ? *fact : (Answer){"", ""});
    }
    Play play = umpire_play(umpire);
    ParsedCommand parsed;
    Text why = {0};
    umpire->just_prompted = command_parse(&play, entry->command, &parsed, arena, &why) == ALLOWED;
    const char *misfit = text_finish(&why, arena);
    if (umpire->just_prompted) {
        misfit = umpire_begin_step(umpire, &parsed, PLAYER_HUMAN, NULL,
                                   (GivenAnswers){step_typed_throws(entry, arena), facts, true});
    }
    if (misfit) {
        Audience viewers = side_audience(umpire->speaker.side);
        bool may_read = umpire_quote_command(umpire, entry, viewers) == entry->command;
        text_add(reply, "%s; `skip` leaves that entry out",
                 may_read ? misfit : "that ruling cannot be made now");
        return false;
    }
    Journal *journal = &umpire->journal;
    (journal->waiting ? &journal->pending : &journal->steps.at[journal->steps.count - 1])
        ->ends_battle = entry->ends_battle;
    umpire_drop_entry(umpire, NULL);
    return true;
}
