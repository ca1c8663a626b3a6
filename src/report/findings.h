// What a playtest, a sweep or a search for balance found, in one shape, so that the browser can
// keep any of them and lay two side by side.
#pragma once

#include "base/field_json.h"
#include "playtest/balance.h"
#include "playtest/study.h"
#include "playtest/sweep.h"

// Each is NULL if no game was played.
json_t *findings_of_study(const Study *study);
json_t *findings_of_sweep(const Sweep *sweep);
json_t *findings_of_balance(const Balance *balance);

// The values of a scenario and its rules that a designer may vary.
json_t *knobs_to_json(const Game *game);
