#include "report/sheets.h"

#include "report/form_json.h"
#include "report/map_svg.h"
#include "report/units_shown.h"
#include "skirmish/map.h"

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
        {"kind", json_text(word_aloud(table->kinds.at[feature->kind].name).text)},
        {"across", span_data(feature->box.low.x, feature->box.high.x, table->width)},
        {"down", span_data(feature->box.low.y, feature->box.high.y, table->depth)},
        {"height", decimal_to_json(feature->form == FORM_AREA ? 0 : feature->height)});
}

// The feature that it stands in or, failing that, the nearest that it is close to.
static json_t *ground_to_json(const Table *table, Point at) {
    enum { BESIDE = 3 * INCH / 2 };
    int in = table_footing_at(table, at).feature;
    const Feature *found = in != NONE ? &table->features.at[in] : NULL;
    Length nearest = BESIDE;
    EACH (feature, table->features) {
        if (in == NONE && feature_distance(feature, at) <= nearest) {
            nearest = feature_distance(feature, at);
            found = feature;
        }
    }
    return found ? json_sprintf("%s %s", in != NONE ? "in" : "by", found->name) : NULL;
}

static Length to_half_inch(Length length) {
    return (length + INCH / 4) / (INCH / 2) * (INCH / 2);
}

// A group that is only a name stands at the middle of its figures.
static Counter with_its_figures(const View *view, Counter group) {
    int count = 0;
    Point sum = {0};
    EACH (figure, view->counters) {
        if (group.piece != NONE && figure->group == group.piece && figure->at.x != NONE) {
            count++;
            sum = (Point){sum.x + figure->at.x, sum.y + figure->at.y};
            group.facing = group.facing == NONE ? figure->facing : group.facing;
            group.miniature.signs[SIGN_HIDDEN] |= figure->miniature.signs[SIGN_HIDDEN];
        }
    }
    if (count > 0) {
        group.at = (Point){sum.x / count, sum.y / count};
        group.men = count;
    }
    return group;
}

static json_t *start_to_json(const View *view, const Counter *listed) {
    const Table *table = &view->game->table;
    Counter whole = listed->at.x == NONE ? with_its_figures(view, *listed) : *listed;
    const Counter *counter = &whole;
    bool is_there = counter->at.x != NONE;
    const char *facing = is_there && counter->facing != NONE
                             ? compass_words[nearest_heading(counter->facing)]
                             : NULL;
    return JSON_OBJECT({"name", json_text(counter->name)}, {"badge", json_text(counter->badge)},
                       {"men", counter->men > 1 ? json_integer(counter->men) : NULL},
                       {"x", is_there ? decimal_to_json(to_half_inch(counter->at.x)) : NULL},
                       {"y", is_there ? decimal_to_json(to_half_inch(counter->at.y)) : NULL},
                       {"is_there", json_boolean(is_there)},
                       {"ground", is_there ? ground_to_json(table, counter->at) : NULL},
                       {"storey", counter->storey > 0 ? json_integer(counter->storey) : NULL},
                       {"facing", json_text_if_any(facing)},
                       {"is_hidden", json_boolean(counter->miniature.signs[SIGN_HIDDEN])});
}

static bool has_start(const Counter *counter, int side) {
    return counter->side == side && !counter->map_only && !counter->out &&
           (side != NONE || counter->at.x != NONE);
}

static json_t *side_starts_to_json(const View *view, int side) {
    json_t *starts =
        JSON_LIST(each, view->counters, has_start(each, side) ? start_to_json(view, each) : NULL);
    if (json_array_size(starts) == 0) {
        json_decref(starts);
        return NULL;
    }
    return JSON_OBJECT(
        {"side", json_text(side == NONE ? "Of neither side" : view->game->sides[side].name)},
        {"starts", starts});
}

static json_t *feature_place_to_json(const Table *table, const Feature *feature) {
    return JSON_OBJECT({"name", json_text(feature->name)},
                       {"kind", json_text(table->kinds.at[feature->kind].name)},
                       {"from", point_to_json(table_clamp(table, feature->box.low))},
                       {"to", point_to_json(table_clamp(table, feature->box.high))});
}

static json_t *starts_to_json(const View *view) {
    return JSON_ARRAY(i, SIDES + 1, side_starts_to_json(view, i < SIDES ? i : NONE));
}

json_t *places_to_json(const View *view) {
    const Table *table = &view->game->table;
    return JSON_OBJECT(
        {"features", JSON_LIST(each, table->features, feature_place_to_json(table, each))},
        {"sides", starts_to_json(view)});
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
        {"measurements", !game_is_to_scale(view->game)
                             ? NULL
                             : JSON_OBJECT({"features", JSON_LIST(each, table->features,
                                                                  measurement_data(table, each))},
                                           {"starts_by_side", starts_to_json(view)})});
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
