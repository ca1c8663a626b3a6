// The sum of many like dice.
#pragma once

#include "dice/exact/forecast.h"

Distribution distribution_sum(const Distribution *die, int dice);

Outline sum_outline(Outline die, int dice);
Cost sum_cost(Outline die, int dice);
