// The graph of winning chances. An empty list gives no graph.
#pragma once

#include "playtest/chances.h"
#include "report/chart.h"

void chances_write(const Game *game, WinChances chances, Text *out);
json_t *chances_chart(const Game *game, WinChances chances, int width); // for chart.svg
json_t *chances_to_json(WinChances chances);
