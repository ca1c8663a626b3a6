// A game in progress: who sits where, what is being waited for, and the save that follows it.
#pragma once

#include "files/save.h"
#include "players/search.h"
#include "umpire/attempt.h"
#include "umpire/load.h"

typedef enum SpeakerKind {
    SPEAKER_SHARING, // a player, at a keyboard or screen that any other shares
    SPEAKER_ALONE,   // a player, on a device of his own
    SPEAKER_UMPIRE,  // who knows everything, and speaks for the side that must answer
} SpeakerKind;

// Whoever gives a command.
typedef struct Speaker {
    SpeakerKind kind;
    int side;
    const char *player; // who has only some of that side's units; NULL for the whole side
    Units units;        // of the lengths that he types
} Speaker;

// What a command was answered with: a notice, which may be empty, or else why it was refused.
typedef struct Reply {
    const char *text;
    bool accepted;
    Audience audience;
} Reply;

typedef LIST(struct LogEntry) LogEntries;

typedef struct Umpire {
    Journal journal;
    Save *save; // NULL for a game that is not kept
    int steps_saved;
    bool is_ahead_of_save; // which could be neither written nor read back
    void *memo;
    const Node *weights; // a user's, for the search, which the caller keeps; or NULL
    Chooser *chooser;
    Ask ask; // while the journal is waiting
    bool just_prompted;

    struct Umpire *battle; // that a campaign is in the middle of, or NULL

    Speaker speaker;     // of the last command
    const char *refused; // that command, if it was only against the rules

    // At a real table.
    int orders_declined; // of the script's, since the last step
    LIST(struct PastAnswer) past_answers;
    const char *same_for_all;  // the name of a question that takes its last answer for this step
    struct Prepared *prepared; // or NULL

    // Everything told since the game was opened, and how much of it each viewer has had.
    LogEntries news;
    int news_given[VIEWERS];
    int pending_events_told;
} Umpire;

typedef struct Seating {
    Player players[SIDES];
    bool asks_for_dice;
    bool real_table; // fixed when the game starts
} Seating;

// Who plays this side against a person on a map, if nobody says.
Player usual_opponent(const Game *game, int side);

// Gives each of these sides to the usual opponent, if it faces a person on a map.
void seating_fill(Seating *seating, const Game *game, Audience unnamed);

// Why the game cannot be played so, or NULL.
const char *seating_misfit(const Game *game, Seating seating);

// Takes over the game, and plays its opening.
Umpire *umpire_start(Game *game, uint64_t seed, Seating seating);

// NULL after a fault. The rules are not run, except to word a question that was left waiting.
Umpire *umpire_resume(const char *path, bool to_play, Faults *faults);

// Writes the game to a new file, which from then on follows every step.
bool umpire_keep(Umpire *umpire, const char *path, Faults *faults);

// Forgets all that the save does not hold, as is done whenever a step cannot be saved. The game and
// its state are then new objects.
bool umpire_reload(Umpire *umpire, Faults *faults);

void umpire_free(Umpire *umpire);

// The battle, if a campaign is in the middle of one. Commands, views and computer players go to
// that.
static inline Umpire *umpire_in_play(const Umpire *umpire) {
    return umpire->battle ? umpire->battle : (Umpire *)umpire;
}

Seating umpire_seating(const Umpire *umpire);
bool umpire_reseat(Umpire *umpire, Seating seating, Faults *faults);

// The sides that people play.
Audience umpire_people(const Umpire *umpire);

// The present state, with nobody listening.
Play umpire_play(const Umpire *umpire);

// Whether a computer player has a step to take.
bool umpire_can_advance(const Umpire *umpire);

// Takes that step. Returns false if there is none, or after a fault.
bool umpire_advance(Umpire *umpire, Faults *faults);

// The search that the computer's next step needs, or that this command needs; or NULL. A caller may
// advance it in slices, and the step or the command then takes what it has found. Any other command
// that is accepted drops it.
Search *umpire_search_for_step(Umpire *umpire);
Search *umpire_search_for_command(Umpire *umpire, const char *line);

// The side that must give the next command or answer.
int umpire_side_to_answer(const Umpire *umpire);

// Whether these viewers are that side, or the umpire.
bool umpire_asks(const Umpire *umpire, Audience viewers);

// Carries out what the speaker typed: an action, the number of a choice, an answer, or one of
// umpire_commands. A fault means that the save could not be written, and nothing was done.
Reply umpire_hear(Umpire *umpire, Speaker speaker, const char *line, Arena *arena, Faults *faults);

// The same for the side that must answer, at a shared keyboard. `reply` gains the reply's text.
bool umpire_command(Umpire *umpire, const char *line, Text *reply, Faults *faults);

// Whether this side may say this though it is not the one to answer: to take back its last command,
// or to withdraw its request to go back.
bool umpire_hears_out_of_turn(const Umpire *umpire, int side, const char *line);

// For one of several players who share a campaign's first side. `umpire` is the campaign's.

// Whether what is now asked of that side, in the campaign or its battle, is his to answer.
bool umpire_concerns_player(const Umpire *umpire, const char *player);

// Whether he may give this action, which is changed if it means something else from him. With no
// player, anything may be given. `why` may be NULL.
bool umpire_allows_player(const Umpire *umpire, const char *player, Action *action, Text *why);

// Leaves in the side's view only his own choices. With no player, it does nothing.
void umpire_narrow_view(const Umpire *umpire, const char *player, View *view);

// For such a view of the campaign with its whole log: a number that changes whenever the game moves
// on, but not for the other players' orders, which are given at the same time as his.
uint64_t view_progress_for_player(const View *view, const char *player);

// Whether a line is one of the umpire's overrides.
bool umpire_is_override(const char *line);

typedef struct UmpireCommand {
    const char *name, *usage, *help;
    bool (*run)(Umpire *umpire, const char *argument, Text *reply); // NULL for an override
} UmpireCommand;
extern const UmpireCommand umpire_commands[]; // ends with a NULL name

// What people are shown. None of it depends on anything that the viewers do not know.

// A view with the events that these viewers have not yet been given, or with the whole log.
void umpire_view(Umpire *umpire, Audience viewers, View *view);
void umpire_review(const Umpire *umpire, Audience viewers, View *view);

// Gives the view its error or notice, unless the reply was for someone else.
void view_add_reply(View *view, Reply reply);

// How many actions they know of.
int umpire_step_for(const Umpire *umpire, Audience viewers);

// The position after so many of those, with that step's events.
void umpire_view_past(const Umpire *umpire, int step, Audience viewers, View *view);

// A number that changes whenever they can tell that the game has moved on.
uint64_t umpire_progress(const Umpire *umpire, Audience viewers);

bool umpire_can_redo(const Umpire *umpire, Audience viewers);

// Just those new events.
Events umpire_take_news(Umpire *umpire, Audience viewers, Arena *arena);
