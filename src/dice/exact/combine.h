// An operator applied to two independent throws.
#pragma once

#include "dice/exact/forecast.h"
#include "dice/notation/expression.h"

// Either may hold only some of its ways, or none.
Distribution distribution_combine(Operator operation, const Distribution *a, const Distribution *b);

Outline combine_outline(Operator operation, Outline a, Outline b);
Cost combine_cost(Operator operation, Outline a, Outline b);
