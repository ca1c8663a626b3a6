// What the files of this folder offer each other.
#pragma once

#include "umpire/audience.h"
#include "umpire/umpire.h"

// umpire.c

typedef struct GivenAnswers {
    Answers throws, facts;
    bool reused;
} GivenAnswers;

// Tries the journal's pending step with these answers. Returns why one does not fit, or NULL.
const char *umpire_attempt(Umpire *umpire, GivenAnswers given);

// The same for a new step.
const char *umpire_begin_step(Umpire *umpire, const ParsedCommand *parsed, Player player,
                              const char *reason, GivenAnswers given);

// Answers the throw that is waiting. Returns why the faces do not fit, or NULL.
const char *umpire_give_throw(Umpire *umpire, const char *faces);

// Who answers for a step of this side's, or for the opening if that is NONE.
int umpire_side_to_answer_for(const Umpire *umpire, int side);

// For the outermost game, which a failure takes back to what its save holds.
bool umpire_save(Umpire *umpire, Faults *faults);

// Whether the script has the side or the piece that is to act.
bool umpire_leaves_it_to_the_script(const Umpire *umpire);

// Readies a journal that has been read from a save. `path` is for messages.
bool umpire_prepare_loaded(Umpire *umpire, const char *path, Faults *faults);

// seats.c
bool umpire_hand_over(Umpire *umpire, const char *argument, Text *reply);
bool umpire_resume_control(Umpire *umpire, const char *argument, Text *reply);

// Whether the rules have yet to be told that a person has taken or left the second side. This gives
// the action that tells them; the next takes it, and returns whether there was one.
bool umpire_seats_have_changed(const Umpire *umpire, Action *action);
bool umpire_tell_rules_of_seats(Umpire *umpire);
bool umpire_is_seat_action(const Umpire *umpire, const Action *action);

// players.c

// Whether taking back the last step would undo nothing that another player has done.
bool umpire_last_step_is_by(const Umpire *umpire, const char *player);

// hint.c
bool umpire_hint(Umpire *umpire, const char *argument, Text *reply);

// choices.c
void umpire_view_position(const Umpire *umpire, Audience viewers, View *view);
const Ask *umpire_ask_for(const Umpire *umpire, Audience viewers); // NULL if they hear of none

// corrections.c
bool umpire_correct(Umpire *umpire, const char *argument, Text *reply);

// real_table.c
const char *umpire_last_answer(const Umpire *umpire, const Ask *ask); // to those words, or NULL
const char *umpire_give_fact(Umpire *umpire, const char *json, bool is_forced);
void umpire_prepare_ask(Umpire *umpire);
bool umpire_answer_fact(Umpire *umpire, const char *line, Text *reply);
bool umpire_awaits_script(const Umpire *umpire);
void umpire_list_script_orders(const Umpire *umpire, View *view);
bool umpire_decline(Umpire *umpire, const char *argument, Text *reply);

// battles.c
bool umpire_play_battle(Umpire *umpire, const char *argument, Text *reply);
// Whether a battle waits whose other side a person means to play, so that scripts cannot settle it.
bool umpire_meets_a_person(const Umpire *umpire);
// Begins such a battle in place of this action, if that would leave it to the script.
bool umpire_play_in_place_of(Umpire *umpire, const Action *action, Text *reply);
bool umpire_resume_battle(Umpire *umpire, Save *save, bool to_play, Faults *faults);
bool umpire_keep_battle(Umpire *umpire, Faults *faults);
void umpire_conclude_battle(Umpire *umpire);

// Whether going back from here means leaving the battle, since it has no command to take back.
bool umpire_is_at_start_of_battle(const Umpire *umpire);
bool umpire_leave_battle(Umpire *umpire, bool may_rewind, Text *reply);
void umpire_list_battles(const Umpire *umpire, View *view);

// news.c
void news_add_step(Umpire *umpire, const Step *step, int events_told);
void news_add_note(Umpire *umpire, Note note);
void news_announce(Umpire *umpire, const char *text); // a note that is the same for all
void news_recap(Umpire *umpire);

// A copy of the present state, whose count of steps is the one that these viewers know.
Play umpire_play_for(const Umpire *umpire, Audience viewers, Arena *arena);

// undo.c

// Both go back to before this step. A rewind is noted in the log.
bool umpire_go_back(Umpire *umpire, int first, Text *reply);
bool umpire_rewind_to(Umpire *umpire, int first, Text *reply);

// When the computer's step cannot be played: goes back to a person's last command, if there was
// one.
bool umpire_back_out(Umpire *umpire, const char *cause);
bool umpire_redo(Umpire *umpire, const char *argument, Text *reply);

// consent.c

Audience umpire_speakers_view(const Umpire *umpire);
bool umpire_needs_consent(const Umpire *umpire);

// The step that began the last command that the viewers know of, or the last but so many; or NONE.
int umpire_command_back(const Umpire *umpire, Audience viewers, int commands);
// The same for the last that began before this step.
int umpire_command_before(const Umpire *umpire, Audience viewers, int end);
bool umpire_undo(Umpire *umpire, const char *argument, Text *reply);
bool umpire_take_back(Umpire *umpire, const char *argument, Text *reply);
bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply);
bool umpire_allow(Umpire *umpire, const char *argument, Text *reply);
bool umpire_deny(Umpire *umpire, const char *argument, Text *reply);
void umpire_ask_consent(const Umpire *umpire, View *view);

// again.c

// The entries to offer again after going back to before this step.
Steps umpire_entries_from(Umpire *umpire, int first);
int umpire_entries_to_repeat(const Umpire *umpire); // by the side that must answer
void umpire_offer_entry(const Umpire *umpire, View *view);

// Drops the speaker's next entry, if it has this command or that is NULL.
void umpire_drop_entry(Umpire *umpire, const char *command);
bool umpire_again(Umpire *umpire, const char *argument, Text *reply);
bool umpire_skip(Umpire *umpire, const char *argument, Text *reply);

// The step's command, or other words for it if these viewers may not read it.
const char *umpire_quote_command(const Umpire *umpire, const Step *step, Audience viewers);

// The weights are read only once somebody searches.
Chooser *umpire_chooser_for(Umpire *umpire, Player player);
