#include "report/variants.h"

#include "playtest/score.h"
#include "report/tally.h"
#include "report/view_json.h"

#include <inttypes.h>

static json_t *value_to_json(const Parameter *parameter, int index) {
    Decimal number;
    const char *value = parameter->values.at[index];
    return parse_decimal(value, &number) ? decimal_to_json(number) : json_text(value);
}

static void add_headings(Columns *columns, const Game *game, int side) {
    columns_cell(columns, "%s%s's score" PLAIN, style_of_side(side), game->sides[side].name);
    columns_headings(columns, "|95% interval");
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

static json_t *sweep_point_to_json(const Sweep *sweep, const SweepPoint *point) {
    const Parameter *varied = sweep->parameters.at;
    return JSON_OBJECT({"set", JSON_MAP(i, sweep->parameters.count, varied[i].path,
                                        value_to_json(&varied[i], point->values[i]))},
                       {"score", rate_to_json(tally_score(&point->tally, 0))},
                       {"...", tally_to_json(&sweep->simulation, &point->tally)});
}

json_t *sweep_to_json(const Sweep *sweep) {
    return JSON_OBJECT(
        {"points", JSON_LIST(point, sweep->points, sweep_point_to_json(sweep, point))},
        {"seed", seed_to_json(sweep->simulation.seed)});
}

const char *words_of_finding(Finding finding) {
    static const char *const findings[] = {
        [TARGET_MET] = "",
        [ALWAYS_TOO_LOW] =
            "No value in the range will do: the side scores too little at every one tried. ",
        [ALWAYS_TOO_HIGH] =
            "No value in the range will do: the side scores too much at every one tried. ",
        [TARGET_JUMPED] = ("No value in the range will do: the score jumps past the target. Try a "
                           "finer step, or vary something else. "),
    };
    return findings[finding];
}

static const char *verdict_on(const Balance *balance, Arena *arena) {
    const Tally *tally = &balance->confirmation;
    Rate rate = tally_score(tally, balance->side);
    return arena_format(
        arena,
        "%sThe %s is %s. With it, %s scored %.1f%% (%.1f-%.1f%%) in %s fresh games: "
        "it won %.1f%%, and %.1f%% were drawn, which count half.",
        words_of_finding(balance->finding), balance->finding == TARGET_MET ? "best" : "nearest",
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
    return JSON_OBJECT({"value", value_to_json(&balance->parameter, value)},
                       {"...", rate_to_json(tally_score(tally, balance->side))},
                       {"games", json_integer(tally->games)},
                       {"wins", json_integer(tally->sides[balance->side].wins)},
                       {"draws", json_integer(tally->draws)});
}

json_t *balance_to_json(const Balance *balance) {
    Arena arena = {0};
    json_t *verdict = json_text(verdict_on(balance, &arena));
    arena_free(&arena);
    const Tally *trials = balance->trials;
    json_t *tried = JSON_ARRAY(i, balance->parameter.values.count,
                               trials[i].games > 0 ? trial_to_json(balance, i, &trials[i]) : NULL);
    return JSON_OBJECT({"best", trial_to_json(balance, balance->best, &balance->confirmation)},
                       {"games", json_integer(balance->games)},
                       {"reached", json_boolean(balance->finding == TARGET_MET)},
                       {"verdict", verdict}, {"target", json_real(balance->target)},
                       {"tried", tried}, {"seed", seed_to_json(balance->simulation.seed)});
}
