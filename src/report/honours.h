// A story of linked games so far, with its roll of honour, for a page and for a terminal.
#pragma once

#include "base/json.h"
#include "umpire/umpire.h"

// It also fills story.html. NULL for a game that is no part of a story.
json_t *story_to_json(const Umpire *umpire);

// Nothing until one of its games is over.
void story_write(const Umpire *umpire, int width, Text *out);
