// A campaign's report, as sections of HTML. The view's events must be the whole log.
#pragma once

#include "game/view.h"

// The tracks from day to day, the roll of men, and the war diary.
void diary_write(const View *view, Text *out);
