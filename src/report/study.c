#include "report/study.h"

#include "base/field_text.h"
#include "playtest/score.h"
#include "report/chart.h"
#include "report/map_svg.h"
#include "report/tally.h"
#include "report/view_json.h"

#include <math.h>

static json_t *rate_row(const char *name, int count, int games) {
    return JSON_OBJECT({"name", json_text(name)}, {"count", json_integer(count)},
                       {"...", rate_to_json(rate_of(count, games))});
}

static json_t *wins_data(const Game *game, const Tally *tally) {
    json_t *rows =
        JSON_ARRAY(i, SIDES, rate_row(game->sides[i].name, tally->sides[i].wins, tally->games));
    int others = tally->draws + tally->unfinished;
    json_array_append_new(rows, others > 0 ? rate_row("Neither", others, tally->games) : NULL);
    return JSON_OBJECT({"heading", json_text("Winner")}, {"rows", rows});
}

static json_t *endings_data(const Game *game, const Tally *tally, Arena *arena) {
    const char *const *endings = game->book.set->endings;
    json_t *rows =
        JSON_ARRAY(i, word_count(endings),
                   rate_row(word_key(arena, endings[i]), tally->endings[i], tally->games));
    return JSON_OBJECT({"heading", json_text("Ending")}, {"rows", rows});
}

const char *verdict_on_tally(const Game *game, const Tally *tally, Arena *arena) {
    Rate share = tally_score(tally, 0);
    const char *favourite = game->sides[share.rate < 0.5].name;
    double edge = fabs(share.rate - 0.5);
    if (tally->games > 0 && 2 * (tally->draws + tally->unfinished) > tally->games && edge <= 0.05) {
        return "The game is even, but most games have no winner.";
    }
    return share.high - share.low > 0.3 ? "Too few games were played to give a verdict."
           : edge <= 0.05 || (share.low < 0.5 && share.high > 0.5) ? "The game is even."
           : edge < 0.3 ? arena_format(arena, "The game favours %s.", favourite)
                        : arena_format(arena, "The game is a walkover for %s.", favourite);
}

static json_t *stronger_data(const Study *study) {
    const Game *game = study->simulation.game;
    Rate usual = tally_score(&study->tally, 0);
    Rate stronger = tally_score(&study->stronger, 0);
    bool differs = stronger.low > usual.high || stronger.high < usual.low;
    const char *gainer = game->sides[stronger.rate < usual.rate].name;
    return JSON_OBJECT({"...", wins_data(game, &study->stronger)},
                       {"gainer", differs ? json_text(gainer) : NULL});
}

static Chart chart_of(Arena *arena, const char *title, const Histogram *histogram,
                      const Sample *sample) {
    enum { MOST_BARS = 40 };
    int last = COUNT_OF(histogram->counts) - 1;
    int low = clamp_int(sample->least, 0, last);
    int high = clamp_int(sample->most, 0, last);
    int width = 1 + (high - low) / MOST_BARS;
    Chart chart = {arena_format(arena, "%s: %.1f on average", title, sample_mean(sample)),
                   .bars = true, .percent = true};
    double *heights = ARENA_NEW(arena, double, MOST_BARS + 1);
    for (int figure = low; figure <= high; figure++) {
        if ((figure - low) % width == 0) {
            LIST_ADD(arena, chart.places, arena_format(arena, "%d", figure));
        }
        heights[chart.places.count - 1] +=
            (double)histogram->counts[figure] / (double)sample->count;
    }
    LIST_ADD(arena, chart.series, (ChartSeries){"", heights});
    return chart;
}

static json_t *histograms_data(const Study *study, Arena *arena) {
    const Game *game = study->simulation.game;
    Chart charts[1 + SIDES] = {chart_of(arena,
                                        arena_format(arena, "Length in %ss", game->book.set->clock),
                                        &study->turns, &study->tally.turns)};
    for (int side = 0; side < SIDES; side++) {
        charts[1 + side] =
            chart_of(arena, arena_format(arena, "Casualties of %s", game->sides[side].name),
                     &study->casualties[side], &study->tally.sides[side].casualties);
    }
    return charts_data("Length and casualties", "", (Charts){COUNT_OF(charts), charts},
                       PAGE_CHART_WIDTH);
}

static json_t *example_data(const Game *game, const Example *example) {
    const Outcome *outcome = &example->outcome;
    const char *winner = outcome->winner == NONE ? "Neither" : game->sides[outcome->winner].name;
    return JSON_OBJECT({"title", json_text(example->title)},
                       {"game", json_integer(outcome->number)}, {"winner", json_text(winner)},
                       {"actions", json_integer(outcome->actions)},
                       {"first_lost", json_integer(outcome->casualties[0])},
                       {"second_lost", json_integer(outcome->casualties[1])});
}

static json_t *results_data(const Study *study, Arena *arena) {
    const Game *game = study->simulation.game;
    return JSON_OBJECT(
        {"verdict", json_text(verdict_on_tally(game, &study->tally, arena))},
        {"wins", wins_data(game, &study->tally)},
        {"stronger", study->stronger.games > 0 ? stronger_data(study) : NULL},
        {"endings", endings_data(game, &study->tally, arena)},
        {"histograms", histograms_data(study, arena)},
        {"examples", JSON_LIST(example, study->examples, example_data(game, example))},
        {"first_example", json_integer(study->examples.at[0].outcome.number)});
}

static json_t *heat_maps_data(const Game *game, const Observations *observations, Arena *arena) {
    json_t *maps = json_array();
    for (int side = 0; side < SIDES; side++) {
        const char *fell = arena_format(arena, "Where %s fell", game->sides[side].name);
        const char *fired = arena_format(arena, "Where %s attacked from", game->sides[side].name);
        json_array_append_new(
            maps, map_with_heat(game, observations->fell[side], HEAT_CELLS_A_SIDE, fell));
        json_array_append_new(
            maps, map_with_heat(game, observations->fired[side], HEAT_CELLS_A_SIDE, fired));
    }
    return JSON_OBJECT({"maps", maps});
}

static json_t *sensitivity_data(const Game *game, const Sensitivity *trial, Arena *arena) {
    const Bound *ruling = trial->ruling;
    Text value = {0};
    field_spell_with_unit(ruling->field, ruling->item, &game->book.catalog, &value);
    return JSON_OBJECT(
        {"path", json_text(ruling->path)}, {"help", json_text(ruling->field->help)},
        {"value", json_text(text_finish(&value, arena))}, {"changed", json_text(trial->value)},
        {"shift", json_real(100 * trial->shift)}, {"margin", json_real(100 * trial->margin)},
        {"is_clear", json_boolean(fabs(trial->shift) > trial->margin)});
}

static json_t *rulings_data(const Game *game, const Rulings *rulings, Arena *arena) {
    return JSON_OBJECT(
        {"tried", json_integer(rulings->tried)}, {"games", json_integer(rulings->games)},
        {"largest", JSON_LIST(each, rulings->largest, sensitivity_data(game, each, arena))},
        {"screening_games", json_integer(rulings->screening_games)},
        {"idle_count", json_integer(rulings->idle.count)},
        {"idle", JSON_LIST(ruling, rulings->idle, json_text((*ruling)->path))});
}

void study_write(const Study *study, const char *command, Text *out) {
    const Simulation *simulation = &study->simulation;
    const Observations *observations = &study->observations;
    const Game *game = simulation->game;
    Arena arena = {0};
    Text unused = {0};
    EACH (verb, observations->unused_verbs) {
        text_separate(&unused, ", ");
        text_add(&unused, "%s", *verb);
    }
    json_t *data = JSON_OBJECT(
        {"title", json_text(arena_format(&arena, "Playtest: %s", game->scenario->title))},
        {"games", json_integer(study->tally.games)}, {"rules", json_text(game->book.set->id)},
        {"can_search", json_boolean(game_can_be_searched(game))},
        {"first_player", json_text(spell_player(simulation->players[0]).text)},
        {"second_player",
         json_text(game->sides[1].played ? spell_player(simulation->players[1]).text : "the dice")},
        {"seed", seed_to_json(simulation->seed)}, {"command", json_text(command)},
        {"is_cut_short", json_boolean(study->is_cut_short)},
        {"results", study->tally.games > 0 ? results_data(study, &arena) : NULL},
        {"watched", json_integer(observations->games)},
        {"heat_maps", observations->games > 0 && game_is_to_scale(game)
                          ? heat_maps_data(game, observations, &arena)
                          : NULL},
        {"unused_verbs", json_text(text_finish(&unused, &arena))},
        {"rulings", study->rulings.tried > 0 ? rulings_data(game, &study->rulings, &arena) : NULL});
    template_fill("playtest.html", data, out);
    arena_free(&arena);
}
