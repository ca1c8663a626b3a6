#include "report/map_svg.h"

#include "report/game_json.h"
#include "report/units_shown.h"

#include <math.h>

static json_t *mark_data(int mark) {
    Length at = 0;
    parse_length_in(units_shown(), spell_decimal(mark * WHOLE).text, &at);
    return JSON_OBJECT({"at", decimal_to_json(at)}, {"mark", json_integer(mark)});
}

static json_t *map_data(const Game *game, const char *caption) {
    const Table *table = &game->table;
    Length longest = max_int(table->width, table->depth);
    Length pen = max_int(1, longest / 600);
    int step = (1 + longest / (100 * INCH)) * (units_shown() == IN_CENTIMETRES ? 15 : 6);
    int columns = number_shown(table->width) / WHOLE / step + 1;
    int rows = number_shown(table->depth) / WHOLE / step;
    const Length frame[] = {-22 * pen, -18 * pen, table->width + 32 * pen, table->depth + 26 * pen};
    return JSON_OBJECT({"...", table_to_json(game)}, {"caption", json_text(caption)},
                       {"pen", decimal_to_json(pen)},
                       {"frame", JSON_ARRAY(i, COUNT_OF(frame), decimal_to_json(frame[i]))},
                       {"columns", JSON_ARRAY(i, columns, mark_data(i * step))},
                       {"rows", JSON_ARRAY(i, rows, mark_data((i + 1) * step))});
}

static json_t *counter_data(const Counter *counter) {
    if (counter->at.x == NONE || counter->out) {
        return NULL;
    }
    return JSON_OBJECT({"at", point_to_json(counter->at)}, {"badge", json_text(counter->badge)},
                       {"small", json_boolean(counter->map_only)},
                       {"round", json_boolean(counter->side == 0)},
                       {"dark", json_boolean(counter->side == 1)});
}

json_t *map_with_counters(const View *view, const char *caption) {
    return JSON_OBJECT({"...", map_data(view->game, caption)},
                       {"counters", JSON_LIST(counter, view->counters, counter_data(counter))});
}

static json_t *cell_data(const Table *table, int cell, int cells_a_side, int count, int most) {
    double across = (double)table->width / INCH / cells_a_side;
    double down = (double)table->depth / INCH / cells_a_side;
    int row = cell / cells_a_side;
    return JSON_OBJECT({"x", json_real(cell % cells_a_side * across)}, {"y", json_real(row * down)},
                       {"across", json_real(across)}, {"down", json_real(down)},
                       {"shade", json_real(0.1 + 0.8 * sqrt((double)count / most))},
                       {"count", json_integer(count)});
}

json_t *map_with_heat(const Game *game, const int *counts, int cells_a_side, const char *caption) {
    int cells = cells_a_side * cells_a_side;
    int most = 0;
    for (int i = 0; i < cells; i++) {
        most = max_int(most, counts[i]);
    }
    if (most == 0) {
        return NULL;
    }
    json_t *heat = JSON_ARRAY(
        i, cells, counts[i] > 0 ? cell_data(&game->table, i, cells_a_side, counts[i], most) : NULL);
    return JSON_OBJECT({"...", map_data(game, caption)}, {"heat", heat});
}
