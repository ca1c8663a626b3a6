// Going back and forward, by the changes that each step noted. No rule is run.
#include "umpire/steps.h"

#include <stdlib.h>
#include <string.h>

// The changes may have come from a file, so the state that they lead to is checked.
static bool adopt(Umpire *umpire, State *state, Text *reply) {
    const Journal *journal = &umpire->journal;
    Play play = journal_play(journal, state, umpire->memo);
    Text why = {0};
    bool valid = play_validate(&play, &why);
    if (valid) {
        state_copy(journal->game, journal->state, state);
    } else {
        text_add(reply, "the save's record of that step is damaged: %s", text_string(&why));
    }
    text_free(&why);
    free(state);
    return valid;
}

static State *copy_of_state(const Journal *journal) {
    State *state = state_new(journal->game);
    state_copy(journal->game, state, journal->state);
    return state;
}

// Takes control back from the script, which would otherwise repeat the steps at once.
static void take_from_the_script(Journal *journal, const Step *step) {
    journal->seats[step->side].scripted_until = 0;
    bool was_scripted = strcmp(step->player, spell_player(PLAYER_HUMAN).text) != 0;
    for (int piece = 0; was_scripted && piece < journal->game->pieces.count; piece++) {
        journal->handed_over[piece] &= piece_side(journal->game, piece) != step->side;
    }
}

bool umpire_go_back(Umpire *umpire, int first, Text *reply) {
    Journal *journal = &umpire->journal;
    State *state = copy_of_state(journal);
    for (int number = journal->steps.count - 1; number >= first; number--) {
        step_undo(&journal->steps.at[number], journal->game, state);
    }
    if (!adopt(umpire, state, reply)) {
        return false;
    }
    take_from_the_script(journal, journal_step(journal, first));
    while (journal->steps.count > first) {
        LIST_ADD(&journal->arena, journal->undone, journal->steps.at[--journal->steps.count]);
    }
    journal->waiting = false;
    umpire->orders_declined = 0;
    umpire->prepared = NULL;
    umpire->steps_saved = min_int(umpire->steps_saved, first);
    EACH (note, journal->notes) {
        note->steps = min_int(note->steps, first);
    }
    return true;
}

// Each set of viewers gets its own count of steps, and the command only if it may read it.
static Note note_of_rewind(Umpire *umpire, int first) {
    Journal *journal = &umpire->journal;
    const Step *target = journal_step(journal, first);
    Audience readers = audience_of_command(journal->game, target, umpire_people(umpire));
    const Rulebook *book = &journal->game->book;
    const char *command =
        command_in_full(book->set->verbs, &book->catalog, target->command, &journal->arena);
    Note note = {0};
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        int from = journal_actions_noticed(journal, journal_length(journal), viewers);
        int to = journal_actions_noticed(journal, first, viewers);
        bool reads = audience_includes(readers, viewers);
        if (from > to) {
            note.texts[viewers] =
                arena_format(&journal->arena, "Rewound from step %d to step %d%s%s", from, to,
                             reads ? ", before: " : ".", reads ? command : "");
        }
    }
    return note;
}

// If a side could still redo its steps after the other's turn, it would know that the other had
// changed none of his secret orders.
static void keep_one_turn_to_redo(Steps *undone) {
    int kept = 0;
    for (; kept < undone->count; kept++) {
        const Step *step = &undone->at[undone->count - 1 - kept];
        if (step->prompted && step->side != undone->at[undone->count - 1].side) {
            memmove(undone->at, step + 1, sizeof *step * (size_t)kept);
            break;
        }
    }
    undone->count = kept;
}

bool umpire_rewind_to(Umpire *umpire, int first, Text *reply) {
    Journal *journal = &umpire->journal;
    Note note = note_of_rewind(umpire, first);
    Steps entries = umpire_entries_from(umpire, first);
    if (!umpire_go_back(umpire, first, reply)) {
        return false;
    }
    news_add_note(umpire, note);
    journal->again = entries;
    journal->awaits_correction = true;
    if (journal->game->keeps_secrets && umpire_people(umpire) == EVERYONE && !journal->real_table) {
        keep_one_turn_to_redo(&journal->undone);
    }
    return true;
}

bool umpire_back_out(Umpire *umpire, const char *cause) {
    int first = umpire_command_back(umpire, UMPIRE_ONLY, 1);
    Text reply = {0};
    bool went_back = first != NONE && umpire_rewind_to(umpire, first, &reply);
    text_free(&reply);
    if (went_back) {
        news_announce(umpire, arena_format(&umpire->journal.arena,
                                           "That is because %s. If an override is the cause, `set` "
                                           "it right, or `rewind` past it.",
                                           cause));
    }
    return went_back;
}

// A result that was taken back while it waited for dice is not a step, but an entry to make again.
static bool has_battle_to_redo(const Journal *journal) {
    return journal->undone.count == 0 && !journal->waiting && journal->again.count > 0 &&
           journal->again.at[journal->again.count - 1].ends_battle;
}

// Between two people, what the umpire did and took back is his alone to put back.
static bool has_step_to_redo(const Umpire *umpire, bool is_umpire) {
    Steps undone = umpire->journal.undone;
    return undone.count > 0 && (is_umpire || !undone.at[undone.count - 1].by_umpire ||
                                umpire_people(umpire) != EVERYONE);
}

bool umpire_can_redo(const Umpire *umpire, Audience viewers) {
    return (has_step_to_redo(umpire, viewers == UMPIRE_ONLY) ||
            has_battle_to_redo(&umpire->journal)) &&
           umpire_asks(umpire, viewers);
}

bool umpire_redo(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    Steps *undone = &journal->undone;
    if (!*argument && has_battle_to_redo(journal)) {
        return umpire_again(umpire, argument, reply);
    }
    if (*argument || !has_step_to_redo(umpire, umpire->speaker.kind == SPEAKER_UMPIRE)) {
        text_add(reply, *argument ? "redo needs nothing after it" : "there is nothing to redo");
        return false;
    }
    State *state = copy_of_state(journal);
    int left = undone->count;
    do {
        step_redo(&undone->at[--left], journal->game, state);
    } while (left > 0 && !undone->at[left - 1].prompted);
    if (!adopt(umpire, state, reply)) {
        return false;
    }
    umpire_drop_entry(umpire, undone->at[undone->count - 1].command);
    while (undone->count > left) {
        const Step *step = &undone->at[--undone->count];
        LIST_ADD(&journal->arena, journal->steps, *step);
        news_add_step(umpire, step, NONE);
    }
    return true;
}
