// The exact distribution of one pool of dice, such as 4d6ro1kh3.
#pragma once

#include "dice/exact/forecast.h"
#include "dice/notation/expression.h"

Distribution pool_analyse(const Pool *pool);

Outline pool_outline(const Pool *pool);
Cost pool_cost(const Pool *pool);

// The same, where the number of dice is thrown for.
Distribution pool_analyse_for_counts(const Pool *pool, const Distribution *counts);
Forecast pool_forecast_for_counts(const Pool *pool, Forecast counts);
