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

static bool is_solo(const Umpire *umpire) {
    return umpire_people(umpire) != EVERYONE;
}

// The changes may have come from a file, so the state that they lead to is checked.
static bool adopt(Umpire *umpire, State *state, Text *reply) {
    const Journal *journal = &umpire->journal;
    Play play = play_open(journal->game, state, 0, umpire->memo);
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
        text_add(reply, "dice have been thrown or something was discovered, so undo is not free%s",
                 is_solo(umpire) ? "; `rewind` goes back anyway, and the log records it" : "");
    } else {
        return go_back_to(umpire, first, reply);
    }
    return false;
}

bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply) {
    Journal *journal = &umpire->journal;
    int commands = 1;
    if (*argument && (!parse_int(argument, &commands) || commands < 1)) {
        text_add(reply, "say how many of your commands to take back, as in `rewind 3`");
        return false;
    }
    int first = command_back(journal, commands);
    if (first == NONE) {
        text_add(reply, "the game does not go back so far");
        return false;
    }
    bool abandons_pending = first == journal->steps.count;
    if (!is_solo(umpire) && !abandons_pending) {
        text_add(reply, "only a solo player may rewind");
        return false;
    }
    const char *text =
        arena_format(&journal->arena, "Rewound from step %d to step %d, before: %s",
                     step_count(journal) - 1, first - 1, step_at(journal, first)->command);
    if (!go_back_to(umpire, first, reply)) {
        return false;
    }
    text_clear(reply);
    LIST_ADD(&journal->arena, journal->notes, (Note){first, text});
    news_add_note(umpire, text);
    return true;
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
    while (umpire->undone.count > left) {
        const Step *step = &umpire->undone.at[--umpire->undone.count];
        LIST_ADD(&journal->arena, journal->steps, *step);
        news_add_step(umpire, step, NONE);
    }
    return true;
}
