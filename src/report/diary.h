// The story of a game, for its pages. The view's events must be the whole log.
#pragma once

#include "game/view.h"
#include "report/chart.h"

// For turns.html. When brief, it leaves out dice and orders, and a turn with nothing else.
json_t *turns_data(const View *view, bool is_brief);

// For chart.svg: a campaign's tracks from day to day.
json_t *tracks_chart(const View *view, int width);

// For diary.html: a campaign's tracks, its roll of men, and its war diary.
json_t *diary_data(const View *view);
