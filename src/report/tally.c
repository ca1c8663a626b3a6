#include "report/tally.h"

#include "report/csv.h"
#include "report/view_json.h"

#include <inttypes.h>

static Spelling player_of(const Simulation *simulation, int side) {
    return simulation->game->sides[side].played ? spell_player(simulation->players[side])
                                                : (Spelling){"dice"};
}

void columns_rate(Columns *columns, Rate rate) {
    Text bar = {0};
    add_bar(&bar, rate.rate, 16);

    columns_cell(columns, "%.1f%%", 100 * rate.rate);
    columns_cell(columns, "%s", text_string(&bar));
    columns_cell(columns, "%.1f-%.1f%%", 100 * rate.low, 100 * rate.high);
    text_free(&bar);
}

static void add_rate(Columns *columns, int count, int games) {
    columns_cell(columns, "%s", spell_count(&columns->arena, count));
    columns_rate(columns, rate_of(count, games));
}

static void write_wins(const Simulation *simulation, const Tally *tally, Text *out) {
    Columns columns = {.align = "llrr"};
    columns_row(&columns, "");
    columns_headings(&columns, "player|wins|rate||95% interval");
    for (int side = 0; side < SIDES; side++) {
        columns_row(&columns, "%s%s" PLAIN, style_of_side(side),
                    simulation->game->sides[side].name);
        columns_cell(&columns, "%s", player_of(simulation, side).text);
        add_rate(&columns, tally->sides[side].wins, tally->games);
    }
    const int others[] = {tally->draws, tally->unfinished};
    for (int i = 0; i < COUNT_OF(others); i++) {
        if (others[i] > 0) {
            columns_row(&columns, i == 0 ? "Draws" : "Unfinished");
            columns_cell(&columns, "");
            add_rate(&columns, others[i], tally->games);
        }
    }
    columns_write(&columns, out);
}

static void add_sample(Columns *columns, const Sample *sample) {
    columns_cell(columns, "%.1f", sample_mean(sample));
    columns_cell(columns, "%d", sample->least);
    columns_cell(columns, "%d", sample->most);
}

static void write_means(const Game *game, const Tally *tally, Text *out) {
    Columns columns = {.align = "lrrr"};
    columns_row(&columns, "");
    columns_headings(&columns, "mean|least|most");
    columns_row(&columns, "Length in %ss", game->book.set->clock);
    add_sample(&columns, &tally->turns);
    columns_row(&columns, "Length in actions");
    add_sample(&columns, &tally->actions);
    for (int side = 0; side < SIDES; side++) {
        columns_row(&columns, "Casualties of %s", game->sides[side].name);
        add_sample(&columns, &tally->sides[side].casualties);
    }
    for (int side = 0; side < SIDES; side++) {
        if (tally->sides[side].points.least != 0 || tally->sides[side].points.most != 0) {
            columns_row(&columns, "Points of %s", game->sides[side].name);
            add_sample(&columns, &tally->sides[side].points);
        }
    }
    columns_write(&columns, out);
}

void tally_write(const Simulation *simulation, const Tally *tally, Text *out) {
    const Game *game = simulation->game;
    const char *const *endings = game->book.set->endings;
    Arena arena = {0};
    text_add(out, BOLD "%s" PLAIN ": %s %s, seed %" PRIu64 "\n\n", game->scenario->title,
             spell_count(&arena, tally->games), plural(tally->games, "game", "games"),
             simulation->seed);
    write_wins(simulation, tally, out);
    text_add(out, "\n");
    write_means(game, tally, out);
    const char *joint = "\nEndings: ";
    for (int ending = 0; endings[ending]; ending++) {
        if (tally->endings[ending] > 0) {
            text_add(out, "%s%s %.1f%%", joint, word_key(&arena, endings[ending]),
                     100.0 * tally->endings[ending] / tally->games);
            joint = ", ";
        }
    }
    for (int side = 0; side < SIDES; side++) {
        if (tally->sides[side].first_win > 0) {
            text_add(out, "\nFirst win for %s: game %d", game->sides[side].name,
                     tally->sides[side].first_win);
        }
    }
    text_add(out, "\n" DIM "Digest %016" PRIx64 PLAIN "\n", tally->digest);
    arena_free(&arena);
}

json_t *rate_to_json(Rate rate) {
    return JSON_OBJECT({"rate", json_real(rate.rate)}, {"low", json_real(rate.low)},
                       {"high", json_real(rate.high)});
}

static json_t *sample_to_json(const Sample *sample) {
    return JSON_OBJECT({"mean", json_real(sample_mean(sample))},
                       {"least", json_integer(sample->least)},
                       {"most", json_integer(sample->most)});
}

static json_t *side_tally_to_json(const Simulation *simulation, const Tally *tally, int side) {
    const SideTally *own = &tally->sides[side];
    return JSON_OBJECT(
        {"name", json_text(simulation->game->sides[side].name)},
        {"player", json_text(player_of(simulation, side).text)}, {"wins", json_integer(own->wins)},
        {"...", rate_to_json(tally_rate(tally, side))},
        {"casualties", sample_to_json(&own->casualties)}, {"points", sample_to_json(&own->points)},
        {"first_win", own->first_win > 0 ? json_integer(own->first_win) : json_null()});
}

json_t *tally_to_json(const Simulation *simulation, const Tally *tally) {
    const char *const *endings = simulation->game->book.set->endings;
    return JSON_OBJECT(
        {"games", json_integer(tally->games)},
        {"sides", JSON_ARRAY(side, SIDES, side_tally_to_json(simulation, tally, side))},
        {"draws", json_integer(tally->draws)}, {"unfinished", json_integer(tally->unfinished)},
        {"actions", json_integer(tally->actions.sum)}, {"digest", digest_to_json(tally->digest)},
        {"seed", seed_to_json(simulation->seed)}, {"turns", sample_to_json(&tally->turns)},
        {"endings", JSON_MAP(i, word_count(endings), endings[i], json_integer(tally->endings[i]))});
}

void outcomes_write_headings(const Game *game, Text *out) {
    Arena arena = {0};
    text_add(out, "game,seed,winner,ending,turns,actions");
    for (int side = 0; side < SIDES; side++) {
        text_add(out, ",");
        csv_add_cell(out, arena_format(&arena, "%s casualties", game->sides[side].name));
        text_add(out, ",");
        csv_add_cell(out, arena_format(&arena, "%s points", game->sides[side].name));
    }
    text_add(out, "\n");
    arena_free(&arena);
}

void outcome_write_row(const Simulation *simulation, const Outcome *outcome, Text *out) {
    const Game *game = simulation->game;
    text_add(out, "%d,%" PRIu64 ",", outcome->number,
             simulation_seed_of(simulation, outcome->number));
    csv_add_cell(out, outcome->winner == NONE ? "" : game->sides[outcome->winner].name);
    text_add(out, ",%s,%d,%d",
             outcome->ending == NONE ? "" : game->book.set->endings[outcome->ending],
             outcome->turns, outcome->actions);
    for (int side = 0; side < SIDES; side++) {
        text_add(out, ",%d,%d", outcome->casualties[side], outcome->points[side]);
    }
    text_add(out, "\n");
}
