// Steps of a game as a map plays them: how each event is shown, and how each step left the pieces.
#pragma once

#include "base/json.h"
#include "umpire/recent_steps.h"

json_t *news_to_json(const Umpire *umpire, StepRange range, Audience viewers);
