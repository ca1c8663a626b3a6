// The result of a simulation.
#pragma once

#include "base/field_json.h"
#include "playtest/simulate.h"
#include "report/columns.h"

void tally_write(const Simulation *simulation, const Tally *tally, Text *out);
json_t *rate_to_json(Rate rate);
json_t *tally_to_json(const Simulation *simulation, const Tally *tally);

// Adds three cells: the rate, a bar, and the interval.
void columns_rate(Columns *columns, Rate rate);

// A row of CSV for each game, under one of headings.
void outcomes_write_headings(const Game *game, Text *out);
void outcome_write_row(const Simulation *simulation, const Outcome *outcome, Text *out);
