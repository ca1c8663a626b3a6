// The result of a simulation.
#pragma once

#include "base/field_json.h"
#include "playtest/simulate.h"

void tally_write(const Simulation *simulation, const Tally *tally, Text *out);
json_t *tally_to_json(const Simulation *simulation, const Tally *tally);
