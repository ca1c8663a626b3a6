// Rules never read coordinates. They put whole questions to the table, and give it orders. On
// screen the map answers and performs them. With no map, a person or a record does.
#pragma once

#include "game/play.h"

typedef struct Question {
    const char *name;

    // What comes back: free of pointers, and all of it described. NULL for an order with no answer.
    const Record *answer;

    // Puts the question, or the order, to a person at a real table.
    void (*word)(const Play *play, const void *asked, Text *out);

    // Answers from the map, and moves what must move. It may change only places and the memo, and
    // what it returns should be no finer than a person with a tape could tell.
    void (*measure)(Play *play, const void *asked, void *answer);

    bool for_people; // a person is asked even where there is a map
    bool lasts;      // the last answer to it is likely to be the next one too
    bool repeats;    // it is asked for each of several figures, who may be answered for all at once
} Question;

typedef struct TableSource {
    // Like a dice source, it does not return if it has no answer yet.
    void (*ask)(Play *play, const Question *question, const void *asked, void *answer);
    void *data;
    bool has_map;
} TableSource;

static inline void table_ask(Play *play, const Question *question, const void *asked,
                             void *answer) {
    if (play->table) {
        play->table->ask(play, question, asked, answer);
    } else {
        question->measure(play, asked, answer);
    }
}

// For reading a game that has no map. It must never be asked anything.
extern const TableSource no_map;

// Without one, places mean nothing.
static inline bool play_has_map(const Play *play) {
    return !play->table || play->table->has_map;
}
