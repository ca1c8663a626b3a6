// The exact distribution of an expression's total.
#pragma once

#include "dice/exact/forecast.h"
#include "dice/notation/expression.h"

// Takes time in proportion to the expression's length, whatever its dice.
Forecast expression_forecast(const Expression *term);

// Only for an expression whose forecast cost is bearable.
Distribution expression_analyse(const Expression *term);
