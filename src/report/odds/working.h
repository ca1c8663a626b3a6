// How a procedure comes by its odds: the throws that it makes, and the figures behind each.
#pragma once

#include "game/variation.h"

#include <jansson.h>

// The steps are found by trying the procedure with fixed seeds, so a rare one may be missed. If an
// input varies, they are for its first value.
json_t *working_to_json(const Procedure *procedure, const Variation *variation,
                        const Rulebook *book);
