// A twin of a game is the same game with other secrets. A side must be unable to tell them apart.
#pragma once

#include "suite.h"
#include "umpire/umpire.h"

// A copy of the play, in which all that the side does not know is guessed afresh.
Play twin_of(const Play *play, int side, Arena *arena);

// Brings the game to this state, as if the side had taken a step that nobody saw.
void take_unseen_step(Umpire *umpire, const State *state, int side, bool by_command);

// What an action would do, tried on a copy of the play.
typedef struct Aftermath {
    Play play;
    Events events;
    bool allowed;
} Aftermath;
Aftermath outcome_of(const Play *play, const Action *action, Arena *arena);

// Whether the side knows the same of two states, however many steps led to each.
bool look_alike(const Play *a, const Play *b, int side, Arena *arena);

// Whether the two left the side knowing the same, and showed it the same dice and the same kinds of
// event. Otherwise the action has found out a secret, as it may.
bool outcomes_match(const Aftermath *a, const Aftermath *b, int side, Arena *arena);

Events events_seen(Events events, int side, Arena *arena);

// A failure shows where the two first differ.
void expect_same_bytes(const char *what, const char *truth, const char *twin);
