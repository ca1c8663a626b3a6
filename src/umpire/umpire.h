// A game in progress: who sits where, what is being waited for, and the save that follows it.
#pragma once

#include "files/save.h"
#include "players/player.h"
#include "umpire/attempt.h"

// How a front end bears with a search. Every member is optional.
typedef struct Patience {
    bool (*is_hurried)(const void *context); // asked on any thread: answer with what you have?
    // Called with true as a search begins, and with false as it ends. In between, other threads may
    // look at the game, but not change it.
    void (*thinking)(void *context, bool begins);
    void *context;
} Patience;

typedef struct Umpire {
    Journal journal;
    Save *save; // NULL for a game that is not kept
    int steps_saved;
    void *memo;
    Mind *mind;
    Patience patience;
    Ask ask; // while the journal is waiting
    bool just_prompted;

    struct Umpire *battle; // that a campaign is in the middle of, or NULL

    LIST(Step) undone;   // for redo, the latest first
    const char *refused; // the last command, if it was only against the rules

    // After a rewind: the entries to be offered again, the latest first.
    LIST(Step) again;
    bool awaits_correction;

    // One of two people has asked to go back to before this step; or 0.
    int rewind_asked;

    // At a real table.
    int orders_declined; // of the script's, since the last step
    LIST(struct Recollection) recollections;
    const char *same_for_all; // the name of a question that takes its last answer for this step

    // Everything told since the game was opened, and how much of it each viewer has had.
    Events news;
    int news_given[EVERYONE + 1];
    int pending_events_told;
} Umpire;

typedef struct Seating {
    Player players[SIDES];
    bool asks_for_dice;
    bool real_table; // fixed when the game starts
} Seating;

// Why the game cannot be played so, or NULL.
const char *seating_misfit(const Game *game, Seating seating);

// Takes over the game, and plays its opening.
Umpire *umpire_start(Game *game, uint64_t seed, Seating seating);

// NULL after a fault. The rules are not run, except to word a question that was left waiting.
Umpire *umpire_resume(const char *path, bool to_play, Faults *faults);

// Writes the game to a new file, which from then on follows every step.
bool umpire_keep(Umpire *umpire, const char *path, Faults *faults);

void umpire_free(Umpire *umpire);

// The battle, if a campaign is in the middle of one. Commands, views and computer players go to
// that.
static inline Umpire *umpire_in_play(const Umpire *umpire) {
    return umpire->battle ? umpire->battle : (Umpire *)umpire;
}

Seating umpire_seating(const Umpire *umpire);
bool umpire_reseat(Umpire *umpire, Seating seating, Faults *faults);

void umpire_set_patience(Umpire *umpire, Patience patience);

// The sides that people play.
Audience umpire_people(const Umpire *umpire);

// The present state, with nobody listening.
Play umpire_play(const Umpire *umpire);

// Whether a computer player has a step to take.
bool umpire_can_advance(const Umpire *umpire);

// Takes that step. Returns false if there is none, or after a fault.
bool umpire_advance(Umpire *umpire, Faults *faults);

// The side that must give the next command or answer.
int umpire_side_to_answer(const Umpire *umpire);

// Carries out what that side typed: an action, the number of a choice, an answer, or one of
// umpire_commands. `reply` gains the refusal if this returns false, and otherwise perhaps a notice.
// A fault means that the save could not be written.
bool umpire_command(Umpire *umpire, const char *line, Text *reply, Faults *faults);

// Asks, for a side that is not the one to answer, to take back its last command.
bool umpire_take_back(Umpire *umpire, int side, Text *reply, Faults *faults);

// Whether a line is one of the umpire's overrides.
bool umpire_is_override(const char *line);

typedef struct UmpireCommand {
    const char *name, *usage, *help;
    bool (*run)(Umpire *umpire, const char *argument, Text *reply); // NULL for an override
} UmpireCommand;
extern const UmpireCommand umpire_commands[]; // ends with a NULL name

// A view with the events that these viewers have not yet been given, or with the whole log.
void umpire_view(Umpire *umpire, Audience viewers, View *view);
void umpire_review(const Umpire *umpire, Audience viewers, View *view);

// The position after so many actions, with that step's events.
void umpire_view_past(const Umpire *umpire, int step, Audience viewers, View *view);

// Just those new events.
Events umpire_take_news(Umpire *umpire, Audience viewers, Arena *arena);
