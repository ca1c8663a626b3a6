// The luck report: each side's throws against what was to be expected.
#pragma once

#include "base/field_json.h"
#include "game/view.h"

// Both count the view's events, which should be all that its viewers have seen.
void luck_write(const View *view, Text *out);
json_t *luck_to_json(const View *view);
