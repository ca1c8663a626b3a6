// A position, with whatever the umpire himself is waiting for.
#include "umpire/steps.h"

static void wait_for(const Umpire *umpire, int side, View *view) {
    view->choices.count = 0;
    view->header.to_act = side;
    view->prompt =
        arena_format(&view->arena, "Waiting for %s.", umpire->journal.game->sides[side].name);
}

// The command is not quoted, as it may be a secret.
static void ask_consent(const Umpire *umpire, View *view) {
    const Journal *journal = &umpire->journal;
    int side = view->header.to_act;
    int steps = journal->steps.count - umpire->rewind_asked;
    view->prompt = arena_format(
        &view->arena, "%s would like to go back %d %s, past a throw or a discovery.",
        journal->game->sides[other_side(side)].name, steps, plural(steps, "step", "steps"));
    view_add_command(view, "allow", "Allow it");
    view_add_command(view, "deny", "Play on as things stand");
}

static void offer_again(const Step *step, View *view) {
    Text dice = {0};
    EACH (thrown, step->throws) {
        if (thrown->typed) {
            text_add(&dice, "%s%s", dice.length == 0 ? ", throwing " : "; ", thrown->text);
        }
    }
    Choices others = view->choices;
    view->choices = (Choices){0};
    view_add_command(view, "again", "As before: %s%s", step->command, text_string(&dice));
    view_add_command(view, "skip", "Leave that out");
    EACH (choice, others) {
        LIST_ADD(&view->arena, view->choices, *choice);
    }
    text_free(&dice);
}

void umpire_view_position(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    Play play = umpire_play(umpire);
    if (journal->steps.count > 0) {
        view_build(view, &play, viewers, !journal->waiting);
    } else {
        *view = (View){.game = journal->game,
                       .viewers = viewers,
                       .header = *journal->state,
                       .has_map = !journal->real_table};
    }
    if (journal->state->over && umpire->rewind_asked == 0) {
        return;
    }
    int side = umpire_side_to_answer(umpire);
    bool is_theirs = !(viewers & ~side_audience(side));
    if (umpire->rewind_asked > 0 || journal->waiting || umpire_awaits_script(umpire)) {
        wait_for(umpire, side, view);
    }
    if (umpire->rewind_asked > 0) {
        if (is_theirs) {
            ask_consent(umpire, view);
        }
    } else if (journal->waiting) {
        view->ask = is_theirs || !umpire->ask.secret ? &umpire->ask : NULL;
        view->prompt = view->ask ? umpire->ask.label : view->prompt;
    } else if (is_theirs) {
        umpire_list_script_orders(umpire, view);
        umpire_list_battles(umpire, view);
        if (umpire_step_to_offer_again(umpire)) {
            offer_again(umpire_step_to_offer_again(umpire), view);
        }
    }
}
