// The exact distribution of a throw that a rule asks for.
#pragma once

#include "dice/dice.h"
#include "dice/exact/distribution.h"

// Of the dice that count, with nothing added. Returns false, with nothing to free, if it is too
// much work.
bool throw_analyse(const Throw *asked, Distribution *totals);

// Whether two throws have the same distribution because they are of the same dice.
bool throws_are_alike(const Throw *a, const Throw *b);
