// The throws and facts of one step, found by trying it on a copy of the state. A trial never uses
// the game's dice, and goes no further than the first thing that is secret.
#pragma once

#include "umpire/umpire.h"

// One throw or fact that a person is asked for.
typedef struct Entry {
    // It stays the same when other entries of its step come, go or change.
    const char *key;
    int step;
    Ask ask; // a fact's `usual` is its answer, if it has one

    // Faces, or for a fact JSON. NULL if it has no answer, and empty if the program is to throw.
    const char *text;
    bool is_played; // the step holds it already
    bool is_forced;
    bool is_checked;     // its question has a check
    bool is_remembered;  // a fact's `usual` is from last time, or from another figure
    const char *fault;   // why its answer does not fit, or NULL
    const char *order;   // what must first be done on the table, or NULL
    const char *outcome; // of a throw, or NULL

    Handful dice;
    int each_needs, to_beat; // as in a Throw
    bool is_public;          // anyone may read it

    int luck;           // of the trial that found it
    bool follows_guess; // it came after a throw that had no answer
} Entry;
typedef LIST(Entry) Entries;

// An answer that has not been played: as it was typed, or else as an Entry's `text`.
typedef struct Proposal {
    const char *key, *line, *text;
} Proposal;
typedef LIST(Proposal) Proposals;

enum { TRIALS = 16 }; // runs of dice that are enough to show where a step may go

typedef struct Trial {
    const Umpire *umpire;
    int step;            // which may be the pending one
    const State *state;  // before it
    Proposals proposals; // they take the place of any other answers
    int luck;            // varies the throws that have no answer
    const char *last;    // the key at which to stop, or NULL
    bool looks_ahead;    // or else it stops at the first entry that is not played

    // A trial of the true state adds to this the step's throws that the answerer saw. One of a
    // guess takes those in place of the step's own.
    Answers *throws_seen;
    bool is_guess;
} Trial;

Entries trial_run(const Trial *trial, Arena *arena);

// NULL if there is none.
const Entry *entries_find(Entries entries, const char *key);
