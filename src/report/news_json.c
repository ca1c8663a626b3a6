#include "report/news_json.h"

#include "game/display.h"
#include "report/view_json.h"

static json_t *shown_event_to_json(const Event *event, const Game *game) {
    EventStyle style = event_style(game, event);
    return JSON_OBJECT({"...", game_event_to_json(event, game, &game->book.catalog)},
                       {"show", json_text(show_words[style.show])},
                       {"weight", json_integer(style.weight)},
                       {"caption", json_text_if_any(style.caption)});
}

// Null for each that is as it was at that place in the list.
// JSON: Array<Counter | null>
static json_t *changed_counters(const json_t *before, const json_t *after) {
    json_t *changed = json_array();
    for (size_t i = 0; i < json_array_size(after); i++) {
        json_t *counter = json_array_get(after, i);
        bool is_alike = json_equal(json_array_get(before, i), counter);
        json_array_append(changed, is_alike ? json_null() : counter);
    }
    return changed;
}

// `counters` holds those of the step before, and is given this step's.
static json_t *news_step_to_json(const Umpire *umpire, int step, Audience viewers,
                                 json_t **counters) {
    View view;
    view_recent_step(umpire, step, viewers, &view);
    json_t *before = *counters;
    *counters = counters_to_json(&view);
    json_t *object = JSON_OBJECT(
        {"step", json_integer(step)}, {"counters", changed_counters(before, *counters)},
        {"events", JSON_LIST(event, view.events, shown_event_to_json(event, view.game))});
    json_decref(before);
    view_free(&view);
    return object;
}

json_t *news_to_json(const Umpire *umpire, StepRange range, Audience viewers) {
    View view;
    view_recent_step(umpire, max_int(range.first - 1, 0), viewers, &view);
    json_t *before = counters_to_json(&view);
    json_t *latest = json_incref(before);
    view_free(&view);
    json_t *steps = JSON_ARRAY(i, range.last - range.first + 1,
                               news_step_to_json(umpire, range.first + i, viewers, &latest));
    json_decref(latest);
    return JSON_OBJECT({"counters", before}, {"steps", steps},
                       {"begins_with_order", json_boolean(range.begins_with_order)});
}
