// The log and the views that each viewer is given.
#include "base/hash.h"
#include "umpire/steps.h"

#include <stdlib.h>

// An entry in the log: a note, or a step from one of its events on.
typedef struct LogEntry {
    const Note *note;
    Step step;
    int first_event; // NONE to begin with its reason
} LogEntry;

static void tell(const Game *game, const LogEntry *entry, Audience viewers, Events *told,
                 Arena *arena) {
    const Step *step = &entry->step;
    if (entry->note) {
        LIST_ADD(arena, *told, event_of_kind("rewind", note_for(game, entry->note, viewers)));
    }
    const char *why = entry->first_event == NONE ? reason_for(game, step, viewers, arena) : NULL;
    if (why) {
        Event reason = event_of_kind("reason", why);
        reason.side = step->side;
        LIST_ADD(arena, *told, reason);
    }
    for (int i = max_int(entry->first_event, 0); i < step->events.count; i++) {
        Event event;
        if (event_for(&step->events.at[i], viewers, &event)) {
            LIST_ADD(arena, *told, event);
        }
    }
}

static Events tell_from(const Game *game, LogEntries entries, int first, Audience viewers,
                        Arena *arena) {
    Events told = {0};
    for (int i = first; i < entries.count; i++) {
        tell(game, &entries.at[i], viewers, &told, arena);
    }
    return told;
}

static LogEntries entries_of(const Journal *journal, Arena *arena) {
    LogEntries entries = {0};
    for (int number = 0; number <= journal->steps.count; number++) {
        EACH (note, journal->notes) {
            if (note->steps == number) {
                LIST_ADD(arena, entries, (LogEntry){note});
            }
        }
        if (number < journal->steps.count) {
            LIST_ADD(arena, entries, (LogEntry){NULL, journal->steps.at[number], NONE});
        }
    }
    return entries;
}

void news_add_step(Umpire *umpire, const Step *step, int events_told) {
    LIST_ADD(&umpire->journal.arena, umpire->news, (LogEntry){NULL, *step, events_told});
}

void news_add_note(Umpire *umpire, Note note) {
    Arena *arena = &umpire->journal.arena;
    note.steps = umpire->journal.steps.count;
    LIST_ADD(arena, umpire->journal.notes, note);
    LIST_ADD(arena, umpire->news, (LogEntry){arena_copy(arena, &note, sizeof note)});
}

void news_announce(Umpire *umpire, const char *text) {
    news_add_note(umpire, (Note){.texts = {text, text, text, text}});
}

// Someone who comes back is told again what has happened since his last command. The umpire and
// spectators have it from the last command that they know of.
void news_recap(Umpire *umpire) {
    umpire->news = entries_of(&umpire->journal, &umpire->journal.arena);
    for (Audience viewers = 0; viewers < VIEWERS; viewers++) {
        bool is_a_side = viewers != UMPIRE_ONLY && viewers != EVERYONE;
        for (int i = 0; i < umpire->news.count; i++) {
            const Step *step = &umpire->news.at[i].step;
            if (step->prompted && step_is_noticed(step, viewers) &&
                (!is_a_side || viewers == side_audience(step->side))) {
                umpire->news_given[viewers] = i;
            }
        }
    }
}

Events umpire_take_news(Umpire *umpire, Audience viewers, Arena *arena) {
    umpire = umpire_in_play(umpire);
    int first = umpire->news_given[viewers];
    umpire->news_given[viewers] = umpire->news.count;
    return tell_from(umpire->journal.game, umpire->news, first, viewers, arena);
}

Play umpire_play_for(const Umpire *umpire, Audience viewers, Arena *arena) {
    const Journal *journal = &umpire->journal;
    State *state = arena_copy(arena, journal->state, journal->game->state_size);
    state->step = umpire_step_for(umpire, viewers);
    return journal_play(journal, state, umpire->memo);
}

int umpire_step_for(const Umpire *umpire, Audience viewers) {
    return journal_actions_noticed(&umpire->journal, umpire->journal.steps.count, viewers);
}

uint64_t umpire_progress(const Umpire *umpire, Audience viewers) {
    const Journal *journal = &umpire->journal;
    bool is_theirs = umpire_asks(umpire, viewers);
    const Step *pending = journal->waiting ? &journal->pending : &(Step){0};
    const Ask *ask = umpire_ask_for(umpire, viewers);
    int events = 0;
    EACH (event, pending->events) {
        events += audience_includes(event_reach(event), viewers);
    }
    const int parts[] = {umpire_step_for(umpire, viewers),
                         events,
                         journal->notes.count,
                         journal->request.awaited,
                         umpire_side_to_answer(umpire),
                         is_theirs ? pending->facts.count : 0,
                         is_theirs ? umpire->orders_declined : 0,
                         is_theirs ? umpire_entries_to_repeat(umpire) : 0};
    uint64_t hash = hash_string(umpire->battle ? umpire_progress(umpire->battle, viewers) : 0,
                                ask ? ask->label : "");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        hash = hash_number(hash, (uint64_t)parts[i]);
    }
    return hash;
}

void umpire_view(Umpire *umpire, Audience viewers, View *view) {
    umpire_view_position(umpire_in_play(umpire), viewers, view);
    view->events = umpire_take_news(umpire, viewers, &view->arena);
}

void umpire_review(const Umpire *umpire, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    umpire_view_position(umpire, viewers, view);
    LogEntries entries = entries_of(journal, &view->arena);
    if (journal->waiting) {
        LIST_ADD(&view->arena, entries, (LogEntry){NULL, journal->pending, NONE});
    }
    view->events = tell_from(journal->game, entries, 0, viewers, &view->arena);
}

void umpire_view_past(const Umpire *umpire, int step, Audience viewers, View *view) {
    const Journal *journal = &umpire->journal;
    int last = journal_step_noticed_as(journal, step, viewers);
    State *state = state_new(journal->game);
    for (int number = 0; number <= last; number++) {
        step_redo(&journal->steps.at[number], journal->game, state);
    }
    Play play = journal_play(journal, state, umpire->memo);
    Text why = {0};
    // The steps may have come from a file, and only their sum was checked.
    if (!play_validate(&play, &why)) {
        state_copy(journal->game, state, journal->state);
    }
    state->step = step;
    view_build(view, &play, viewers, false);
    tell(journal->game, &(LogEntry){NULL, journal->steps.at[last], NONE}, viewers, &view->events,
         &view->arena);
    text_free(&why);
    free(state);
}

void view_add_reply(View *view, Reply reply) {
    if (*reply.text && audience_includes(reply.audience, view->viewers)) {
        *(reply.accepted ? &view->notice : &view->error) = reply.text;
    }
}
