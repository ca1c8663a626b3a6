// One try at a step, on a copy of the state. If the rules need a throw or a fact that nobody has
// given, the try stops with a question, and is made again from the start once there is an answer.
#pragma once

#include "files/journal.h"
#include "umpire/parsed_command.h"

// The program makes any more that one step needs, so that no run of answers can keep a tie going.
enum { MOST_THROWS_ASKED = 300 };

// A fact with no label is a new answer to whatever is being asked, and its question may refuse it.
// One whose label begins so is the umpire's word, and is refused only if it is impossible.
#define FORCED_FACT "forced "

typedef struct Attempt {
    const Game *game;
    uint64_t seed;
    void *memo;
    const ParsedCommand *parsed; // NULL for the opening

    Answers throws;     // for the first throws, in order; the program makes those with no text
    bool asks_for_dice; // for the later throws that everyone may see
    Answers facts;      // for the first questions, in order. With a map, few are asked of people
    bool without_map;
    Audience answerer; // who is also asked for the throws that are secret only from the other side

    // The answers were given to another attempt, so those from the first misfit on are dropped.
    bool reused;

    int occasion; // varies the examples of throws. It must be no secret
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
