// What a viewer is shown, in terms that suit every rule set. Front ends draw this and nothing else.
#pragma once

#include "game/appraisal.h"
#include "game/miniature.h"
#include "game/story.h"

typedef struct Stat {
    const char *name, *value;
} Stat;
typedef LIST(Stat) Stats;

// A distance that matters to a counter, for a map to draw round it.
typedef struct Radius {
    const char *name;
    Length length;
    int arc; // degrees, about its facing; 360 for all round
} Radius;

// A piece, or any other marker, on the map and in the roster.
typedef struct Counter {
    int piece; // NONE for a marker
    const char *name, *badge;
    const char *kind; // the roster has a table for each side and kind: "squad", "figure"
    int side;
    Point at; // x is NONE if it is not on the map
    int storey;
    int facing;    // NONE where facing does not matter
    bool ready;    // it may act now
    bool out;      // it has no more part in the game
    bool map_only; // left out of the roster, as a group's figures are
    Stats stats;   // the roster's columns
    Strings markers;

    // For drawing it.
    Miniature miniature;
    int group;          // the piece by which orders name the group that it moves with, or NONE
    int men;            // that it stands for, or NONE for one figure or thing
    int wounds;         // from 0, by how bad they are
    const char *stance; // or NULL
    Length eye;
    LIST(Radius) ranges;
} Counter;

typedef struct Chance {
    const char *value;
    double p;
    const char *exact; // "n/d"
} Chance;

typedef struct Choice {
    const char *command, *label;
    int actor;
    Action action;       // its verb is NONE for a command to the umpire
    const char *odds_of; // the result that `odds` describes, or NULL
    LIST(Chance) odds;
    const Event *test; // what the first throw would need, and why; or NULL
    Appraisal appraisal;
    Danger danger;
} Choice;
typedef LIST(Choice) Choices;

// A throw or a fact about the table that the game is waiting for.
typedef struct Ask {
    const char *label, *example;
    int side;
    bool is_dice;
    bool secret; // from the other side

    // For a fact: the question's name, the fields of its answer, and what an empty answer means.
    const char *name;
    bool lasts, repeats; // as the question does
    bool has_no_usual;   // so an empty answer is asked for again
    const bool *among;   // by piece: those whom it is about; NULL if it may be anyone
    const char *spare;   // as in the question
    const Record *form;
    const void *usual;
} Ask;

typedef struct View {
    Arena arena;
    const Game *game;
    Audience viewers; // none for the umpire
    State header;
    bool has_map;
    bool by_eye; // players may not measure
    uint64_t digest;

    const char *prompt;
    Stats status;
    Scoreboard scoreboard; // its goal is NULL until the game has begun
    LIST(Counter) counters;
    Choices choices;

    // The umpire adds these.
    Events events;
    const char *error;
    const char *notice;
    const Ask *ask;
} View;

// Fills a view from a copy of the state, redacted for the viewers. Choices are listed only for the
// side to act, and for the umpire.
void view_build(View *view, const Play *play, Audience viewers, bool with_choices);
void view_free(View *view);

// Adds a choice that is a command to the umpire, and no action.
void view_add_command(View *view, const char *command, const char *format, ...) PRINTF_LIKE(3);

// For RuleSet.view.

void view_status(View *view, const char *name, const char *format, ...) PRINTF_LIKE(3);

// Each counter stays valid until the next is added.
Counter *view_piece(View *view, const Play *play, int piece, const char *kind);
Counter *view_marker(View *view, const char *name, const char *badge, int side, Point at);
void view_stat(View *view, Counter *counter, const char *name, const char *format, ...)
    PRINTF_LIKE(4);
void view_mark(View *view, Counter *counter, const char *format, ...) PRINTF_LIKE(3);
void view_range(View *view, Counter *counter, const char *name, Length length, int arc);
