#include "report/diary.h"

#include "report/chart.h"
#include "report/markup.h"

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
static void add_tracks(const View *view, Text *out) {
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
    charts_draw("The two tracks", text_finish(&status, &arena), (Charts){1, &chart}, out);
    arena_free(&arena);
}

static void add_roll(const View *view, Text *out) {
    text_add(out, "<h2>The roll</h2><div class=sheet>");
    EACH (unit, view->counters) {
        if (strcmp(unit->kind, "unit") != 0) {
            continue;
        }
        markup_element(out, "h3", "%s", unit->name);
        EACH (man, view->counters) {
            if (strcmp(man->kind, "man") == 0 && strcmp(man->stats.at[0].value, unit->name) == 0) {
                bool is_fit = man->markers.count == 0;
                markup_element(out, is_fit ? "p" : "p class=ledger", "%s%s%s", man->name,
                               is_fit ? "" : ": ", is_fit ? "" : man->markers.at[0]);
            }
        }
    }
    text_add(out, "</div>\n");
}

// Dice are left out, and so is a day on which nothing happened.
static void add_days(const View *view, Text *out) {
    const char *unwritten_day = NULL;
    text_add(out, "<section class=diary><h2>War diary</h2>\n");
    EACH (event, view->events) {
        if (is_kind(event, "turn")) {
            unwritten_day = event->text;
        } else if (!is_kind(event, "throw") && !is_kind(event, "working") &&
                   !is_kind(event, "reason") && !is_kind(event, "action")) {
            if (unwritten_day) {
                markup_element(out, "h3", "%s", unwritten_day);
                unwritten_day = NULL;
            }
            markup_element(out, is_kind(event, "ledger") ? "p class=ledger" : "p", "%s",
                           event->text);
            text_add(out, "\n");
        }
    }
    text_add(out, "</section>\n");
}

void diary_write(const View *view, Text *out) {
    text_add(out, "<section>");
    add_tracks(view, out);
    add_roll(view, out);
    text_add(out, "</section>\n");
    add_days(view, out);
}
