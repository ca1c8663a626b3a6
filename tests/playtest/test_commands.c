// sweep, balance, shards and reports, as a designer runs them.
#include "base/text.h"
#include "support/program.h"

#include <stdlib.h>

static double number_at(const json_t *value, const char *path) {
    return strtod(json_at(value, path), NULL);
}

TEST(a_sweep_is_a_simulation_for_each_pair_of_values_on_the_same_dice) {
    json_t *sweep =
        json_incref(json_line(run("sweep prison-raid --vary rules.fire.base=20..40:20 --vary "
                                  "limits.cycles=3,15 --games 40 --seed 1 --json"),
                              0));
    assert_int_equal(json_array_size(json_object_get(sweep, "points")), 4);
    assert_string_equal(json_at(sweep, "points.0.sides.0.wins"), "0");
    Ran alone = run("simulate prison-raid --set rules.fire.base=40 --games 40 --seed 1 --json");
    assert_string_equal(json_at(sweep, "points.3.digest"), json_at(json_line(alone, 0), "digest"));
    json_decref(sweep);

    Ran refused = run("sweep prison-raid --vary rules.fire.bsae=1,2");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.errors, "did you mean 'base'");
}

TEST(balance_finds_the_even_number_and_says_when_there_is_none) {
    json_t *found = json_line(run("balance sangin-drill --vary \"sides.Red.figures.Red "
                                  "scout.count=1..6\" --side Blue --games 800 --seed 1 --json"),
                              0);
    assert_string_equal(json_at(found, "best.value"), "1");
    assert_true(number_at(found, "best.low") < 0.55 && number_at(found, "best.high") > 0.45);
    assert_true(number_at(found, "games") <= 800);
    assert_contains(run("balance prison-raid --vary limits.cycles=1..3 --games 200 --seed 1").out,
                    "No value in the range will do");
}

TEST(shards_merge_into_exactly_the_result_of_one_run) {
    const char *shards[3];
    for (int i = 0; i < 3; i++) {
        shards[i] = scratch_file(
            (const char *[]){"1.json", "2.json", "3.json"}[i],
            run("simulate sangin-drill --games 50 --seed 4 --threads 2 --shard %d/3", i + 1).out);
    }
    assert_string_equal(run("merge %s %s %s --json", shards[2], shards[0], shards[1]).out,
                        run("simulate sangin-drill --games 50 --seed 4 --json").out);
    assert_int_equal(run("merge %s %s", shards[0], shards[1]).status, 2);
    assert_int_equal(run("merge %s %s %s", shards[0], shards[1], shards[1]).status, 2);
    const char *stranger = scratch_file(
        "shard.json", run("simulate sangin-drill --games 50 --seed 5 --shard 3/3").out);
    assert_int_equal(run("merge %s %s %s", shards[0], shards[1], stranger).status, 2);
}

TEST(a_report_and_its_rows_keep_names_as_text) {
    const char *report = scratch_path("report.html");
    const char *rows = scratch_path("games.csv");
    assert_int_equal(run("simulate prison-raid --games 20 --seed 1 --set sides.1.name==1+<b> "
                         "--report %s --csv %s",
                         report, rows)
                         .status,
                     0);
    assert_contains(contents_of(rows, NULL), ",'=1+<b>,");
    assert_lacks(contents_of(rows, NULL), ",=1");
    assert_lacks(contents_of(report, NULL), "1+<b>");
    const char *parts[] = {"With stronger players",
                           "How the games ended",
                           "Games to look at",
                           "fell",
                           "The rulings that matter most",
                           "never"};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(contents_of(report, NULL), parts[i]);
    }
}

TEST(check_lists_values_by_the_paths_that_set_takes) {
    json_t *values = json_object_get(json_line(run("check jungle-drill --json"), 0), "values");
    Text settings = {0};
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *value = json_array_get(values, i);
        if (json_is_number(json_object_get(value, "value"))) {
            text_add(&settings, " --set \"%s=%s\"",
                     json_string_value(json_object_get(value, "path")), json_at(value, "value"));
        }
    }
    assert_contains(text_string(&settings), "sides.Orrun.groups.Wardens.figures=4");
    Ran same = run("simulate jungle-drill --games 5 --seed 1%s", text_string(&settings));
    assert_string_equal(same.errors, "");
    assert_string_equal(same.out, run("simulate jungle-drill --games 5 --seed 1").out);
    text_free(&settings);
}

TEST(a_searcher_plays_alike_on_any_number_of_threads) {
    assert_string_equal(
        run("simulate sangin-drill --games 3 --seed 1 --player Blue=search:60 --threads 1").out,
        run("simulate sangin-drill --games 3 --seed 1 --player Blue=search:60 --threads 3").out);
}

TEST(a_person_gets_a_hint_and_afterwards_the_chances_and_pages) {
    const char *save = scratch_path("game.sandtable");
    Ran played =
        run_with("hint\nauto game\n",
                 "play sangin-drill --player Red=scripted --seed 1 --save %s --json", save);
    assert_contains(json_at(json_line(played, 1), "notice"), "prospects");
    assert_string_equal(json_at(json_line(played, 1), "step"),
                        json_at(json_line(played, 0), "step"));
    double opening = number_at(json_line(run("show %s --json", save), 0), "chances.0.chance");
    assert_true(opening > 0.2 && opening < 0.8);
    assert_contains(run("show %s --html", save).out, "After action: The pump house");
}

TEST(a_range_of_lengths_steps_in_its_own_unit) {
    json_t *sweep = json_line(
        run("sweep sangin-drill --vary \"terrain.west rocks.radius=2cm..6cm\" --games 1 --json"),
        0);
    assert_int_equal(json_array_size(json_object_get(sweep, "points")), 5);
    assert_contains(json_at(sweep, "points.4.set"), "6cm");
}

// Both sides have the same men, so the game is even however short it is and however many are drawn.
TEST(a_draw_is_half_a_point) {
    json_t *found = json_line(run("balance jungle-drill --vary limits.turns=1 --target 0.5 "
                                  "--games 800 --seed 1 --json"),
                              0);
    double games = number_at(found, "best.games");
    double draws = number_at(found, "best.draws");
    assert_true(draws > games / 5);
    assert_float_equal(number_at(found, "best.rate"),
                       (number_at(found, "best.wins") + draws / 2) / games, 1e-4);
    assert_string_equal(json_at(found, "reached"), "true");

    json_t *sweep =
        json_line(run("sweep jungle-drill --vary limits.turns=1,8 --games 40 --seed 1 --json"), 0);
    double points =
        number_at(sweep, "points.0.sides.0.wins") + number_at(sweep, "points.0.draws") / 2;
    assert_float_equal(number_at(sweep, "points.0.score.rate"), points / 40, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_is_a_simulation_for_each_pair_of_values_on_the_same_dice),
        cmocka_unit_test(balance_finds_the_even_number_and_says_when_there_is_none),
        cmocka_unit_test(shards_merge_into_exactly_the_result_of_one_run),
        cmocka_unit_test(a_report_and_its_rows_keep_names_as_text),
        cmocka_unit_test(check_lists_values_by_the_paths_that_set_takes),
        cmocka_unit_test(a_searcher_plays_alike_on_any_number_of_threads),
        cmocka_unit_test(a_person_gets_a_hint_and_afterwards_the_chances_and_pages),
        cmocka_unit_test(a_range_of_lengths_steps_in_its_own_unit),
        cmocka_unit_test(a_draw_is_half_a_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
