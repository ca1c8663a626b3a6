// The charts of findings that were kept. They are drawn from JSON, which may be damaged.
#pragma once

#include "base/field_json.h"

// A string of SVG for one report, or for two that vary the same thing or nothing; and otherwise
// null. `other` may be NULL.
json_t *findings_chart(const json_t *one, const json_t *other, int width);
