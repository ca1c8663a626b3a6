// Going back, by the changes that each step noted. No rule is run.
#include "umpire/steps.h"

#include <stdlib.h>
#include <string.h>

// The pending step counts as the one after the last.
static int step_count(const Journal *journal) {
    return journal->steps.count + journal->waiting;
}

static const Step *step_at(const Journal *journal, int number) {
    return number < journal->steps.count ? &journal->steps.at[number] : &journal->pending;
}

// The step that began with a person's last command, or his last but so many. NONE if there is none.
static int command_back(const Journal *journal, int commands) {
    for (int number = step_count(journal) - 1; number > 0; number--) {
        if (step_at(journal, number)->prompted && --commands == 0) {
            return number;
        }
    }
    return NONE;
}

static bool revealed_since(const Journal *journal, int first) {
    for (int number = first; number < step_count(journal); number++) {
        if (step_at(journal, number)->revealing) {
            return true;
        }
    }
    return false;
}

// At a real table, everyone can see what is being corrected.
static bool needs_consent(const Umpire *umpire) {
    return umpire_people(umpire) == EVERYONE && !umpire->journal.real_table;
}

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

static bool go_back_to(Umpire *umpire, int first, Text *reply) {
    Journal *journal = &umpire->journal;
    const Step *target = step_at(journal, first);
    State *state = copy_of_state(journal);
    for (int number = journal->steps.count - 1; number >= first; number--) {
        step_undo(&journal->steps.at[number], journal->game, state);
    }
    if (!adopt(umpire, state, reply)) {
        return false;
    }
    text_add(reply, "Taken back: %s", target->command);
    // Otherwise the script would at once do the same again.
    journal->seats[target->side].scripted_until = 0;
    if (strcmp(target->player, spell_player(PLAYER_HUMAN).text) != 0) {
        memset(journal->handed_over, 0, (size_t)journal->game->pieces.count);
    }
    while (journal->steps.count > first) {
        LIST_ADD(&journal->arena, umpire->undone, journal->steps.at[--journal->steps.count]);
    }
    journal->waiting = false;
    umpire->again.count = umpire->orders_declined = 0;
    umpire->steps_saved = min_int(umpire->steps_saved, first);
    EACH (note, journal->notes) {
        note->steps = min_int(note->steps, first);
    }
    return true;
}

bool umpire_undo(Umpire *umpire, const char *argument, Text *reply) {
    int first = command_back(&umpire->journal, 1);
    if (*argument) {
        text_add(reply, "undo takes back one command, and needs nothing after it");
    } else if (first == NONE) {
        text_add(reply, "there is nothing to undo");
    } else if (revealed_since(&umpire->journal, first)) {
        text_add(
            reply,
            "dice have been thrown or something was discovered, so undo is not free; `rewind` %s",
            needs_consent(umpire) ? "asks the other player"
                                  : "goes back anyway, and the log records it");
    } else {
        return go_back_to(umpire, first, reply);
    }
    return false;
}

static bool rewind_to(Umpire *umpire, int first, Text *reply) {
    Journal *journal = &umpire->journal;
    int undone_before = umpire->undone.count;
    const char *text =
        arena_format(&journal->arena, "Rewound from step %d to step %d, before: %s",
                     step_count(journal) - 1, first - 1, step_at(journal, first)->command);
    if (!go_back_to(umpire, first, reply)) {
        return false;
    }
    text_clear(reply);
    LIST_ADD(&journal->arena, journal->notes, (Note){first, text});
    news_add_note(umpire, text);
    bool has_typed_answers = journal->real_table || journal->asks_for_dice;
    for (int i = undone_before; i < umpire->undone.count && has_typed_answers; i++) {
        if (umpire->undone.at[i].prompted) {
            LIST_ADD(&journal->arena, umpire->again, umpire->undone.at[i]);
        }
    }
    umpire->awaits_correction = true;
    return true;
}

bool umpire_back_out(Umpire *umpire, const char *cause) {
    int first = command_back(&umpire->journal, 1);
    Text reply = {0};
    bool went_back = first != NONE && rewind_to(umpire, first, &reply);
    text_free(&reply);
    if (went_back) {
        news_add_note(umpire, arena_format(&umpire->journal.arena,
                                           "That is because %s. If an override is the cause, `set` "
                                           "it right, or `rewind` past it.",
                                           cause));
    }
    return went_back;
}

static bool ask_to_rewind(Umpire *umpire, int first, Text *reply) {
    bool abandons_pending = first == umpire->journal.steps.count;
    if (abandons_pending || !needs_consent(umpire)) {
        return rewind_to(umpire, first, reply);
    }
    umpire->rewind_asked = first;
    return true;
}

bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply) {
    int commands = 1;
    if (*argument && (!parse_int(argument, &commands) || commands < 1)) {
        text_add(reply, "say how many commands to take back, as in `rewind 3`");
        return false;
    }
    int first = command_back(&umpire->journal, commands);
    if (first == NONE) {
        text_add(reply, "the game does not go back so far");
        return false;
    }
    return ask_to_rewind(umpire, first, reply);
}

bool umpire_take_back(Umpire *umpire, int side, Text *reply, Faults *faults) {
    Umpire *playing = umpire_in_play(umpire);
    const Journal *journal = &playing->journal;
    int first = NONE;
    int commands = 0;
    do {
        first = command_back(journal, ++commands);
    } while (first != NONE && needs_consent(playing) && step_at(journal, first)->side != side);
    if (first == NONE || playing->rewind_asked > 0) {
        text_add(reply, first == NONE ? "there is nothing to undo"
                                      : "a request to go back is already waiting");
        return false;
    }
    bool is_free = commands == 1 && !revealed_since(journal, first);
    return (is_free ? go_back_to : ask_to_rewind)(playing, first, reply) &&
           umpire_save(umpire, faults);
}

static bool was_asked(const Umpire *umpire, const char *argument, Text *reply) {
    if (*argument || umpire->rewind_asked == 0) {
        text_add(reply, "nobody has asked to go back");
        return false;
    }
    return true;
}

bool umpire_allow(Umpire *umpire, const char *argument, Text *reply) {
    int first = umpire->rewind_asked;
    if (!was_asked(umpire, argument, reply)) {
        return false;
    }
    umpire->rewind_asked = 0;
    return rewind_to(umpire, first, reply);
}

bool umpire_deny(Umpire *umpire, const char *argument, Text *reply) {
    if (!was_asked(umpire, argument, reply)) {
        return false;
    }
    umpire->rewind_asked = 0;
    news_add_note(umpire, "The request to go back is denied.");
    return true;
}

// Entering again what came after a mistake

const Step *umpire_step_to_offer_again(const Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    bool is_offered = umpire->again.count > 0 && !journal->waiting && !journal->state->over;
    return is_offered ? &umpire->again.at[umpire->again.count - 1] : NULL;
}

bool umpire_skip(Umpire *umpire, const char *argument, Text *reply) {
    if (*argument || !umpire_step_to_offer_again(umpire)) {
        text_add(reply, "no entry is waiting to be made again");
        return false;
    }
    umpire->again.count--;
    umpire->awaits_correction = false;
    return true;
}

bool umpire_again(Umpire *umpire, const char *argument, Text *reply) {
    const Step *step = umpire_step_to_offer_again(umpire);
    Arena *arena = &umpire->journal.arena;
    Play play = umpire_play(umpire);
    Order order;
    if (step && order_read(&play, step->command, &order, arena, reply) != ALLOWED) {
        text_add(reply, "; `skip` leaves that entry out");
        return false;
    }
    if (!umpire_skip(umpire, argument, reply)) {
        return false;
    }
    Answers facts = {0};
    EACH (fact, step->facts) {
        LIST_ADD(arena, facts, fact->typed ? *fact : (Answer){"", ""});
    }
    umpire->just_prompted = true;
    const char *misfit = umpire_begin_step(umpire, &order, PLAYER_HUMAN, NULL,
                                           (Known){step_typed_throws(step, arena), facts, true});
    text_add(reply, "%s", misfit ? misfit : "");
    return !misfit;
}

bool umpire_redo(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    if (*argument || umpire->undone.count == 0) {
        text_add(reply, *argument ? "redo needs nothing after it" : "there is nothing to redo");
        return false;
    }
    State *state = copy_of_state(journal);
    int left = umpire->undone.count;
    do {
        step_redo(&umpire->undone.at[--left], journal->game, state);
    } while (left > 0 && !umpire->undone.at[left - 1].prompted);
    if (!adopt(umpire, state, reply)) {
        return false;
    }
    umpire->again.count = 0;
    while (umpire->undone.count > left) {
        const Step *step = &umpire->undone.at[--umpire->undone.count];
        LIST_ADD(&journal->arena, journal->steps, *step);
        news_add_step(umpire, step, NONE);
    }
    return true;
}
