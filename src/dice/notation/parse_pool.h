// The part of the parser that reads one pool, such as "4d6ro1kh3".
#pragma once

#include "dice/notation/scanner.h"

bool scan_sees_pool(const Scanner *scanner);

// Returns NULL after a fault.
const Pool *parse_pool(Scanner *scanner);
