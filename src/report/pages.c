#include "report/pages.h"

#include "report/chances.h"
#include "report/diary.h"
#include "report/map_svg.h"
#include "report/markup.h"
#include "report/reference.h"
#include "report/sheets.h"

#include <string.h>

enum { MOST_MAPS = 6 };

static void add_pages(const Umpire *umpire, Audience viewers, Text *out) {
    View view;
    umpire_review(umpire, viewers, &view);
    bool is_campaign = view.game->book.set->engagement != NULL;
    sheet_of_set_up(&view, out);
    sheet_of_cards(&view, out);
    if (is_campaign && view.header.step > 0) {
        diary_write(&view, out);
    } else {
        reference_write(view.game, out);
    }
    if (is_campaign && !umpire->battle) {
        sheet_of_result_form(out);
    }
    view_free(&view);
}

void pages_to_print(const Umpire *umpire, Audience viewers, Text *out) {
    markup_begin_page(out, umpire->journal.game->scenario->title);
    add_pages(umpire, viewers, out);
    if (umpire->battle) {
        add_pages(umpire->battle, viewers, out);
    }
    markup_end_page(out);
}

static void add_maps(const Umpire *umpire, Audience viewers, Text *out) {
    const Game *game = umpire->journal.game;
    int last = umpire->journal.steps.count - 1;
    int maps = min_int(MOST_MAPS, last + 1);
    text_add(out, "<h2>How it went</h2>");
    markup_element(out, "p class=note", "○ %s, ■ %s.", game->sides[0].name, game->sides[1].name);
    text_add(out, "<div class=pair>");
    for (int i = 0; i < maps; i++) {
        View view;
        int step = last * i / max_int(1, maps - 1);
        umpire_view_past(umpire, step, viewers, &view);
        text_add(out, "<div>");
        markup_element(out, "h3", "After %d %s, in %s %d", step, plural(step, "action", "actions"),
                       game->book.set->clock, view.header.turn);
        map_svg_begin(&game->table, "The table", out);
        map_svg_add_counters(&view, out);
        map_svg_end(out);
        text_add(out, "</div>");
        view_free(&view);
    }
    text_add(out, "</div>\n");
}

static void add_log(const View *view, Text *out) {
    text_add(out, "<section class=diary><h2>The log</h2>\n");
    EACH (event, view->events) {
        bool is_detail = word_find((const char *const[]){"throw", "working", "reason", NULL},
                                   event->kind) != NONE;
        markup_element(out,
                       strcmp(event->kind, "turn") == 0 ? "h3"
                       : is_detail                      ? "p class=note"
                                                        : "p",
                       "%s", event->text);
        text_add(out, "\n");
    }
    text_add(out, "</section>\n");
}

void pages_after_action(const Umpire *umpire, Audience viewers, Text *out) {
    View view;
    umpire_review(umpire, viewers, &view);
    const Game *game = view.game;
    markup_begin_page(out, game->scenario->title);
    text_add(out, "<section>");
    markup_element(out, "h1", "After action: %s", game->scenario->title);
    markup_element(out, "p", "%s", view.header.over ? view.prompt : "The game is not over yet.");
    EACH (stat, view.status) {
        markup_element(out, "p class=note", "%s: %s", stat->name, stat->value);
    }
    chances_draw(game, chances_of(&umpire->journal, &view.arena), out);
    if (view.has_map && !game->book.set->engagement) {
        add_maps(umpire, viewers, out);
    }
    text_add(out, "</section>\n");
    sheet_of_cards(&view, out);
    (game->book.set->engagement ? diary_write : add_log)(&view, out);
    markup_end_page(out);
    view_free(&view);
}
