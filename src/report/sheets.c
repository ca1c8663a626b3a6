#include "report/sheets.h"

#include "base/field_text.h"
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

static void add_measurements(const Table *table, Text *out) {
    text_add(out, "<table>");
    markup_headings(out, "Terrain|Kind|From the west edge|From the north edge|Height");
    EACH (feature, table->features) {
        text_add(out, "<tr>");
        markup_element(out, "td", "%s", feature->name);
        markup_element(out, "td", "%s", table->kinds.at[feature->kind].name);
        markup_element(out, "td", "%s to %s\"", spell_decimal(feature->box.low.x).text,
                       spell_decimal(feature->box.high.x).text);
        markup_element(out, "td", "%s to %s\"", spell_decimal(feature->box.low.y).text,
                       spell_decimal(feature->box.high.y).text);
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
    EACH (stat, counter->stats) {
        text_add(out, "<tr>");
        markup_element(out, "td", "%s", stat->name);
        markup_element(out, "td", "%s", stat->value);
        text_add(out, "</tr>");
    }
    if (counter->at.x != NONE) {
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

static const char *in_words(Arena *arena, const char *path, size_t length) {
    char *words = arena_substring(arena, path, length);
    for (char *mark = words; (mark = strpbrk(mark, "._")) != NULL;) {
        *mark = ' ';
    }
    return words;
}

// A line for each table row, under a heading for each part of the rules.
void sheet_of_rules(const Rulebook *book, Text *out) {
    Arena arena = {0};
    const char *part = "";
    const char *row = "";
    text_add(out, "<section>");
    markup_element(out, "h2", "Quick reference: %s", book->set->title);
    text_add(out, "<p class=note>[R] is our ruling, where the rule book is silent. [H] is a house "
                  "rule.</p>\n<div class=sheet>");
    EACH (place, book->places) {
        if (!bound_is_a_value(place) || field_is_absent(place->field, place->item)) {
            continue;
        }
        const char *path = place->path + strlen("rules.");
        const char *rest = path + strcspn(path, ".");
        const char *key = *rest ? strrchr(path, '.') : rest;
        const char *its_part = in_words(&arena, path, (size_t)(rest - path));
        const char *its_row = in_words(&arena, rest, (size_t)(key - rest));
        bool starts_part = strcmp(part, its_part) != 0;
        if (starts_part) {
            markup_element(out, "h3", "%s", part = its_part);
        }
        if (starts_part || !*its_row || strcmp(row, its_row) != 0) {
            text_add(out, "\n<p>");
            markup_element(out, "i", "%s%s", row = its_row, *its_row ? ":" : "");
        } else {
            text_add(out, ",");
        }
        Text value = {0};
        field_spell_with_unit(place->field, place->item, &book->catalog, &value);
        markup_element(out, "span", "%s ", in_words(&arena, key, strlen(key)));
        markup_element(out, "b", "%s", text_finish(&value, &arena));
        text_add(out, "%s", source_mark(place->source));
    }
    text_add(out, "</div></section>\n");
    arena_free(&arena);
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
