// Cheap tricks: ways of playing that take no thought, which a good opponent must be able to beat.
// They choose among a side's offers, from what it knows, and so play any miniatures rules.
#pragma once

#include "players/player.h"

typedef enum Course { STAY, TO_ENEMY, TO_AIMS, AWAY } Course;

typedef struct Habit {
    Course course;
    bool fires, charges;
    bool hurries;  // it moves in preference to firing
    bool gangs_up; // on the first of the enemy whom it can attack
} Habit;

typedef enum Cue { NEVER, ONCE_AHEAD, NEAR_THE_END } Cue;

typedef struct Trick {
    const char *name;
    Habit habit;
    Cue cue;
    Habit later; // from the cue on
} Trick;

// Ended by one with no name.
extern const Trick tricks[];
const Trick *trick_called(const char *name); // or NULL

typedef struct Match {
    const Game *game;
    const Trick *trick; // NULL for the random player
    int side;           // that the trick plays
    Player opponent;
    int games;
    bool is_told; // to standard output, with the opponent's reasons
} Match;

// The share of the points that the trick takes, a draw being half.
double match_play(const Match *match);
