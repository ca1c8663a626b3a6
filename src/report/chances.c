#include "report/chances.h"

#include "report/style.h"

#include <math.h>

enum { ROWS = 6, EIGHTHS = 8, COLUMNS = 48 };

static const char *title_of(WinChances chances) {
    return chances.at[0].play_outs > 0 ? "Winning chances" : "Standing";
}

void chances_write(const Game *game, WinChances chances, Text *out) {
    static const char *const blocks[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (chances.count == 0) {
        return;
    }
    text_add(out, BOLD "%s of %s" PLAIN DIM ", from first step to last" PLAIN "\n",
             title_of(chances), game->sides[0].name);
    for (int row = ROWS - 1; row >= 0; row--) {
        text_add(out, DIM "%4s │" PLAIN "%s",
                 row == ROWS - 1       ? "100%"
                 : row == ROWS / 2 - 1 ? "50%"
                                       : "",
                 style_of_side(0));
        EACH (point, chances) {
            int height = (int)lround(point->chance * ROWS * EIGHTHS) - row * EIGHTHS;
            text_repeat(out, blocks[clamp_int(height, 0, EIGHTHS)],
                        max_int(1, COLUMNS / chances.count));
        }
        text_add(out, PLAIN "\n");
    }
}

json_t *chances_chart(const Game *game, WinChances chances, int width) {
    if (chances.count == 0) {
        return NULL;
    }
    Arena arena = {0};
    Chart chart = {arena_format(&arena, "%s, at each step", game->sides[0].name), .percent = true};
    LIST_ADD(&arena, chart.series, (ChartSeries){"", ARENA_NEW(&arena, double, chances.count)});
    EACH (point, chances) {
        chart.series.at[0].heights[chart.places.count] = point->chance;
        LIST_ADD(&arena, chart.places, arena_format(&arena, "%d", point->step));
    }
    json_t *data = charts_data(
        title_of(chances),
        chances.at[0].play_outs > 0
            ? "From scripted play-outs that know every secret. A draw counts half."
            : "By points and losses, as the game is too large to play out. Even is 50%.",
        (Charts){1, &chart}, width);
    arena_free(&arena);
    return data;
}

json_t *chances_to_json(WinChances chances) {
    return JSON_LIST(each, chances,
                     JSON_OBJECT({"step", json_integer(each->step)},
                                 {"turn", json_integer(each->turn)},
                                 {"chance", json_real(each->chance)},
                                 {"play_outs", json_integer(each->play_outs)}));
}
