// Objectives and tasks at load: their faults, and their defaults.
#pragma once

#include "skirmish/setting.h"

// Fills SkirmishSetting.objectives and .tasks, and checks whom the events name.
void settle_aims(Game *game, const Binder *binder);

// reachability.c. Reports each place that its side has no way to get to.
void check_aims_can_be_reached(const Game *game, const Binder *binder);
