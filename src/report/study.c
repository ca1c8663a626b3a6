#include "report/study.h"

#include "base/field_text.h"
#include "report/chart.h"
#include "report/map_svg.h"
#include "report/markup.h"
#include "report/style.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

typedef struct Page {
    const Study *study;
    const Game *game;
    Arena *arena;
    Text *out;
} Page;

static void add_rate_row(const Page *page, const char *name, int count, int games) {
    Rate rate = rate_of(count, games);
    text_add(page->out, "<tr>");
    markup_element(page->out, "td", "%s", name);
    text_add(page->out,
             "<td>%s<td>%.1f%%<td>%.1f–%.1f%%<td class=bar><i style=\"width:%.1f%%\"></i></tr>\n",
             spell_count(page->arena, count), 100 * rate.rate, 100 * rate.low, 100 * rate.high,
             100 * rate.rate);
}

static void begin_table(const Page *page, const char *headings) {
    text_add(page->out, "<table>");
    markup_headings(page->out, headings);
}

static void add_wins(const Page *page, const Tally *tally) {
    begin_table(page, "Winner|Games|Rate|95% interval|Share");
    for (int side = 0; side < SIDES; side++) {
        add_rate_row(page, page->game->sides[side].name, tally->sides[side].wins, tally->games);
    }
    if (tally->draws + tally->unfinished > 0) {
        add_rate_row(page, "Neither", tally->draws + tally->unfinished, tally->games);
    }
    text_add(page->out, "</table>\n");
}

// The first side's share of the games that were won.
static Rate share_of(const Tally *tally) {
    return rate_of(tally->sides[0].wins, tally->sides[0].wins + tally->sides[1].wins);
}

static void add_verdict(const Page *page) {
    Rate share = share_of(&page->study->tally);
    const char *favourite = page->game->sides[share.rate < 0.5].name;
    double edge = fabs(share.rate - 0.5);
    const char *verdict =
        share.high - share.low > 0.3 ? "Too few games were won to give a verdict."
        : edge <= 0.05 || (share.low < 0.5 && share.high > 0.5) ? "The game is even."
        : edge < 0.3 ? arena_format(page->arena, "The game favours %s.", favourite)
                     : arena_format(page->arena, "The game is a walkover for %s.", favourite);
    markup_element(page->out, "h2", "%s", verdict);
    add_wins(page, &page->study->tally);
}

static void add_stronger_players(const Page *page) {
    const Study *study = page->study;
    markup_element(page->out, "h2", "With stronger players");
    if (study->stronger.games == 0) {
        markup_element(
            page->out, "p", "%s",
            page->game->book.set->engagement
                ? "In a campaign, the searching player gives the same orders as the scripted one."
                : "This was not tried, as it would take too long. To try it, simulate with "
                  "--player all=search:quick.");
        return;
    }
    Rate usual = share_of(&study->tally);
    Rate stronger = share_of(&study->stronger);
    bool differs = stronger.low > usual.high || stronger.high < usual.low;
    markup_element(page->out, "p", "With a quick search on both sides, %s",
                   differs ? arena_format(page->arena, "the balance moves toward %s.",
                                          page->game->sides[stronger.rate < usual.rate].name)
                           : "the verdict holds, as far as these games can tell.");
    add_wins(page, &study->stronger);
}

static void add_endings(const Page *page) {
    const Tally *tally = &page->study->tally;
    markup_element(page->out, "h2", "How the games ended");
    begin_table(page, "Ending|Games|Rate|95% interval|Share");
    for (int ending = 0; page->game->book.set->endings[ending]; ending++) {
        add_rate_row(page, word_key(page->arena, page->game->book.set->endings[ending]),
                     tally->endings[ending], tally->games);
    }
    text_add(page->out, "</table>\n");
}

static Chart chart_of(const Page *page, const char *title, const Histogram *histogram,
                      const Sample *sample) {
    enum { MOST_BARS = 40 };
    int last = COUNT_OF(histogram->counts) - 1;
    int low = clamp_int(sample->least, 0, last);
    int high = clamp_int(sample->most, 0, last);
    int width = 1 + (high - low) / MOST_BARS;
    Chart chart = {arena_format(page->arena, "%s: %.1f on average", title, sample_mean(sample)),
                   .bars = true, .percent = true};
    double *heights = ARENA_NEW(page->arena, double, MOST_BARS + 1);
    for (int figure = low; figure <= high; figure++) {
        if ((figure - low) % width == 0) {
            LIST_ADD(page->arena, chart.places, arena_format(page->arena, "%d", figure));
        }
        heights[chart.places.count - 1] +=
            (double)histogram->counts[figure] / (double)sample->count;
    }
    LIST_ADD(page->arena, chart.series, (ChartSeries){"", heights});
    return chart;
}

static void add_charts(const Page *page) {
    const Study *study = page->study;
    Charts charts = {0};
    LIST_ADD(page->arena, charts,
             chart_of(page, arena_format(page->arena, "Length in %ss", page->game->book.set->clock),
                      &study->turns, &study->tally.turns));
    for (int side = 0; side < SIDES; side++) {
        LIST_ADD(
            page->arena, charts,
            chart_of(page,
                     arena_format(page->arena, "Casualties of %s", page->game->sides[side].name),
                     &study->casualties[side], &study->tally.sides[side].casualties));
    }
    charts_draw("Length and casualties", "", charts, page->out);
}

static void add_heat_map(const Page *page, const char *deed, int side, const int *cells) {
    static const int cold[HEAT_CELLS];
    if (memcmp(cells, cold, sizeof cold) != 0) {
        const char *title =
            arena_format(page->arena, "Where %s %s", page->game->sides[side].name, deed);
        text_add(page->out, "<div>");
        markup_element(page->out, "h3", "%s", title);
        map_svg_begin(&page->game->table, title, page->out);
        map_svg_add_heat(&page->game->table, cells, HEAT_CELLS_A_SIDE, page->out);
        map_svg_end(page->out);
        text_add(page->out, "</div>");
    }
}

static void add_heat_maps(const Page *page) {
    const Sightings *sightings = &page->study->sightings;
    markup_element(page->out, "h2", "On the table");
    markup_element(page->out, "p class=note", "From the first %d games. Darker is more often.",
                   sightings->games);
    text_add(page->out, "<div class=pair>");
    for (int side = 0; side < SIDES; side++) {
        add_heat_map(page, "fell", side, sightings->fell[side]);
        add_heat_map(page, "attacked from", side, sightings->fired[side]);
    }
    text_add(page->out, "</div>\n");
}

static void add_rulings(const Page *page) {
    const Rulings *rulings = &page->study->rulings;
    markup_element(page->out, "h2", "The rulings that matter most");
    markup_element(page->out, "p",
                   "Where the published rules are silent, the figures are ours. Each of %d was "
                   "changed by about a quarter. "
                   "The weightiest were then played again, in %s fresh games each.",
                   rulings->tried, spell_count(page->arena, rulings->games));
    begin_table(page, "Ruling|Now|Changed to|Effect on the first side's wins");
    EACH (weighed, rulings->weightiest) {
        const Bound *ruling = weighed->ruling;
        Text value = {0};
        field_spell_with_unit(ruling->field, ruling->item, &page->game->book.catalog, &value);
        text_add(page->out, "<tr><td>");
        markup_element(page->out, "code", "%s", ruling->path);
        markup_element(page->out, "div class=note", "%s",
                       ruling->field->help ? ruling->field->help : "");
        markup_element(page->out, "td", "%s", text_finish(&value, page->arena));
        markup_element(page->out, "td", "%s", weighed->value);
        markup_element(page->out, fabs(weighed->shift) > weighed->reach ? "td class=ledger" : "td",
                       "%+.1f ± %.1f points", 100 * weighed->shift, 100 * weighed->reach);
        text_add(page->out, "</tr>\n");
    }
    text_add(page->out, "</table>\n");
}

static void add_unused(const Page *page) {
    const Study *study = page->study;
    Text names = {0};
    EACH (verb, study->sightings.unused_verbs) {
        text_separate(&names, ", ");
        text_add(&names, "%s", *verb);
    }
    markup_element(page->out, "h2", "What never came up");
    markup_element(page->out, "p", "Orders that nobody gave in %d games: %s.",
                   study->sightings.games, names.length > 0 ? text_string(&names) : "none");
    text_free(&names);
    if (study->rulings.idle.count > 0) {
        text_add(page->out, "<details>");
        markup_element(page->out, "summary", "%d rulings made no difference at all to %d games",
                       study->rulings.idle.count, study->rulings.screening_games);
        text_add(page->out, "<div class=sheet>");
        EACH (ruling, study->rulings.idle) {
            markup_element(page->out, "p", "%s", (*ruling)->path);
        }
        text_add(page->out, "</div></details>\n");
    }
}

static void add_examples(const Page *page, const char *command) {
    markup_element(page->out, "h2", "Games to look at");
    begin_table(page, "Which|Game|Winner|Actions|Casualties");
    EACH (example, page->study->examples) {
        const Outcome *outcome = &example->outcome;
        text_add(page->out, "<tr>");
        markup_element(page->out, "td", "%s", example->title);
        markup_element(page->out, "td", "%d", outcome->number);
        markup_element(page->out, "td", "%s",
                       outcome->winner == NONE ? "Neither"
                                               : page->game->sides[outcome->winner].name);
        text_add(page->out, "<td>%d<td>%d and %d</tr>\n", outcome->actions, outcome->casualties[0],
                 outcome->casualties[1]);
    }
    text_add(page->out, "</table>\n");
    if (command) {
        markup_element(page->out, "p class=note",
                       "To keep one as a save, for `show` or the browser:");
        markup_element(page->out, "code", "%s --game %d --save replay.sandtable", command,
                       page->study->examples.at[0].outcome.number);
    }
}

void study_write(const Study *study, const char *command, Text *out) {
    const Simulation *simulation = &study->simulation;
    Arena arena = {0};
    Page page = {study, simulation->game, &arena, out};
    const char *title = arena_format(&arena, "Playtest: %s", page.game->scenario->title);
    markup_begin_page(out, title);
    markup_element(out, "h1", "%s", title);
    markup_element(
        out, "p class=note", "%s games under the %s rules, %s against %s, seed %" PRIu64 ".%s",
        spell_count(&arena, study->tally.games), page.game->book.set->id,
        spell_player(simulation->players[0]).text,
        page.game->sides[1].played ? spell_player(simulation->players[1]).text : "the dice",
        simulation->seed,
        study->is_cut_short ? " The playtest was stopped early, so parts are missing." : "");
    if (study->tally.games > 0) {
        add_verdict(&page);
        if (!study->is_cut_short) {
            add_stronger_players(&page);
        }
        add_endings(&page);
        add_charts(&page);
        add_examples(&page, command);
    }
    if (study->sightings.games > 0 && !page.game->book.set->engagement) {
        add_heat_maps(&page);
    }
    if (study->rulings.tried > 0) {
        add_rulings(&page);
    }
    if (study->sightings.games > 0) {
        add_unused(&page);
    }
    markup_end_page(out);
    arena_free(&arena);
}
