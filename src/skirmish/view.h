// What every skirmish shows, for RuleSet.view.
#pragma once

#include "game/view.h"
#include "skirmish/setting.h"

// Adds a marker to a counter if the condition holds. The rest is a format and its arguments.
#define MARK_IF(view, counter, condition, ...) \
    ((condition) ? view_mark(view, counter, __VA_ARGS__) : (void)0)

// Whether the viewer may see this side's secrets.
static inline bool view_is_for(const View *view, int side) {
    return (side_audience(side) & view->viewers) == view->viewers;
}

// "3 of 12", under the rule book's word for a turn.
void view_turn(View *view, const Play *play, const char *title);

Counter *view_objective(View *view, int site);

// Each objective and task that the viewers know of. It marks the pieces that they name, so call it
// after those are added.
void view_objectives(View *view, const Play *play);
