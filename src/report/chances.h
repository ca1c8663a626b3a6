// The graph of winning chances. With no prospects, nothing is added.
#pragma once

#include "base/field_json.h"
#include "playtest/chances.h"

void chances_write(const Game *game, Prospects prospects, Text *out);
void chances_draw(const Game *game, Prospects prospects, Text *out); // as SVG
json_t *chances_to_json(Prospects prospects);
