// The highest or lowest few of several unlike totals.
#pragma once

#include "dice/exact/forecast.h"
#include "dice/notation/expression.h"

// Leaves the totals negated if it keeps the lowest.
Distribution group_analyse(Distribution *totals, int count, Keep keep);

// From the forecast for each of the group's totals.
Forecast group_forecast(const Expression *group, const Forecast *totals);
