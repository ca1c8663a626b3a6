#include "report/sheets.h"

#include "game/engagement.h"
#include "report/map_svg.h"
#include "report/markup.h"

#include <string.h>

static void add_briefings(const View *view, Text *out) {
    const Game *game = view->game;
    markup_element(out, "h1", "%s", game->scenario->title);
    markup_element(out, "p class=note", "%s. Rules: %s.%s", game->book.set->title,
                   game->book.set->credit,
                   view->viewers == UMPIRE_ONLY ? " The umpire's copy, with every secret." : "");
    if (view->viewers == EVERYONE && game->book.set->redact && !view->header.over) {
        text_add(out, "<p class=note>This copy is for both sides. Each side's own adds its "
                      "briefing, and whatever it has hidden.</p>");
    }
    if (game->scenario->briefing) {
        markup_element(out, "p", "%s", game->scenario->briefing);
    }
    for (int side = 0; side < SIDES; side++) {
        if (game->sides[side].briefing && (view->viewers & side_audience(side)) == view->viewers) {
            markup_element(out, "h3", "%s", game->sides[side].name);
            markup_element(out, "p", "%s", game->sides[side].briefing);
        }
    }
}

// To the nearest half inch, which is as near as anyone lays terrain.
static void add_span(Length low, Length high, Length side, Text *out) {
    enum { HALF = INCH / 2 };
    low = (clamp_int(low, 0, side) + HALF / 2) / HALF * HALF;
    high = (clamp_int(high, 0, side) + HALF / 2) / HALF * HALF;
    markup_element(out, "td", "%s%s%s\"", spell_decimal(low).text, high > low ? " to " : "",
                   high > low ? spell_decimal(high).text : "");
}

static void add_measurements(const Table *table, Text *out) {
    text_add(out, "<table>");
    markup_headings(out, "Terrain|Kind|From the west edge|From the north edge|Height");
    EACH (feature, table->features) {
        text_add(out, "<tr>");
        markup_element(out, "td", "%s", feature->name);
        markup_element(out, "td", "%s", table->kinds.at[feature->kind].name);
        add_span(feature->box.low.x, feature->box.high.x, table->width, out);
        add_span(feature->box.low.y, feature->box.high.y, table->depth, out);
        bool stands = feature->form != FORM_AREA && feature->height > 0;
        markup_element(out, "td", "%s%s", stands ? spell_decimal(feature->height).text : "",
                       stands ? "\"" : "");
        text_add(out, "</tr>\n");
    }
    text_add(out, "</table>\n");
}

void sheet_of_set_up(const View *view, Text *out) {
    const Game *game = view->game;
    text_add(out, "<section>");
    add_briefings(view, out);
    map_svg_begin(&game->table, "The table", out);
    map_svg_add_counters(view, out);
    map_svg_end(out);
    markup_element(out, "p class=note", "%s by %s inches, with north at the top. ○ %s, ■ %s.",
                   spell_decimal(game->table.width).text, spell_decimal(game->table.depth).text,
                   game->sides[0].name, game->sides[1].name);
    if (!game->book.set->engagement) {
        add_measurements(&game->table, out);
    }
    text_add(out, "</section>\n");
}

static void add_card(const Counter *counter, Text *out) {
    text_add(out, "<div class=card>");
    markup_element(out, "h3", "%s%s%s", counter->badge, *counter->badge ? " · " : "",
                   counter->name);
    text_add(out, "<table>");
    bool is_placed = false;
    EACH (stat, counter->stats) {
        is_placed = is_placed || strcmp(stat->name, "at") == 0;
        text_add(out, "<tr>");
        markup_element(out, "td", "%s", stat->name);
        markup_element(out, "td", "%s", stat->value);
        text_add(out, "</tr>");
    }
    if (counter->at.x != NONE && !is_placed) {
        text_add(out, "<tr><td>at</td><td>%s, %s</td></tr>", spell_decimal(counter->at.x).text,
                 spell_decimal(counter->at.y).text);
    }
    text_add(out, "</table>");
    EACH (marker, counter->markers) {
        markup_element(out, "p", "%s", *marker);
    }
    text_add(out, "</div>\n");
}

void sheet_of_cards(const View *view, Text *out) {
    static const int sides[] = {0, 1, NONE};
    text_add(out, "<section>");
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int cards = 0;
        EACH (counter, view->counters) {
            if (counter->side != sides[i] || counter->map_only) {
                continue;
            }
            if (cards++ == 0) {
                markup_element(out, "h2", "%s",
                               sides[i] == NONE ? "Of neither side" : view->game->sides[i].name);
                text_add(out, "<div class=cards>\n");
            }
            add_card(counter, out);
        }
        text_add(out, "%s", cards > 0 ? "</div>" : "");
    }
    text_add(out, "</section>\n");
}

void sheet_of_result_form(Text *out) {
    text_add(out, "<section><h2>The result of a battle</h2><p>Fill this in at the table. Then type "
                  "<b>" REPORT_COMMAND "</b> in the campaign, and give each line as KEY=VALUE.</p>"
                  "<table class=form>");
    markup_headings(out, "Key|Meaning|Day and unit:");
    for (int i = 0; i < report_record.count; i++) {
        text_add(out, "<tr>");
        markup_element(out, "td", "%s", report_record.fields[i].name);
        markup_element(out, "td", "%s", report_record.fields[i].help);
        text_add(out, "<td></td></tr>\n");
    }
    text_add(out, "</table></section>\n");
}
