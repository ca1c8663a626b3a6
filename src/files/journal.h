// All that a save holds: a game, its present state, and every step that led there.
#pragma once

#include "game/play.h"

// One throw, or one fact about the table.
typedef struct Answer {
    const char *label; // the throw's, or the question's name
    const char *text;  // faces or a total; for a fact, JSON. Empty for "let the program throw"
    bool typed;        // by a person, and so not to be thrown or measured again
} Answer;
typedef LIST(Answer) Answers;

typedef struct Change {
    int slot, before, after;
} Change;

// Step 0 is the opening, and has no command.
typedef struct Step {
    const char *command;
    int side;           // or NONE
    const char *player; // who chose it: "human", "scripted", "random"
    const char *reason; // a computer player's, or NULL
    bool prompted;      // a person's command began it, so undo stops here
    bool revealing;     // it showed a throw or a discovery, so undo is not free
    Answers throws, facts;
    Events events;
    LIST(Change) changes;
} Step;

// Something for the log that no step did, such as a rewind.
typedef struct Note {
    int steps; // how many stood before it
    const char *text;
} Note;

typedef struct Seat {
    const char *player;
    int scripted_until; // the script plays for this person until that turn begins
} Seat;

typedef struct Journal {
    Arena arena;
    Game *game;
    uint64_t seed;
    int revision;  // of the rules code that began it
    bool migrated; // it was begun with an older version of the state
    bool asks_for_dice;
    bool real_table; // there is no map, and people answer for it
    Seat seats[SIDES];
    bool *handed_over; // for each piece: the script moves it

    State *state;
    LIST(Step) steps;
    LIST(Note) notes;

    // A step that waits for an answer. It has no changes yet.
    bool waiting;
    Step pending;
} Journal;

// Takes over the game, and starts with its blank state.
void journal_init(Journal *journal, Game *game, uint64_t seed);
void journal_free(Journal *journal);

// Whether other rules code began it, so that a replay may differ with no damage done.
bool journal_has_other_rules(const Journal *journal);

// A state of the journal's game, to be read. Nobody is listening.
Play journal_play(const Journal *journal, State *state, void *memo);

// Notes in the step how two states differ.
void step_note_changes(Step *step, const Game *game, const State *before, const State *after,
                       Arena *arena);
void step_redo(const Step *step, const Game *game, State *state);
void step_undo(const Step *step, const Game *game, State *state);

// Typed dice are believed. The program's own are left blank, to be drawn again from the seed.
Answers step_typed_throws(const Step *step, Arena *arena);
