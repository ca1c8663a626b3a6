// What the parts of a Lua file's rule set offer each other.
#pragma once

#include "game/offers.h"
#include "game/view.h"
#include "script/battle.h"

// declared.c
extern const char *const script_reserved_commands[];

// pieces.c
extern const SkirmishRules script_skirmish;
void describe_state(Script *script);
void add_state(Game *game, Setting *setting);
void start_traits(Play *play); // as the scenario gives them
void put_on_table(Play *play, int piece);
void script_arrive(Play *play, int piece);
void reveal(Play *play, int piece);
void hide(Play *play, int piece);
void put_down(Play *play, int piece, const char *how);
void leave_table(Play *play, int piece);
void take_off(Play *play, int piece); // with any prize, which scores
void pick_up(Play *play, int piece, int prize);
void drop_prize(Play *play, int piece);
int script_casualties(const Play *play, int side);
int script_fate(const Play *play, int piece);
const char *script_validate(const Play *play);

// story.c
extern const struct Story script_story;

// sequence.c
bool is_ready(const Play *play, int piece);
bool anyone_is_ready(const Play *play);
void start_activation(Play *play, int piece);
// Plays on to the next decision. `last` is the side that has just acted.
void carry_on(Run *run, int last);
void end_game(Play *play, int winner, int ending, const char *how);
// If the run has failed, this reports it and ends the game.
void finish_run(Run *run);
void script_begin(Play *play);
bool script_give_turn(Play *play, int piece);
void script_adjusted(Play *play, const State *before, const char *note);

// actions.c
Verdict check_action(Run *run, const Action *action);
// For listing. It says nothing, and with no map it asks nothing.
bool would_allow(Run *run, const Action *action);
// Carries it out, and does not play on.
void open_go(Run *run, int piece); // with the phase's `before`; perform does it if need be
void perform(Run *run, const Action *action);
Verdict script_check(Play *play, const Action *action);
void script_apply(Play *play, const Action *action);

// offers.c
// The pieces that an action might be aimed at, the nearest first; or just NONE if it takes none.
void list_targets(const Play *play, int actor, Target target, int most, Band *targets);
void script_offer(const Play *play, Offers *offers);
void script_propose(const Play *play, Offers *offers);
void word_action(const Play *play, const Action *action, Text *out);

// view.c
void script_describe_display(Script *script);
void script_score(const Play *play, Scoreboard *board, Arena *arena);
typedef struct SpelledFacing {
    char text[32];
} SpelledFacing;
SpelledFacing spell_facing(Bearing facing); // "north", or between two points, "north (12°)"
void script_prompt(const Play *play);
void script_view(const Play *play, View *view);

// secrets.c
void script_redact(Play *play, int side);
void script_guess(Play *play, int side, Random *random);

// player/
Action script_choose(const Play *play);
int script_lead(const Play *play);
extern const Tactics script_tactics;

// sayings.c
void script_sayings(const Play *play, int piece, Sayings *sayings);
