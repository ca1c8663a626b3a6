// The graph of winning chances. With no prospects, there is none.
#pragma once

#include "playtest/chances.h"
#include "report/chart.h"

void chances_write(const Game *game, Prospects prospects, Text *out);
json_t *chances_chart(const Game *game, Prospects prospects, int width); // for chart.svg
json_t *chances_to_json(Prospects prospects);
