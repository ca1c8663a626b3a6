#include "report/variants.h"

#include "playtest/score.h"
#include "report/tally.h"
#include "report/view_json.h"

#include <inttypes.h>

static json_t *value_to_json(const char *value) {
    Decimal number;
    return parse_decimal(value, &number) ? decimal_to_json(number) : string_to_json(value);
}

static void add_headings(Columns *columns, const Game *game, int side) {
    columns_cell(columns, "%s%s's score" PLAIN, style_of_side(side), game->sides[side].name);
    columns_cell(columns, "");
    columns_cell(columns, DIM "95%% interval" PLAIN);
}

static void add_parameter_cell(Columns *columns, int parameter, const char *style,
                               const char *words) {
    (parameter == 0 ? columns_row : columns_cell)(columns, "%s%s" PLAIN, style,
                                                  word_tidy(&columns->arena, words));
}

void sweep_write(const Sweep *sweep, Text *out) {
    const Game *game = sweep->simulation.game;
    Columns columns = {.align = sweep->parameters.count > 1 ? "rrrllrrrr" : "rrllrrrr"};
    text_add(out, BOLD "%s" PLAIN ": %s games for each, seed %" PRIu64 "\n\n",
             game->scenario->title, spell_count(&columns.arena, sweep->simulation.games),
             sweep->simulation.seed);
    for (int i = 0; i < sweep->parameters.count; i++) {
        add_parameter_cell(&columns, i, DIM, sweep->parameters.at[i].path);
    }
    add_headings(&columns, game, 0);
    for (int side = 0; side < SIDES; side++) {
        columns_cell(&columns, "%s%s" PLAIN, style_of_side(side), game->sides[side].name);
    }
    columns_cell(&columns, DIM "draws" PLAIN);
    columns_cell(&columns, DIM "%ss" PLAIN, game->book.set->clock);
    EACH (point, sweep->points) {
        for (int i = 0; i < sweep->parameters.count; i++) {
            add_parameter_cell(&columns, i, BOLD,
                               sweep->parameters.at[i].values.at[point->values[i]]);
        }
        columns_rate(&columns, tally_score(&point->tally, 0));
        for (int side = 0; side < SIDES; side++) {
            columns_cell(&columns, "%.1f%%", 100 * tally_rate(&point->tally, side).rate);
        }
        columns_cell(&columns, "%.1f%%",
                     100 * rate_of(point->tally.draws, point->tally.games).rate);
        columns_cell(&columns, "%.1f", sample_mean(&point->tally.turns));
    }
    columns_write(&columns, out);
    text_add(out,
             DIM "\nUnder each side's name are its wins. In the score, a draw is half a win." PLAIN
                 "\n");
}

json_t *sweep_to_json(const Sweep *sweep) {
    json_t *points = json_array();
    EACH (point, sweep->points) {
        json_t *set = json_object();
        for (int i = 0; i < sweep->parameters.count; i++) {
            const Parameter *parameter = &sweep->parameters.at[i];
            json_object_set_new(set, parameter->path,
                                value_to_json(parameter->values.at[point->values[i]]));
        }
        Rate score = tally_score(&point->tally, 0);
        json_t *object = json_pack("{so s{sf sf sf}}", "set", set, "score", "rate", score.rate,
                                   "low", score.low, "high", score.high);
        json_object_update_new(object, tally_to_json(&sweep->simulation, &point->tally));
        json_array_append_new(points, object);
    }
    return json_pack("{so so}", "points", points, "seed", seed_to_json(sweep->simulation.seed));
}

static const char *verdict_on(const Balance *balance, Arena *arena) {
    static const char *const findings[] = {
        [TARGET_MET] = "",
        [ALWAYS_TOO_LOW] =
            "No value in the range will do: the side scores too little at every one tried. ",
        [ALWAYS_TOO_HIGH] =
            "No value in the range will do: the side scores too much at every one tried. ",
        [TARGET_JUMPED] = ("No value in the range will do: the score jumps past the target. Try a "
                           "finer step, or vary something else. "),
    };
    const Tally *tally = &balance->confirmation;
    Rate rate = tally_score(tally, balance->side);
    return arena_format(
        arena,
        "%sThe %s is %s. With it, %s scored %.1f%% (%.1f-%.1f%%) in %s fresh games: "
        "it won %.1f%%, and %.1f%% were drawn, which count half.",
        findings[balance->finding], balance->finding == TARGET_MET ? "best" : "nearest",
        word_tidy(arena, parameter_setting(&balance->parameter, balance->best, arena)),
        balance->simulation.game->sides[balance->side].name, 100 * rate.rate, 100 * rate.low,
        100 * rate.high, spell_count(arena, tally->games),
        100 * tally_rate(tally, balance->side).rate,
        100 * rate_of(tally->draws, tally->games).rate);
}

void balance_write(const Balance *balance, int width, Text *out) {
    const Game *game = balance->simulation.game;
    Arena arena = {0};
    text_add(out, BOLD "%s" PLAIN ": aiming at %g%% for %s; %s games, seed %" PRIu64 "\n\n",
             game->scenario->title, 100 * balance->target, game->sides[balance->side].name,
             spell_count(&arena, balance->games), balance->simulation.seed);
    Columns columns = {.align = "rrrl"};
    add_parameter_cell(&columns, 0, DIM, balance->parameter.path);
    columns_cell(&columns, DIM "games" PLAIN);
    add_headings(&columns, game, balance->side);
    for (int value = 0; value < balance->parameter.values.count; value++) {
        const Tally *trial = &balance->trials[value];
        if (trial->games > 0) {
            add_parameter_cell(&columns, 0, value == balance->best ? BOLD : "",
                               balance->parameter.values.at[value]);
            columns_cell(&columns, "%s", spell_count(&arena, trial->games));
            columns_rate(&columns, tally_score(trial, balance->side));
        }
    }
    columns_write(&columns, out);
    text_add(out, "\n");
    add_wrapped(out, verdict_on(balance, &arena), 0, 0, width);
    arena_free(&arena);
}

static json_t *trial_to_json(const Balance *balance, int value, const Tally *tally) {
    Rate rate = tally_score(tally, balance->side);
    return json_pack("{so sf sf sf si si si}", "value",
                     value_to_json(balance->parameter.values.at[value]), "rate", rate.rate, "low",
                     rate.low, "high", rate.high, "games", tally->games, "wins",
                     tally->sides[balance->side].wins, "draws", tally->draws);
}

json_t *balance_to_json(const Balance *balance) {
    Arena arena = {0};
    json_t *tried = json_array();
    for (int value = 0; value < balance->parameter.values.count; value++) {
        if (balance->trials[value].games > 0) {
            json_array_append_new(tried, trial_to_json(balance, value, &balance->trials[value]));
        }
    }
    json_t *object =
        json_pack("{so sI sb so sf so so}", "best",
                  trial_to_json(balance, balance->best, &balance->confirmation), "games",
                  (json_int_t)balance->games, "reached", balance->finding == TARGET_MET, "verdict",
                  string_to_json(verdict_on(balance, &arena)), "target", balance->target, "tried",
                  tried, "seed", seed_to_json(balance->simulation.seed));
    arena_free(&arena);
    return object;
}
