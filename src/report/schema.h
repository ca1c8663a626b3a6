// A JSON Schema of scenarios, for text editors.
#pragma once

#include "base/field_json.h"

// It describes each key in its usual spelling, and allows the short forms of values. `check` has
// the last word.
json_t *scenario_schema(void);
