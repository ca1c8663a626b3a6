// A playtest's report, as one HTML page.
#pragma once

#include "playtest/study.h"

// `command` is the `simulate` command line that gives these games again, or NULL to name none.
void study_write(const Study *study, const char *command, Text *out);
