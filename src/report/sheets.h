// The data for the sheets that are printed for a real table. Each holds only what the view does.
#pragma once

#include "game/view.h"
#include "report/template.h"

// For set_up.html: the briefings and the map, with the measurements to set up from.
json_t *set_up_data(const View *view);

// Those measurements, in inches: where each feature lies, and where each figure or unit stands.
json_t *places_to_json(const View *view);

// For cards.html: a card for each figure or unit, side by side.
json_t *forces_data(const View *view);

json_t *stats_data(Stats stats);
