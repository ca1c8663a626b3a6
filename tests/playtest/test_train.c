#include "files/shipped.h"
#include "playtest/fitting.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/umpiring.h"
#include "umpire/weights.h"

#include <math.h>
#include <stdlib.h>

static const char *weights_from(const char *options, const char *name) {
    const char *path = scratch_path(name);
    assert_int_equal(run("train vietnam-lesson --games 40 %s --out %s", options, path).status, 0);
    return contents_of(path, &(size_t){0});
}

TEST(one_seed_gives_one_file_on_any_number_of_threads) {
    const char *weights = weights_from("--seed 4 --threads 1", "one.yaml");
    assert_contains(weights, "sandtable train vietnam-lesson --games 40 --seed 4");
    assert_string_equal(weights, weights_from("--seed 4 --threads 3", "three.yaml"));
    assert_string_not_equal(strstr(weights, "rows:"),
                            strstr(weights_from("--seed 5", "other.yaml"), "rows:"));
}

TEST(what_is_learned_foretells_better_than_the_lead) {
    Ran ran =
        run("train sangin-lesson --games 400 --seed 1 --json --out %s", scratch_path("w.yaml"));
    const json_t *report = json_line(ran, 0);
    assert_true(strtod(json_at(report, "miss"), NULL) <
                0.8 * strtod(json_at(report, "miss_by_lead"), NULL));
}

TEST(the_integers_score_as_the_fitting_does) {
    Sitting *game = set_table("sniper-patrol");
    Chooser *chooser = chooser_new(game->game);
    chooser_use(chooser, evaluation_new(game->game));
    Arena arena = {0};
    Fitting *fitting = fitting_new(chooser->evaluation->layout, 1, &arena);
    PlayedGame played;
    self_play(game->game, chooser, 1, &played);
    // Rounding drops a weight that has had no gradient yet, so take enough steps for all in use.
    for (int step = 0; step < 20; step++) {
        fitting_study(fitting, &played);
        fitting_step(fitting, 0.01F);
    }
    fitting_round_into(fitting, chooser->evaluation);
    double most = 0;
    EACH (position, played.positions) {
        double score = (double)evaluation_score(chooser->evaluation, position) / WON;
        assert_float_equal(score, fitting_score(fitting, position), 0.01);
        most = fmax(most, fabs(score));
    }
    assert_true(most > 0.2);
    arena_free(&played.arena);
    arena_free(&arena);
    chooser_free(chooser);
    stand_up(game);
}

TEST(each_rule_set_for_two_sides_has_weights_that_suit_it) {
    static const char *const drills[] = {"sangin-drill", "jungle-drill", "vietnam-drill",
                                         "hedgerows-drill", "barrows-drill"};
    for (int i = 0; i < COUNT_OF(drills); i++) {
        Sitting *game = set_table(drills[i]);
        Evaluation *evaluation = weights_for(game->game, NULL);
        assert_true(evaluation->is_fitted);
        evaluation_free(evaluation);
        stand_up(game);
    }
}

static const char *results_of(const char *scenario, const char *options) {
    Ran ran =
        run("simulate %s --games 2 --seed 1 --json --player all=search:10 %s", scenario, options);
    assert_int_equal(ran.status, 0);
    return ran.out;
}

static const char *with(Arena *arena, const char *text, const char *old, const char *new) {
    const char *found = strstr(text, old);
    return arena_format(arena, "%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
}

TEST(a_users_rules_are_trained_and_then_played_with_their_weights) {
    Arena arena = {0};
    const char *shipped = shipped_file(shipped_scripts, "barrows")->text;
    const char *renamed = with(&arena, shipped, "id = \"barrows\"", "id = \"mine\"");
    scratch_file(
        "mine.lua",
        with(&arena, renamed, "  warded = {",
             "  mood = { \"calm\", \"hurt: a, b\", default = \"hurt: a, b\" },\n  warded = {"));
    const char *scenario = scratch_file(
        "mine.yaml", "rules: mine.lua\ntable: {width: 24, depth: 24}\nlimits: {turns: 3}\nsides:\n"
                     "- {name: Blue, edge: south, pieces: [{name: Ash}, {name: Birch}]}\n"
                     "- {name: Red, edge: north, pieces: [{name: Cob}, {name: Dun}]}\n");
    const char *weights = scratch_path("mine-weights.yaml");
    assert_int_equal(run("train %s --games 30 --seed 1 --out %s", scenario, weights).status, 0);
    assert_contains(contents_of(weights, &(size_t){0}), "rules: mine");
    assert_string_not_equal(results_of(scenario, ""),
                            results_of(scenario, arena_format(&arena, "--weights %s", weights)));
    arena_free(&arena);
}

static void expect_refusal(Ran ran, const char *cause) {
    assert_int_equal(ran.status, 2);
    assert_contains(ran.errors, cause);
}

TEST(what_cannot_be_trained_is_refused) {
    const char *out = scratch_path("never.yaml");
    expect_refusal(run("train sangin-drill"), "give --out FILE");
    expect_refusal(run("train prison-raid --out %s", out), "that two sides play");
    expect_refusal(run("train sangin-drill jungle-drill --out %s", out), "one rule set at a time");
}

static Ran run_with_weights(const char *scenario, const char *text) {
    return run("simulate %s --games 1 --weights %s", scenario, scratch_file("weights.yaml", text));
}

TEST(weights_that_do_not_suit_are_refused_at_their_place) {
    expect_refusal(run_with_weights("jungle-drill", shipped_file(shipped_weights, "sangin")->text),
                   "these weights are for sangin, and not for jungle");
    expect_refusal(run_with_weights("district", shipped_file(shipped_weights, "sangin")->text),
                   "only for a miniatures game");
    expect_refusal(run_with_weights("sangin-drill", "rules: sangin\nrows: []\n"), "'verdict'");
    expect_refusal(run_with_weights("sangin-drill", shipped_file(shipped_weights, "sangin")->text),
                   "only a searching player");
    Ran ran = run_with_weights(
        "sangin-drill", "rules: sangin\nrows:\n"
                        "- {name: piece luck, weights: [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1]}\n");
    expect_refusal(ran, "weights.yaml:3:");
    expect_refusal(ran, "no measure 'piece luck'");
    expect_refusal(run_with_weights("sangin-drill",
                                    "rules: sangin\nrows: [{name: verdict, weights: [1, 2]}]\n"),
                   "16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_gives_one_file_on_any_number_of_threads),
        cmocka_unit_test(what_is_learned_foretells_better_than_the_lead),
        cmocka_unit_test(the_integers_score_as_the_fitting_does),
        cmocka_unit_test(each_rule_set_for_two_sides_has_weights_that_suit_it),
        cmocka_unit_test(a_users_rules_are_trained_and_then_played_with_their_weights),
        cmocka_unit_test(what_cannot_be_trained_is_refused),
        cmocka_unit_test(weights_that_do_not_suit_are_refused_at_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
