#include "umpire/recent_steps.h"

#include "umpire/audience.h"

// Each step costs a view of every piece.
enum { MOST_STEPS = 100, FEWEST_STEPS = 10, MOST_COUNTERS = 20000 };

// The umpire and spectators go by anyone's.
static bool is_their_order(const Step *step, Audience viewers) {
    bool is_a_side = viewers != UMPIRE_ONLY && viewers != EVERYONE;
    return step->prompted && (!is_a_side || viewers == side_audience(step->side));
}

static bool is_told_of_pending(const Journal *journal, Audience viewers) {
    EACH (event, journal->pending.events) {
        if (journal->waiting && audience_includes(event_reach(event), viewers)) {
            return true;
        }
    }
    return false;
}

StepRange steps_since_last_order(const Umpire *umpire, Audience viewers) {
    const Journal *journal = &umpire->journal;
    int done = umpire_step_for(umpire, viewers);
    StepRange range = {done + 1, done};
    if (journal->steps.count > 0 && is_told_of_pending(journal, viewers)) {
        range.last++;
        range.begins_with_order = is_their_order(&journal->pending, viewers);
    }
    int most = clamp_int(MOST_COUNTERS / max_int(journal->game->pieces.count, 1), FEWEST_STEPS,
                         MOST_STEPS);
    for (int number = journal->steps.count - 1;
         number > 0 && !range.begins_with_order && range.last - range.first + 1 < most; number--) {
        const Step *step = &journal->steps.at[number];
        if (step_is_noticed(step, viewers)) {
            range.first--;
            range.begins_with_order = is_their_order(step, viewers);
        }
    }
    return range;
}

void view_recent_step(const Umpire *umpire, int step, Audience viewers, View *view) {
    int done = umpire_step_for(umpire, viewers);
    if (umpire->journal.steps.count == 0) {
        *view = (View){.game = umpire->journal.game}; // the opening waits for an answer
        return;
    }
    umpire_view_past(umpire, min_int(step, done), viewers, view);
    if (step <= done) {
        return;
    }
    view->events = (Events){0};
    EACH (event, umpire->journal.pending.events) {
        Event told;
        if (event_for(event, viewers, &told)) {
            LIST_ADD(&view->arena, view->events, told);
        }
    }
}
