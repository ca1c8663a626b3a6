#include "report/sheets.h"

#include "report/form_json.h"
#include "report/map_svg.h"
#include "report/units_shown.h"

#include <string.h>

// To the nearest half inch or centimetre, which is as near as anyone lays terrain.
static json_t *span_data(Length low, Length high, Length side) {
    Decimal step = units_shown() == IN_CENTIMETRES ? WHOLE : WHOLE / 2;
    low = (number_shown(clamp_int(low, 0, side)) + step / 2) / step * step;
    high = (number_shown(clamp_int(high, 0, side)) + step / 2) / step * step;
    return high > low ? json_sprintf("%s to %s", spell_decimal(low).text, spell_decimal(high).text)
                      : decimal_to_json(low);
}

static json_t *measurement_data(const Table *table, const Feature *feature) {
    return JSON_OBJECT(
        {"name", json_text(feature->name)},
        {"kind", json_text(table->kinds.at[feature->kind].name)},
        {"across", span_data(feature->box.low.x, feature->box.high.x, table->width)},
        {"down", span_data(feature->box.low.y, feature->box.high.y, table->depth)},
        {"height", decimal_to_json(feature->form == FORM_AREA ? 0 : feature->height)});
}

static json_t *side_data(const View *view, int side) {
    bool may_read = (view->viewers & side_audience(side)) == view->viewers;
    return JSON_OBJECT(
        {"name", json_text(view->game->sides[side].name)},
        {"own_briefing", may_read ? json_text(view->game->sides[side].briefing) : NULL});
}

json_t *set_up_data(const View *view) {
    const Game *game = view->game;
    const RuleSet *set = game->book.set;
    const Table *table = &game->table;
    return JSON_OBJECT(
        {"rule_set", json_text(set->title)}, {"credit", json_text(set->credit)},
        {"metric", json_boolean(units_shown() == IN_CENTIMETRES)},
        {"briefing", json_text(game->scenario->briefing)},
        {"sides_know_more", json_boolean(view->viewers == EVERYONE && view->game->keeps_secrets &&
                                         !view->header.over)},
        {"sides", JSON_ARRAY(side, SIDES, side_data(view, side))},
        {"map", map_with_counters(view, "The table")},
        {"measurements",
         !game_is_to_scale(view->game)
             ? NULL
             : JSON_OBJECT(
                   {"features", JSON_LIST(each, table->features, measurement_data(table, each))})});
}

json_t *stats_data(Stats stats) {
    Arena arena = {0};
    json_t *data =
        JSON_LIST(stat, stats,
                  JSON_OBJECT({"name", json_text(stat->name)},
                              {"value", json_text(stat_shown(&arena, stat->name, stat->value))}));
    arena_free(&arena);
    return data;
}

static json_t *card_data(const Counter *counter) {
    bool needs_place = counter->at.x != NONE;
    EACH (stat, counter->stats) {
        needs_place = needs_place && strcmp(stat->name, "at") != 0;
    }
    return JSON_OBJECT({"name", json_text(counter->name)}, {"badge", json_text(counter->badge)},
                       {"stats", stats_data(counter->stats)},
                       {"markers", strings_to_json(counter->markers)},
                       {"place", needs_place ? JSON_OBJECT({"x", decimal_to_json(counter->at.x)},
                                                           {"y", decimal_to_json(counter->at.y)})
                                             : NULL});
}

static json_t *force_data(const View *view, int side) {
    json_t *cards = JSON_LIST(each, view->counters,
                              each->side == side && !each->map_only ? card_data(each) : NULL);
    if (json_array_size(cards) == 0) {
        json_decref(cards);
        return NULL;
    }
    return JSON_OBJECT({"side", json_text(side == NONE ? NULL : view->game->sides[side].name)},
                       {"cards", cards});
}

json_t *forces_data(const View *view) {
    return JSON_ARRAY(side, SIDES + 1, force_data(view, side < SIDES ? side : NONE));
}
