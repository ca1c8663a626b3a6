// A scenario's timed and triggered events, which work alike in every rule set.
#pragma once

#include "game/play.h"

void check_events(const Scenario *scenario, const Binder *binder);

// Sets the timed events going in a blank state.
void begin_events(Play *play);

// Says that one of the rule set's triggers has happened. `side` and `feature` may be NONE.
void trigger_events(Play *play, int trigger, int side, int feature);

// Carries out every event that is due. A rule set calls it as each turn begins, and wherever else
// reinforcements could safely arrive. Returns true if a deadline has fallen.
bool run_due_events(Play *play);

// The turn at which the game will be stopped by a deadline already set going, or NONE.
int next_deadline(const Play *play);
