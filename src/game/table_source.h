// Rules never read coordinates. They put whole questions to the table, and give it orders. On
// screen the map answers and performs them. With no map, a person or a record does.
//
// A question is one function, which measures and then words itself:
//
//     Depth depth;
//     if (play_has_map(play)) {
//         depth.inches = ...;
//     }
//     ASK_TABLE(play, &question, &depth, "How deep is the water where %s stands?", name);
//
// Measuring may change only places and the memo, and its answer should be no finer than a person
// with a tape could tell.
#pragma once

#include "game/play.h"

typedef struct Question {
    const char *name;
    const Record *answer; // free of pointers, and all of it described

    bool for_people; // a person is asked even where there is a map
    bool lasts;      // the last answer to it is likely to be the next one too
    bool repeats;    // it is asked for each of several figures, who may be answered for all at once

    // For a person's answer. All are optional.
    LIST(const int) among;                            // the pieces that its form lists
    Verdict (*check)(Play *play, const void *answer); // whether it can be true; with REFUSE
    const char *spare;    // a field that cannot matter this time, and that a form leaves out
    const void *likely;   // the answer to offer, in place of a blank one
    Audience may_know_it; // those to whom `likely` is no secret
} Question;

typedef struct TableSource {
    // Records the map's answer, or fills in a person's. Like a dice source, it does not return if
    // it has no answer yet.
    void (*ask)(Play *play, const Question *question, const char *words, void *answer);
    void *data;
    bool has_map;

    // Optional. Told why a rule can make no use of part of the last answer. If a person has just
    // typed that, this does not return, and he is asked again.
    void (*refuse)(Play *play, const char *cause);
} TableSource;

// For reading a game that has no map. It must never be asked anything.
extern const TableSource no_map;

// Without one, places mean nothing.
static inline bool play_has_map(const Play *play) {
    return !play->table || play->table->has_map;
}

// A phrase for the wording of a question or an order. It lives as long as the log.
#define PHRASE(play, ...) ((const char *)arena_format((play)->log->arena, __VA_ARGS__))

// These work out their arguments only if a person will read the words.

#define WORDING(play, ...) (!play_has_map(play) && (play)->log ? PHRASE(play, __VA_ARGS__) : NULL)

#define ASK_TABLE(play, question, answer, ...)                                              \
    ((play)->table ? (play)->table->ask(play, question, WORDING(play, __VA_ARGS__), answer) \
                   : (void)0)

// For an order that has no answer.
#define TELL_TABLE(play, ...) \
    (play_has_map(play) ? (void)0 : TELL(play, "table", NONE, __VA_ARGS__))
