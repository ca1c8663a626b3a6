// The clock, true chance, and the user's browser.
#pragma once

#include "base/units.h"

// Seconds from some fixed moment. Setting the clock does not move it.
int64_t system_seconds(void);

// Today, as "2026-03-01".
Spelling system_date(void);

// Up to 256 bytes that nobody can guess.
bool system_random(void *bytes, size_t size);

bool system_open_in_browser(const char *address);
