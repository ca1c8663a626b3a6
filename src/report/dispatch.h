// A campaign's days in brief: how far each track moved and why, and what else happened.
#pragma once

#include "base/json.h"
#include "umpire/umpire.h"

// Since the days were last let go by. NULL before that, and for rules that keep no diary.
json_t *dispatch_to_json(const Umpire *umpire, Audience viewers);
