// A scenario's timed and triggered events, which work alike in every rule set.
#pragma once

#include "game/play.h"

// The triggers that every skirmish has. They are numbered after the rule set's own.
typedef enum CommonTrigger { WHEN_ENTERS, WHEN_LOSES, WHEN_FINISHES } CommonTrigger;
extern const char *const common_triggers[];

// The event's CommonTrigger, or NONE.
int common_trigger_of(const Game *game, const ScenarioEvent *event);

// At load. Names in SPACE_TROOPS are bound only if all else was sound.
void check_events(const Game *game, const Binder *binder, bool troops_are_bound);
void add_event_state(Game *game);

// Sets the timed events going in a blank state.
void begin_events(Play *play);

// Says that one of the rule set's triggers has happened. `side` and `feature` may be NONE.
void trigger_events(Play *play, int trigger, int side, int feature);

// For the layer that has the common triggers: whether an event still waits for one that this side
// could set off; and that it has been.
bool event_awaits(const Play *play, const ScenarioEvent *event, CommonTrigger trigger, int side);
void trigger_event(Play *play, const ScenarioEvent *event);

// Carries out every event that is due. A rule set calls it as each turn begins, and wherever else
// pieces could safely come and go, and then reads play_values afresh. Returns true if a deadline
// has fallen.
bool run_due_events(Play *play);

// An event with a common trigger does not wait for that, unless it brings pieces on or off, or ends
// the game. The first is called after each action, and a rule set may call it sooner, before it
// plays on. The second is called before the final score, for the messages and points of those still
// waiting.
void run_immediate_events(Play *play);
void run_last_events(Play *play);

// The turn at which the game will be stopped by a deadline that both sides know of, or NONE.
int next_deadline(const Play *play);

// A side knows of such a deadline, and of its own reinforcements if their turn is fixed. For all
// that it knows, no other event will ever happen.
void redact_events(Play *play, int side);
