// The suite that every rule set must pass. Each test runs once for every shipped scenario, and
// for those in the folder `scenarios`.
//
// A test program takes part of a scenario's name, or a rule set, to try alone, or `all`, and then a
// first seed:
//     build/sanitize/tests/common_play popup 100
#pragma once

#include "support/umpiring.h"
#include "umpire/load.h"
#include "umpire/umpire.h"

typedef struct Trial {
    const char *name;
    void (*run)(const Game *game, uint64_t seed);
} Trial;
#define TRIAL(function) \
    { #function, function }

int run_trials(const Trial *trials, int count, int argument_count, char **arguments);

// A game between computer players, one action at a time.
typedef struct Match {
    Arena arena;
    const Game *game;
    Play play;
    Chooser *chooser;
    Player players[SIDES];
} Match;

// Matches 0 to 3 of each four seat random and scripted players in every way.
Match *match_begin(const Game *game, uint64_t seed, int number);
Action match_choose(Match *match);
bool match_step(Match *match); // false once the game is over
void match_free(Match *match);

Seating seating_of_match(int number);

// A copy of the match's play, on a copy of its state that lasts as long as the arena.
Play match_copy(const Match *match, Arena *arena);

// Whether to look closely at this step: each of the first few, and then fewer and fewer.
bool is_sampled(int step);

const char *command_of_action(const Game *game, const Action *action, Arena *arena);
void expect_valid(const Play *play, const char *after);
void expect_same_state(const Game *game, const State *a, const State *b, const char *what);
