// Standard output, which may be a terminal.
#pragma once

#include "base/field_json.h"

// The size of the terminal, or a fair one if there is none.
int screen_width(void);
int screen_height(void);

// Each writes at once. The text is emptied, and the JSON, on one line, is released.
void screen_print(Text *text);
void screen_print_json(json_t *value);
