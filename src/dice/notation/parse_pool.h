// Like dice and the rules that follow them, such as "4d6ro1kh3".
#pragma once

#include "dice/notation/scanner.h"

// Whether a "d" is next, with or without a number before it.
bool scan_sees_pool(const Scanner *scanner);

// Reads from the "d" on, for a pool whose text began at `start`. Returns NULL after a fault.
const Pool *parse_pool(Scanner *scanner, const char *start, const Expression *how_many);

// Reads "kh2" or "dl1", of `count` things, which are "dice" or "totals".
bool parse_keep(Scanner *scanner, Keep *keep, int count, const char *things);
