// Pages for a real table. Each adds one <section> of HTML, and holds only what the view does.
#pragma once

#include "game/view.h"

// The briefing and the map, with the measurements to set up from.
void sheet_of_set_up(const View *view, Text *out);

// A card for each figure or unit.
void sheet_of_cards(const View *view, Text *out);

// For writing down the result of a campaign's battle.
void sheet_of_result_form(Text *out);
