#include "report/luck.h"

#include "game/luck.h"
#include "report/columns.h"

#include <math.h>

// These say high or low, and not lucky: a passed test may bring on an ambush.
static const char *verdict(const LuckRow *row) {
    static const char *const words[][2] = {{"about as expected", "about as expected"},
                                           {"on the low side", "on the high side"},
                                           {"unusually low", "unusually high"},
                                           {"remarkably low", "remarkably high"}};
    double score = luck_score(row);
    return words[(int)fmin(fabs(score), COUNT_OF(words) - 1)][score > 0];
}

static const char *name_of(const LuckRow *row, Arena *arena) {
    return row->tests  ? "tests"
           : row->keep ? arena_format(arena, "%skh%d", spell_handful(row->dice).text, row->keep)
                       : arena_string(arena, spell_handful(row->dice).text);
}

void luck_write(const View *view, Text *out) {
    Arena arena = {0};
    Luck luck = luck_reckon(view->events, view->viewers, &arena);
    Columns columns = {.align = "llrrrl"};
    columns_row(&columns, BOLD "Luck" PLAIN);
    columns_headings(&columns, "|throws|got|expected");
    EACH (row, luck) {
        bool is_new = row == luck.at || row[-1].side != row->side;
        const char *side = row->side == NONE ? "Umpire" : view->game->sides[row->side].name;
        columns_row(&columns, "%s%s" PLAIN, style_of_side(row->side), is_new ? side : "");
        columns_cell(&columns, "%s", name_of(row, &arena));
        columns_cell(&columns, "%d", row->throws);
        double each = row->tests ? 1 : row->throws;
        columns_cell(&columns, row->tests ? "passed %.0f" : "mean %.1f", (double)row->got / each);
        columns_cell(&columns, "%.1f ± %.1f", row->expected / each, sqrt(row->variance) / each);
        columns_cell(&columns, "%s%s" PLAIN, fabs(luck_score(row)) < 2 ? DIM : BOLD, verdict(row));
    }
    Text table = {0};
    columns_write(&columns, &table);
    if (luck.count > 0) {
        text_add(out, "%s\n", text_string(&table));
    }
    text_free(&table);
    arena_free(&arena);
}

static json_t *luck_row_to_json(const LuckRow *row, const Game *game, Arena *arena) {
    return JSON_OBJECT(
        {"side", string_to_json(row->side == NONE ? NULL : game->sides[row->side].name)},
        {"of", json_text(name_of(row, arena))}, {"throws", json_integer(row->throws)},
        {"got", json_integer(row->got)}, {"expected", json_real(row->expected)},
        {"deviation", json_real(sqrt(row->variance))}, {"score", json_real(luck_score(row))});
}

json_t *luck_to_json(const View *view) {
    Arena arena = {0};
    Luck luck = luck_reckon(view->events, view->viewers, &arena);
    json_t *rows = JSON_LIST(row, luck, luck_row_to_json(row, view->game, &arena));
    arena_free(&arena);
    return rows;
}
