#include "umpire/milestones.h"

#include "umpire/steps.h"

// The first that they were told in these steps, apart from dice and workings.
static bool find_deed(const Journal *journal, int first, int end, Audience viewers, Event *deed) {
    static const char *const details[] = {"throw", "working", NULL};
    for (int number = first; number < end; number++) {
        EACH (event, journal_step(journal, number)->events) {
            if (event_for(event, viewers, deed) && word_find(details, deed->kind) == NONE) {
                return true;
            }
        }
    }
    return false;
}

static void describe(const Umpire *umpire, int first, int end, Audience viewers,
                     Milestone *milestone) {
    const Journal *journal = &umpire->journal;
    const Step *step = journal_step(journal, first);
    Audience readers = audience_of_command(journal->game, step, umpire_people(umpire));
    Event deed;
    if (find_deed(journal, first, end, viewers, &deed)) {
        milestone->text = deed.text;
        milestone->side = deed.side;
    } else {
        milestone->text = audience_includes(readers, viewers) ? step->command : "Something unseen";
    }
}

Milestones umpire_milestones(const Umpire *umpire, Audience viewers, Audience shown, Arena *arena) {
    const Journal *journal = &umpire->journal;
    State *state = arena_copy(arena, journal->state, journal->game->state_size);
    Milestones milestones = {0};
    int known = umpire_step_for(umpire, shown);
    int undone = journal->steps.count;
    int end = journal_length(journal);
    for (int first; (first = umpire_command_before(umpire, viewers, end)) != NONE; end = first) {
        while (undone > first) {
            const Step *step = &journal->steps.at[--undone];
            step_undo(step, journal->game, state);
            known -= step_is_noticed(step, shown);
        }
        Milestone milestone = {milestones.count + 1, known, state->turn, NONE};
        describe(umpire, first, end, viewers, &milestone);
        LIST_ADD(arena, milestones, milestone);
    }
    return milestones;
}
