// What each viewer is told, and has yet to be told.
#include "umpire/steps.h"

// A reason may give away what its side knows, so in a game with secrets it is one itself.
static void log_step(Log *log, const Step *step, int events_told) {
    if (step->reason && events_told == NONE) {
        Audience audience = log->game->book.set->redact ? side_audience(step->side) : EVERYONE;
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
    int first = umpire->news_given[viewers];
    umpire->news_given[viewers] = umpire->news.count;
    return seen_by(umpire->news, first, viewers, arena);
}

static void view_position(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    Play play = umpire_play(umpire);
    if (journal->steps.count > 0) {
        view_build(view, &play, viewers, !journal->waiting);
    } else {
        *view = (View){.game = journal->game, .viewers = viewers, .header = *journal->state};
    }
    if (journal->waiting && umpire->ask.secret && viewers & ~side_audience(umpire->ask.side)) {
        view->prompt = arena_format(&view->arena, "Waiting for %s.",
                                    journal->game->sides[umpire->ask.side].name);
    } else if (journal->waiting) {
        view->ask = &umpire->ask;
        view->prompt = umpire->ask.label;
        view->header.to_act = umpire->ask.side;
    }
}

void umpire_view(Umpire *umpire, Audience viewers, View *view) {
    view_position(umpire, viewers, view);
    view->events = umpire_take_news(umpire, viewers, &view->arena);
}

void umpire_review(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    view_position(umpire, viewers, view);
    Log log = {&view->arena, .game = journal->game};
    log_steps_from(&log, journal, 0);
    if (journal->waiting) {
        log_step(&log, &journal->pending, NONE);
    }
    view->events = seen_by(log.events, 0, viewers, &view->arena);
}
