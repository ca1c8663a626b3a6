// A thrown expression, die by die.
#pragma once

#include "base/field_json.h"
#include "dice/notation/roll.h"

void roll_write(const Roll *roll, int width, Text *out);

// A list of pools, each with its dice.
json_t *roll_pools_to_json(const Roll *roll);
