// What happened, as structured events. A Log also listens to the dice, and keeps their working.
#pragma once

#include "game/game.h"

// One part of a chance or a modifier.
typedef struct Term {
    int amount;
    const char *reason;
    const char *rule; // the path of the rule value that it came from, or NULL
    int source;       // that value's Source, or NONE
} Term;

typedef struct Event {
    const char *kind; // "throw", "working", or the rule set's own word
    const char *text;
    Audience audience;
    const char *outline; // what everyone else is told in its place, or NULL for nothing
    int side;            // the actor's, or NONE
    int actor, target;   // pieces, or NONE
    Point from, to;      // for a map to draw; x is NONE where there is none

    // For display.h.
    const char *caption;
    Length radius, width, depth; // of the ground that it strikes; each may be NONE

    LIST(Term) terms;

    // For a throw.
    const char *label;
    Handful dice;
    LIST(int) faces; // empty if a total was typed
    int keep, total, modifier;
    int goal, needed; // a Goal, and its target
    int passed, typed;
    const char *outcome;
} Event;
extern const Record event_record;

typedef LIST(Event) Events;

typedef struct Log {
    Arena *arena;
    const Rulebook *book;
    const Game *game; // NULL when a procedure is run alone
    Events events;
    LIST(Term) terms; // noted for the next throw
    int last_throw;   // its index plus one
} Log;

void log_listen(Log *log, Dice *dice);

// An event for everyone, with nothing but its words.
Event event_of_kind(const char *kind, const char *text);

// The event stays valid until the next is added.
Event *log_add(Log *log, Audience audience, const char *kind, int actor, const char *format, ...)
    PRINTF_LIKE(5);

static inline Event *log_latest(Log *log) {
    assert(log->events.count > 0);
    return &log->events.at[log->events.count - 1];
}

// Adds what these viewers need to know before making a throw that the dice are now asking for:
// "Squad 5, fire (30 +25 for 5 men = 55): 55 or less on d100".
void log_word_request(const Log *log, const Dice *dice, const Throw *asked, Audience viewers,
                      Text *out);

// Viewers are those who look on together, so each of them must be in the audience. An empty set is
// the umpire, who sees everything.
enum { VIEWERS = EVERYONE + 1 };
static inline bool audience_includes(Audience audience, Audience viewers) {
    return (audience & viewers) == viewers;
}

static inline bool event_is_seen_by(const Event *event, Audience viewers) {
    return audience_includes(event->audience, viewers);
}

// Those who are told something of it.
static inline Audience event_reach(const Event *event) {
    return event->outline ? EVERYONE : event->audience;
}

// Gives the event as these viewers are told it. Returns false if they are told nothing.
bool event_for(const Event *event, Audience viewers, Event *told);

// " [R]" for a ruling, " [H]" for a house rule, and otherwise nothing.
const char *source_mark(int source);
