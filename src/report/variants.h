// The results of a sweep, and of a search for balance.
#pragma once

#include "base/field_json.h"
#include "playtest/balance.h"
#include "playtest/sweep.h"

void sweep_write(const Sweep *sweep, Text *out);
json_t *sweep_to_json(const Sweep *sweep);

// Why no value will do, with a space after it; or nothing.
const char *words_of_finding(Finding finding);

void balance_write(const Balance *balance, int width, Text *out);
json_t *balance_to_json(const Balance *balance);
