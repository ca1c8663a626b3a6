#include "umpire/audience.h"

#include <stdlib.h>
#include <string.h>

enum { BY_ALL_VIEWERS = (1 << VIEWERS) - 1 };

const char *note_for(const Game *game, const Note *note, Audience viewers) {
    return note->texts[viewers]  ? note->texts[viewers]
           : game->keeps_secrets ? "Play went back."
                                 : note->texts[UMPIRE_ONLY];
}

bool step_is_noticed(const Step *step, Audience viewers) {
    return step->noticed & (1 << viewers);
}

static bool is_told_anything(const Step *step, Audience viewers) {
    EACH (event, step->events) {
        if (audience_includes(event_reach(event), viewers)) {
            return true;
        }
    }
    return false;
}

// 0 if the state is not fit to be read, as one from a damaged file may not be.
static uint64_t digest_of_knowledge(const Play *play, const Step *taken_back, Audience viewers) {
    const Game *game = play->game;
    Play known = play_open(game, state_new(game), 0, play->memo);
    known.table = play->table;
    state_copy(game, known.state, play->state);
    if (taken_back) {
        step_undo(taken_back, game, known.state);
    }
    Text why = {0};
    uint64_t digest = 0;
    if (play_validate(&known, &why)) {
        play_redact(&known, viewers);
        known.state->step = 0;
        digest = state_digest(game, known.state);
    }
    text_free(&why);
    free(known.state);
    return digest;
}

void step_mark_noticed(Step *step, const Play *after) {
    bool is_open = !after->game->keeps_secrets || step->side == NONE;
    step->noticed = is_open ? BY_ALL_VIEWERS : 1 << UMPIRE_ONLY | 1 << side_audience(step->side);
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        // What everyone knows cannot change unless each side's knowledge does.
        bool is_hidden = viewers == EVERYONE && !(step_is_noticed(step, side_audience(0)) &&
                                                  step_is_noticed(step, side_audience(1)));
        if (!step_is_noticed(step, viewers) && !is_hidden &&
            (is_told_anything(step, viewers) || digest_of_knowledge(after, step, viewers) !=
                                                    digest_of_knowledge(after, NULL, viewers))) {
            step->noticed |= 1 << viewers;
        }
    }
}

void journal_mark_noticed(Journal *journal, void *memo) {
    Play play = journal_play(journal, state_new(journal->game), memo);
    int done = journal->steps.count;
    int all = done + journal->undone.count;
    for (int number = 0; number < all; number++) {
        Step *step =
            number < done ? &journal->steps.at[number] : &journal->undone.at[all - 1 - number];
        step_redo(step, journal->game, play.state);
        step_mark_noticed(step, &play);
    }
    free(play.state);
}

int journal_actions_noticed(const Journal *journal, int steps, Audience viewers) {
    int actions = 0;
    for (int number = 1; number < steps; number++) {
        actions += step_is_noticed(journal_step(journal, number), viewers);
    }
    return actions;
}

int journal_step_noticed_as(const Journal *journal, int actions, Audience viewers) {
    int number = 0;
    while (actions > 0 && number + 1 < journal->steps.count) {
        actions -= step_is_noticed(&journal->steps.at[++number], viewers);
    }
    return number;
}

Audience audience_of_side(const Game *game, int side) {
    return game->keeps_secrets ? side_audience(side) : EVERYONE;
}

Audience audience_of_command(const Game *game, const Step *step, Audience people) {
    EACH (event, step->events) {
        if (strcmp(event->kind, "override") == 0) {
            return event->audience;
        }
    }
    // At a real table, one person enters the computer's orders as well as his own.
    bool entered_it = people != EVERYONE && step->prompted && !step->by_umpire;
    return audience_of_side(game, step->side) | (entered_it ? people : 0);
}

static bool is_seen_in(const Step *step, int piece) {
    EACH (event, step->events) {
        if (event->audience == EVERYONE && (event->actor == piece || event->target == piece)) {
            return true;
        }
    }
    return false;
}

// Where there are secrets, a reason is public only for an action made in plain sight, and only if
// it names nobody of its side but those who were seen in that action.
static Audience audience_of_reason(const Game *game, const Step *step) {
    if (step->side == NONE) {
        return game->keeps_secrets ? UMPIRE_ONLY : EVERYONE;
    }
    const Event *deed = step->events.at;
    bool is_public = step->events.count > 0 && event_reach(deed) == EVERYONE &&
                     deed->side == step->side && !game->sides[step->side].has_secret_aims;
    for (int piece = 0; is_public && game->keeps_secrets && piece < game->pieces.count; piece++) {
        is_public = piece_side(game, piece) != step->side ||
                    !strstr(step->reason, piece_name(game, piece)) || is_seen_in(step, piece);
    }
    return is_public ? EVERYONE : audience_of_side(game, step->side);
}

// A search reckons its prospects from all that its side knows, hidden strength included.
const char *reason_for(const Game *game, const Step *step, Audience viewers, Arena *arena) {
    if (!step->reason || !audience_includes(audience_of_reason(game, step), viewers)) {
        return NULL;
    }
    const char *reckoning = strstr(step->reason, " (prospects ");
    bool is_private = reckoning && step->side != NONE &&
                      !audience_includes(audience_of_side(game, step->side), viewers);
    return is_private ? arena_substring(arena, step->reason, (size_t)(reckoning - step->reason))
                      : step->reason;
}
