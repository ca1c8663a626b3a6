#include "report/battle_sheet.h"

#include "report/form_json.h"
#include "report/sheets.h"
#include "umpire/close_up.h"

#include <string.h>

static bool find_battle(const Umpire *umpire, Engagement *engagement) {
    const RuleSet *set = umpire->journal.game->book.set;
    Play play = umpire_play(umpire);
    return set->engagement && !umpire->battle && umpire->journal.steps.count > 0 &&
           !play.state->over && set->engagement(&play, engagement);
}

bool has_battle_sheet(const Umpire *umpire) {
    Engagement engagement;
    return find_battle(umpire, &engagement);
}

static json_t *soldier_data(const Engagement *engagement, int index) {
    const Soldier *man = &engagement->men.at[index];
    return JSON_OBJECT(
        {"name", json_text(man->name)}, {"rank", json_text(man->rank)},
        {"body", json_integer(man->body)}, {"leads", json_boolean(index == 0)},
        {"sleeps", json_boolean(index >= engagement->men.count - engagement->asleep)});
}

// In two columns, so that a platoon and its result fit one page.
static json_t *column_data(const Engagement *engagement, int column) {
    int half = (engagement->men.count + 1) / 2;
    int count = column == 0 ? half : engagement->men.count - half;
    return count > 0 ? JSON_OBJECT({"men", JSON_ARRAY(i, count,
                                                      soldier_data(engagement, column * half + i))})
                     : NULL;
}

static json_t *unit_data(const Umpire *umpire, const Engagement *engagement, Audience viewers) {
    View view;
    umpire_review(umpire, viewers, &view);
    Stats ratings = {0};
    EACH (counter, view.counters) {
        ratings = strcmp(counter->name, engagement->unit) == 0 ? counter->stats : ratings;
    }
    json_t *data = JSON_OBJECT(
        {"name", json_text(engagement->unit)}, {"count", json_integer(engagement->men.count)},
        {"stats", stats_data(ratings)}, {"columns", JSON_ARRAY(i, 2, column_data(engagement, i))});
    view_free(&view);
    return data;
}

static json_t *band_data(const Engagement *engagement, Arena *arena) {
    const HeavyKind *kinds = engagement->heavy_kinds;
    return JSON_OBJECT(
        {"name", json_text(engagement->side_names[1])},
        {"count", json_integer(engagement->guerrillas)},
        {"figures", JSON_ARRAY(i, engagement->guerrillas, json_integer(i + 1))},
        {"is_crowd", json_boolean(engagement_is_riot(engagement))},
        {"quality", json_text(engagement->guerrilla_quality)},
        {"kind", json_text(engagement->guerrilla_kind)},
        {"has_leader", json_boolean(engagement->has_leader)},
        {"heavy_weapons", JSON_ARRAY(i, engagement->heavy_weapons,
                                     json_text(word_key(arena, heavy_kind_words[kinds[i]])))});
}

static json_t *special_rules_data(const Engagement *engagement) {
    return JSON_OBJECT({"defender", json_text(engagement->side_names[!engagement->defends])},
                       {"is_riot", json_boolean(engagement_is_riot(engagement))},
                       {"motivation", json_integer(engagement->tiredness.motivation)},
                       {"firing", json_integer(engagement->tiredness.firing)},
                       {"asleep", json_integer(engagement->asleep)},
                       {"turn_out", json_integer(engagement->mapping->turn_out)},
                       {"inside", json_integer(engagement->inside)},
                       {"traps", json_integer(engagement->traps)},
                       {"traps_in_each", json_integer(engagement->traps_in_each)},
                       {"caches", json_integer(engagement->caches)},
                       {"civilians_near", json_integer(engagement->civilians_near)},
                       {"civilian_in", json_integer(engagement->civilian_in)},
                       {"killed_in", json_integer(engagement->killed_in)});
}

static json_t *key_data(const Counter *counter) {
    return counter->at.x != NONE && !counter->out && !counter->map_only
               ? JSON_OBJECT({"badge", json_text(counter->badge)},
                             {"name", json_text(counter->name)})
               : NULL;
}

// NULL if a house rule has spoilt the battle's scenario. The rest of the sheet still serves.
static json_t *ground_data(const Engagement *engagement, Audience viewers) {
    CloseUp table;
    if (!close_up_of_battle(engagement, viewers, &table)) {
        return NULL;
    }
    bool is_partial = table.game->keeps_secrets && viewers != UMPIRE_ONLY;
    json_t *data = JSON_OBJECT({"...", set_up_data(&table.view)},
                               {"goal", json_text(table.view.scoreboard.goal)},
                               {"pieces", JSON_LIST(each, table.view.counters, key_data(each))},
                               {"is_partial", json_boolean(is_partial)});
    close_up_free(&table);
    return data;
}

static json_t *box_data(const char *name) {
    const Field *field = record_find(&report_record, name, &(size_t){0});
    return JSON_OBJECT({"...", field_to_form(field, NULL)},
                       {"is_tick", json_boolean(field->kind == FIELD_BOOL)});
}

json_t *battle_sheet_data(const Umpire *umpire, Audience viewers) {
    Engagement engagement;
    if (!find_battle(umpire, &engagement)) {
        return NULL;
    }
    Arena arena = {0};
    Strings boxes = report_fields_that_apply(umpire, &arena);
    json_t *data = JSON_OBJECT(
        {"title", json_text(engagement.title)}, {"place", json_text(engagement.place)},
        {"campaign", json_text(umpire->journal.game->scenario->title)},
        {"theme", json_text(theme_words[engagement.ground])},
        {"first_side", json_text(engagement.side_names[0])},
        {"second_side", json_text(engagement.side_names[1])},
        {"unit", unit_data(umpire, &engagement, viewers)}, {"band", band_data(&engagement, &arena)},
        {"special", special_rules_data(&engagement)}, {"table", ground_data(&engagement, viewers)},
        {"command", json_text(REPORT_COMMAND)}, {"boxes", JSON_LIST(name, boxes, box_data(*name))});
    arena_free(&arena);
    return data;
}

static bool is_in_ledger(const Event *event) {
    return strcmp(event->kind, "ledger") == 0;
}

static json_t *ledger_line_to_json(const Event *line) {
    return JSON_OBJECT({"track", json_text(line->label)}, {"cause", json_text(line->outcome)},
                       {"before", decimal_to_json(line->total - line->modifier)},
                       {"change", decimal_to_json(line->modifier)});
}

static json_t *consequence_to_json(const Event *event) {
    return JSON_OBJECT({"text", json_text(event->text)},
                       {"is_casualty", json_boolean(strcmp(event->kind, "casualty") == 0)});
}

json_t *report_preview_to_json(const ReportPreview *preview) {
    Events events = preview->events;
    return JSON_OBJECT(
        {"objection", json_text(preview->objection)},
        {"can_force", json_boolean(preview->verdict == AGAINST_THE_RULES)},
        {"news", JSON_LIST(each, events, is_in_ledger(each) ? NULL : consequence_to_json(each))},
        {"ledger", JSON_LIST(each, events, is_in_ledger(each) ? ledger_line_to_json(each) : NULL)},
        {"throws", strings_to_json(preview->throws)});
}
