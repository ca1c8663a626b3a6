// What each viewer is told, and has yet to be told.
#include "umpire/steps.h"

#include <stdlib.h>
#include <string.h>

static bool is_seen_in(const Step *step, int piece) {
    EACH (event, step->events) {
        if (event->audience == EVERYONE && (event->actor == piece || event->target == piece)) {
            return true;
        }
    }
    return false;
}

// Where there are secrets, a reason is told only for a deed done in plain sight, and only if it
// names nobody of its side but those who were seen in it.
static bool is_reason_public(const Game *game, const Step *step) {
    if (!game->book.set->redact) {
        return true;
    }
    const Event *deed = step->events.at;
    if (step->events.count == 0 || deed->audience != EVERYONE || deed->side != step->side) {
        return false;
    }
    for (int piece = 0; piece < game->pieces.count; piece++) {
        if (piece_side(game, piece) == step->side &&
            strstr(step->reason, piece_name(game, piece)) && !is_seen_in(step, piece)) {
            return false;
        }
    }
    return true;
}

static void log_step(Log *log, const Step *step, int events_told) {
    if (step->reason && events_told == NONE) {
        Audience audience =
            is_reason_public(log->game, step) ? EVERYONE : side_audience(step->side);
        log_add(log, audience, "reason", NONE, "%s", step->reason)->side = step->side;
    }
    for (int i = max_int(events_told, 0); i < step->events.count; i++) {
        LIST_ADD(log->arena, log->events, step->events.at[i]);
    }
}

static void log_note(Log *log, const char *text) {
    log_add(log, EVERYONE, "rewind", NONE, "%s", text);
}

static void log_steps_from(Log *log, const Journal *journal, int first) {
    for (int number = first; number <= journal->steps.count; number++) {
        EACH (note, journal->notes) {
            if (note->steps == number) {
                log_note(log, note->text);
            }
        }
        if (number < journal->steps.count) {
            log_step(log, &journal->steps.at[number], NONE);
        }
    }
}

static Log log_of_news(Umpire *umpire) {
    return (Log){&umpire->journal.arena, .game = umpire->journal.game, .events = umpire->news};
}

void news_add_step(Umpire *umpire, const Step *step, int events_told) {
    Log log = log_of_news(umpire);
    log_step(&log, step, events_told);
    umpire->news = log.events;
}

void news_add_note(Umpire *umpire, const char *text) {
    Log log = log_of_news(umpire);
    log_note(&log, text);
    umpire->news = log.events;
}

// Someone who comes back is told again what has happened since his last command.
void news_recap(Umpire *umpire) {
    const Journal *journal = &umpire->journal;
    int side = umpire_side_to_answer(umpire);
    int first = max_int(journal->steps.count - 1, 0);
    while (first > 0 &&
           !(journal->steps.at[first].prompted && journal->steps.at[first].side == side)) {
        first--;
    }
    Log log = log_of_news(umpire);
    log_steps_from(&log, journal, first);
    umpire->news = log.events;
}

static Events seen_by(Events events, int first, Audience viewers, Arena *arena) {
    Events seen = {0};
    for (int i = first; i < events.count; i++) {
        if (event_is_seen_by(&events.at[i], viewers)) {
            LIST_ADD(arena, seen, events.at[i]);
        }
    }
    return seen;
}

Events umpire_take_news(Umpire *umpire, Audience viewers, Arena *arena) {
    umpire = umpire_in_play(umpire);
    int first = umpire->news_given[viewers];
    umpire->news_given[viewers] = umpire->news.count;
    return seen_by(umpire->news, first, viewers, arena);
}

void umpire_view(Umpire *umpire, Audience viewers, View *view) {
    umpire_view_position(umpire_in_play(umpire), viewers, view);
    view->events = umpire_take_news(umpire, viewers, &view->arena);
}

void umpire_review(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    umpire_view_position(umpire, viewers, view);
    Log log = {&view->arena, .game = journal->game};
    log_steps_from(&log, journal, 0);
    if (journal->waiting) {
        log_step(&log, &journal->pending, NONE);
    }
    view->events = seen_by(log.events, 0, viewers, &view->arena);
}

void umpire_view_past(const Umpire *umpire, int step, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    State *state = state_new(journal->game);
    for (int number = 0; number <= step; number++) {
        step_redo(&journal->steps.at[number], journal->game, state);
    }
    Play play = journal_play(journal, state, umpire->memo);
    Text why = {0};
    // The steps may have come from a file, and only their sum was checked.
    play.state = play_validate(&play, &why) ? state : journal->state;
    view_build(view, &play, viewers, false);
    Log log = {&view->arena, .game = journal->game};
    log_step(&log, &journal->steps.at[step], NONE);
    view->events = seen_by(log.events, 0, viewers, &view->arena);
    text_free(&why);
    free(state);
}
