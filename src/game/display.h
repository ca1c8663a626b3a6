// How a rule set's events and offers are put before a player. A front end knows these words, and
// none of the rule book's.
#pragma once

#include "game/play.h"

// What a map does with an event.
typedef enum Show {
    SHOW_NOTHING,
    SHOW_HEADING, // a new turn or phase

    // Deeds. Each begins a line of the news.
    SHOW_NOTE,
    SHOW_MOVE,
    SHOW_LEAVE, // the table, by its own choice
    SHOW_LOOK,
    SHOW_FIRE,
    SHOW_FIGHT,
    SHOW_INCOMING, // fire from someone unseen; the actor is who comes under it
    SHOW_BLAST,

    SHOW_APPEAR, // an enemy with no place of its own, which the deed then faces

    // Throws. The dice are shown, and the outcome is the caption.
    SHOW_THROW, // at whomever the deed is aimed
    SHOW_SHOT,  // the same, with a line of fire of its own
    SHOW_TEST,  // of the thrower
    SHOW_CHECK, // the same, but only if it fails

    // What comes of the deed, for the actor.
    SHOW_RESULT,
    SHOW_SHAKEN,
    SHOW_HARM,
    SHOW_DOWN,
} Show;
extern const char *const show_words[];

typedef enum Weight {
    WEIGHT_SLIGHT,  // in the news if there is room
    WEIGHT_NOTABLE, // a shot, a sighting
    WEIGHT_GRAVE,   // a loss, a prize
} Weight;

typedef struct EventStyle {
    const char *name; // an event's kind, or a throw's label; empty for any
    Show show;
    Weight weight;
    const char *caption; // a word or two over the piece, or NULL
} EventStyle;

// A circle; or a rectangle, square to the table. The rest are 0.
typedef struct Area {
    Length radius, width, depth;
} Area;

static inline bool area_is_given(Area area) {
    return area.radius > 0 || area.width > 0;
}

// "12% to put him down": the chance that a result of an offer's procedure is from `low` to `high`.
typedef struct OddsPhrase {
    const Procedure *procedure;
    const char *result;
    int low, high;
    const char *words;
} OddsPhrase;

// Each list ends with a zeroed entry, and any member may be NULL.
typedef struct Display {
    // An event that is not listed is a slight note, and such a throw is left to the log.
    const EventStyle *events, *throws;
    // For each procedure, from the likeliest to the best.
    const OddsPhrase *odds;
    // The ground that an action would endanger, round the place that it names.
    Area (*area)(const Play *play, const Action *action);
    // For an action that has no odds: whether it is sure to come to nothing.
    bool (*is_futile)(const Play *play, const Action *action);
    bool uses_sight;
} Display;

const Display *display_of(const Game *game);

// It is found from the kind, so it serves for the events of any save.
EventStyle event_style(const Game *game, const Event *event);

// These add to the event just told.

// In place of its style's.
#define TELL_CAPTION(play, ...) ((play)->log ? tell_caption(play, __VA_ARGS__) : (void)0)
void tell_caption(Play *play, const char *format, ...) PRINTF_LIKE(2);
void tell_area(Play *play, Area area);
// Whom it is aimed at, where its audience may not know where the actor is.
void tell_aim(Play *play, int target);
// Where it happens, if that is not where a piece stands: a feature, or if that is NONE, a point.
void tell_place(Play *play, int feature, Point point);
