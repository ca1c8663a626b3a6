#include "report/diary.h"

#include <string.h>

static bool is_kind(const Event *event, const char *kind) {
    return strcmp(event->kind, kind) == 0;
}

static double *heights_of(Chart *chart, const char *track, Arena *arena) {
    EACH (series, chart->series) {
        if (strcmp(series->name, track) == 0) {
            return series->heights;
        }
    }
    LIST_ADD(arena, chart->series,
             (ChartSeries){track, ARENA_NEW(arena, double, chart->places.count)});
    return chart->series.at[chart->series.count - 1].heights;
}

// Each line of the ledger holds its track's new figure, which stands until the next.
json_t *tracks_chart(const View *view, int width) {
    Arena arena = {0};
    Chart chart = {"At the end of each day"};
    for (int day = 1; day <= max_int(1, view->header.turn); day++) {
        LIST_ADD(&arena, chart.places, arena_format(&arena, "%d", day));
    }
    int today = 0;
    EACH (event, view->events) {
        today += is_kind(event, "turn");
        if (is_kind(event, "ledger") && event->label) {
            double *heights = heights_of(&chart, event->label, &arena);
            for (int day = max_int(today - 1, 0); day < chart.places.count; day++) {
                heights[day] = (double)event->total / WHOLE;
            }
        }
    }
    Text status = {0};
    EACH (stat, view->status) {
        text_add(&status, "%s %s. ", stat->name, stat->value);
    }
    json_t *data =
        charts_data("The two tracks", text_finish(&status, &arena), (Charts){1, &chart}, width);
    arena_free(&arena);
    return data;
}

json_t *turns_data(const View *view, bool is_brief) {
    static const char *const details[] = {"throw", "working", "reason", "action", NULL};
    json_t *turns = json_array();
    json_t *events = NULL;
    const char *heading = NULL;
    EACH (event, view->events) {
        bool begins_turn = is_kind(event, "turn");
        if (begins_turn) {
            heading = event->text;
            events = NULL;
        }
        if (is_brief && (begins_turn || word_find(details, event->kind) != NONE)) {
            continue;
        }
        if (!events) {
            events = json_array();
            json_array_append_new(turns,
                                  JSON_OBJECT({"heading", json_text(heading)}, {"events", events}));
        }
        if (!begins_turn) {
            json_array_append_new(events, JSON_OBJECT({"kind", json_text(event->kind)},
                                                      {"text", json_text(event->text)}));
        }
    }
    return turns;
}

// A man's first stat is his unit, and the second his rank. The rest are his profile and record.
static json_t *man_data(const Counter *man, const Counter *unit) {
    if (strcmp(man->kind, "man") != 0 || strcmp(man->stats.at[0].value, unit->name) != 0) {
        return NULL;
    }
    const Stat *stats = man->stats.at;
    json_t *record = JSON_ARRAY(i, man->stats.count - 2,
                                JSON_OBJECT({"name", json_text(stats[i + 2].name)},
                                            {"value", json_text(stats[i + 2].value)}));
    return JSON_OBJECT({"name", json_text(man->name)}, {"record", record},
                       {"state", json_text(man->markers.count > 0 ? man->markers.at[0] : NULL)});
}

static json_t *unit_data(const View *view, const Counter *unit) {
    return JSON_OBJECT({"name", json_text(unit->name)},
                       {"men", JSON_LIST(man, view->counters, man_data(man, unit))});
}

json_t *diary_data(const View *view) {
    json_t *units = JSON_LIST(each, view->counters,
                              strcmp(each->kind, "unit") == 0 ? unit_data(view, each) : NULL);
    return JSON_OBJECT({"tracks", tracks_chart(view, PAGE_CHART_WIDTH)}, {"units", units},
                       {"turns", turns_data(view, true)});
}
