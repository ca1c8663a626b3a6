// One try at a step, on a copy of the state. If the rules need a throw or a fact that nobody has
// given, the try stops with a question, and is made again from the start once there is an answer.
#pragma once

#include "files/journal.h"
#include "game/view.h"

typedef struct Attempt {
    const Game *game;
    uint64_t seed;
    void *memo;
    const Action *action; // NULL for the opening

    Answers throws;     // for the first throws, in order; the program makes those with no text
    bool asks_for_dice; // for the later throws that everyone may see
    Answers facts;      // with no map, for the first questions
    bool without_map;
    Audience answerer; // who is also asked for the throws that are secret only from the other side
} Attempt;

typedef enum Progress {
    STEP_DONE,
    STEP_WAITING, // for what `ask` says
    STEP_MISFIT,  // an answer does not fit its question, for the reason in `misfit`
} Progress;

typedef struct Attempted {
    Progress progress;
    Ask ask;
    const char *misfit;
} Attempted;

// Fills the step's answers, events and `revealing`. Only if the step is done does it change the
// state, and note the changes.
Attempted attempt_step(const Attempt *attempt, State *state, Step *step, Arena *arena);
