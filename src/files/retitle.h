// Giving a scenario's text another title, and leaving the rest as it was typed.
#pragma once

#include "base/faults.h"
#include "base/text.h"

// Returns false after a fault, if that cannot be done by changing one line.
bool scenario_retitle(const char *name, const Text *yaml, const char *title, Text *out,
                      Faults *faults);
