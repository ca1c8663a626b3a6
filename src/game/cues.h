// A scenario's timed and triggered events, which work alike in every rule set.
#pragma once

#include "game/play.h"

void cues_check(const Scenario *scenario, const Binder *binder);

// Sets the timed events going in a blank state.
void cues_begin(Play *play);

// Says that one of the rule set's triggers has happened. `side` and `feature` may be NONE.
void cues_trigger(Play *play, int trigger, int side, int feature);

// Carries out every event that is due. A rule set calls it as each turn begins, and wherever else
// reinforcements could safely arrive. Returns true if a deadline has fallen.
bool cues_run(Play *play);

// The turn at which the game will be stopped by a deadline already set going, or NONE.
int cues_deadline(const Play *play);
