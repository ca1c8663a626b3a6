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
    bool by_umpire;     // and he gave it from the umpire's seat
    bool ends_battle;   // it brings a campaign the result of a battle that was played here
    Audience revealing; // those whom it showed a throw or a discovery, so that undo is not free
    int noticed;        // a bit for each set of viewers that can tell it was taken; not saved
    Answers throws, facts;
    Events events;
    LIST(Change) changes;
} Step;
typedef LIST(Step) Steps;

// Something for the log that no step did, such as a rewind.
typedef struct Note {
    int steps; // how many stood before it
    const char
        *texts[VIEWERS]; // as each set of viewers is told it. Only the umpire's is never NULL
} Note;

// A request to go back. None is waiting while nobody's consent is.
typedef struct Request {
    int step;  // the first to be taken back
    int asker; // a side, or NONE for the umpire
    Audience awaited;
} Request;

typedef struct Seat {
    const char *player;
    int scripted_until; // the script plays for this person until that turn begins
} Seat;

typedef struct Journal {
    Arena arena;
    Game *game;
    const char *title; // its owner's name for this game, or NULL
    uint64_t seed;
    int revision;  // of the rules code that began it
    bool migrated; // it was begun with an older version of the state
    bool asks_for_dice;
    bool real_table; // there is no map, and people answer for it
    Seat seats[SIDES];
    bool *handed_over; // for each piece: the script moves it

    State *state;
    Steps steps;
    LIST(Note) notes;

    // A step that waits for an answer. It has no changes yet.
    bool waiting;
    Step pending;

    Steps undone; // for redo, the latest first
    Request request;

    // After a rewind: the entries to be offered again, the latest first, and whether the next
    // command takes the place of the first of them.
    Steps again;
    bool awaits_correction;
} Journal;

// The pending step counts as the one after the last.
static inline int journal_length(const Journal *journal) {
    return journal->steps.count + journal->waiting;
}

static inline const Step *journal_step(const Journal *journal, int number) {
    return number < journal->steps.count ? &journal->steps.at[number] : &journal->pending;
}

static inline const char *journal_title(const Journal *journal) {
    return journal->title ? journal->title : journal->game->scenario->title;
}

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

// The rule values as the game now stands.
static inline const Rulebook *journal_book(const Journal *journal) {
    return play_book(&(Play){journal->game, journal->state});
}
