// What a game is played for, how it stands, and what became of those in it.
#pragma once

#include "game/offers.h"

// A bar for one of the view's statuses. The fuller it is, the better for its side.
typedef struct Gauge {
    const char *status;
    int side;
    int64_t value, full;
} Gauge;

// An objective or a task, and how it stands.
typedef struct ScoreLine {
    const char *text;   // "Blue: hold the well"
    const char *status; // "work 1 of 2"; or NULL if there is nothing to say
    int side;           // or NONE for either
    int points;
    bool is_met, is_secret;
} ScoreLine;

typedef struct Scoreboard {
    const char *goal;     // how to win, in words that suit either side
    const char *standing; // how near each is; or, once it is over, why it ended so
    LIST(Gauge) gauges;
    LIST(ScoreLine) aims; // those that `goal` does not tell of
} Scoreboard;

typedef struct Story {
    // It is given a redacted state.
    void (*score)(const Play *play, Scoreboard *board, Arena *arena);
    // What has become of a piece: a Lot, which it SAYs in the rule book's words. NONE for a piece
    // that is not on the roll.
    int (*fate)(const Play *play, int piece);
    // Optional. The name under which the roll lists a man, or NULL if he stands alone.
    const char *(*unit)(const Play *play, int piece);

    // For rules that keep a diary.

    // The verb that lets the days go by. A dispatch tells what followed its last use.
    const char *advance;
    // Every order that a piece may be given for a place on the map; with NONE, for no place.
    void (*offer_at)(const Play *play, int piece, int feature, Offers *offers);

    // Optional. What a skirmish's men take on to the next game: see skirmish/linked_games.h.
    const struct Carrying *carrying;
} Story;

static inline void scoreboard_add_gauge(Scoreboard *board, Arena *arena, Gauge gauge) {
    gauge.full = gauge.full > 0 ? gauge.full : 1;
    gauge.value = gauge.value < 0 ? 0 : gauge.value > gauge.full ? gauge.full : gauge.value;
    LIST_ADD(arena, board->gauges, gauge);
}
