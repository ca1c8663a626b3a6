// What the files of this folder offer each other.
#pragma once

#include "umpire/umpire.h"

// umpire.c

typedef struct Known {
    Answers throws, facts;
    bool second_hand;
} Known;

// Tries the journal's pending step with these answers. Returns why one does not fit, or NULL.
const char *umpire_attempt(Umpire *umpire, Known known);

// The same for a new step.
const char *umpire_begin_step(Umpire *umpire, const Order *order, Player player, const char *reason,
                              Known known);

// For the side to act.
Action umpire_choose(Umpire *umpire, Player player, Text *reason);

bool umpire_save(Umpire *umpire, Faults *faults);

// Whether the script has the side or the piece that is to act.
bool umpire_leaves_it_to_the_script(const Umpire *umpire);

// Readies a journal that has been read from a save. `path` is for messages.
bool umpire_take_up(Umpire *umpire, const char *path, Faults *faults);

// seats.c
bool umpire_hand_over(Umpire *umpire, const char *argument, Text *reply);
bool umpire_resume_control(Umpire *umpire, const char *argument, Text *reply);

// hint.c
bool umpire_hint(Umpire *umpire, const char *argument, Text *reply);

// choices.c
void umpire_view_position(const Umpire *umpire, Audience viewers, View *view);

// real_table.c
void umpire_prepare_ask(Umpire *umpire);
bool umpire_answer_fact(Umpire *umpire, const char *line, Text *reply);
bool umpire_awaits_script(const Umpire *umpire);
void umpire_list_script_orders(const Umpire *umpire, View *view);
bool umpire_decline(Umpire *umpire, const char *argument, Text *reply);

// battles.c
bool umpire_play_battle(Umpire *umpire, const char *argument, Text *reply);
bool umpire_resume_battle(Umpire *umpire, Save *save, bool to_play, Faults *faults);
bool umpire_keep_battle(Umpire *umpire, Faults *faults);
bool umpire_advance_battle(Umpire *umpire, Faults *faults);
void umpire_list_battles(const Umpire *umpire, View *view);

// news.c
void news_add_step(Umpire *umpire, const Step *step, int events_told);
void news_add_note(Umpire *umpire, const char *text);
void news_recap(Umpire *umpire);

// undo.c
bool umpire_undo(Umpire *umpire, const char *argument, Text *reply);
bool umpire_rewind(Umpire *umpire, const char *argument, Text *reply);

// When the computer's step cannot be played: goes back to a person's last command, if there was
// one.
bool umpire_back_out(Umpire *umpire, const char *cause);
bool umpire_redo(Umpire *umpire, const char *argument, Text *reply);
bool umpire_allow(Umpire *umpire, const char *argument, Text *reply);
bool umpire_deny(Umpire *umpire, const char *argument, Text *reply);
bool umpire_again(Umpire *umpire, const char *argument, Text *reply);
bool umpire_skip(Umpire *umpire, const char *argument, Text *reply);
const Step *umpire_step_to_offer_again(const Umpire *umpire); // or NULL
