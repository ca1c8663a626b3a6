// `roll` and `odds`, as a person or a script calls them.
#include "support/testing.h"

#include "cli/command.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

// Standard output, once the command has given this status; or for a failure, standard error.
static const char *run_expecting(int status, const char *line) {
    Arena arena = {0};
    Strings words = {0};
    assert_true(words_split(&arena, arena_format(&arena, "sandtable %s", line), &words));
    const char *paths[] = {scratch_path("out"), scratch_path("errors")};
    int kept[2];
    fflush(NULL);
    for (int i = 0; i < 2; i++) {
        int file = open(paths[i], O_WRONLY | O_CREAT | O_TRUNC, 0600);
        kept[i] = dup(STDOUT_FILENO + i);
        dup2(file, STDOUT_FILENO + i);
        close(file);
    }
    int found = run_program(words.count, (char **)words.at);
    fflush(NULL);
    for (int i = 0; i < 2; i++) {
        dup2(kept[i], STDOUT_FILENO + i);
        close(kept[i]);
    }
    arena_free(&arena);
    if (found != status) {
        fail_msg("%s gave status %d\n%s", line, found, contents_of(paths[1], NULL));
    }
    return contents_of(paths[status != 0], NULL);
}

static const char *output(const char *line) {
    return run_expecting(0, line);
}

static json_t *json_output(const char *line) {
    json_t *json = json_loads(output(line), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(json);
    return json;
}

static double chance_in(const json_t *answer, const char *result, const char *value) {
    size_t index;
    json_t *row;
    json_array_foreach(json_object_get(json_object_get(answer, "results"), result), index, row) {
        if (strcmp(json_string_value(json_object_get(row, "value")), value) == 0) {
            return json_number_value(json_object_get(row, "p"));
        }
    }
    return 0;
}

TEST(a_roll_shows_every_die) {
    assert_contains(output("roll 2d6min2 --dice 1,5"), "1→2 5 = 7");
    assert_contains(output("roll {2d6,d12}kh1 --dice 1,5,9"), "1 5 = 6, dropped");
    assert_string_equal(output("roll 3d6ro1kh2 - 1 --dice 1,4,2,6"),
                        "3d6ro1kh2 - 1: (three 6-sided dice, throwing again once on 1, keeping the "
                        "highest two) minus 1\n"
                        "  3d6ro1kh2  (1) 4 (2) 6 = 10\n"
                        "Total 9\n");
    assert_contains(output("roll 2D6-D6+4 --dice 3,3,3 --json"), "\"total\":7,");
    assert_contains(output("roll -d6 -1 --json --dice 2"), "\"total\":-3,");
    assert_string_equal(output("roll 50d100 --seed 9"), output("roll 50d100 --seed 9"));
}

TEST(odds_have_bars_and_running_totals) {
    const char *table = output("odds 2d6");
    assert_contains(table, "at least  at most\n");
    assert_contains(table,
                    "    4   8.33%  ████████████████████                        91.67%   16.67%\n");
    assert_contains(table, "mean 7, spread 2.42, median 7\n");
    assert_contains(output("odds 2d6 + 1"), "mean 8,");
    assert_contains(output("odds 10d6 4+"), "mean 5,");
    assert_contains(output("odds /roll 2W6[fire damage]+1"), "two 6-sided dice plus 1");
    assert_contains(output("odds 4d6 dl1"), "dropping the lowest");
    assert_contains(output("odds 2W6 3W4"), "3W4: three 4-sided dice");
    assert_contains(output("odds dAv"), "mean 3.5,");
    assert_contains(output("odds 2d6 d12"), "d12  mean 6.5,");
}

TEST(long_tables_are_grouped_and_never_rounded_to_certainty) {
    const char *table = output("odds 1000d6");
    assert_contains(table, "1000 to 3280  <0.01%");
    assert_contains(table, ">99.99%");
    assert_contains(table, "\n3491 to 3500 ");
    assert_contains(output("odds 500d6 --all"), "\n  500  <0.01%");
    assert_lacks(output("odds d100"), " to ");
}

TEST(json_and_csv_give_exact_fractions) {
    assert_contains(output("odds d4>1 --json --exact"),
                    "\"results\":{\"total\":[{\"value\":0,\"p\":0.25,\"exact\":\"1/4\"},"
                    "{\"value\":1,\"p\":0.75,\"exact\":\"3/4\"}]}");
    assert_contains(output("odds 7 --json --exact"), "\"exact\":\"1/1\"");
    assert_string_equal(output("odds -min(d2,d2) --csv --exact"),
                        "expression,result,value,p,at_least,at_most,exact\n"
                        "\"'-min(d2,d2)\",total,-2,0.25,1,0.25,1/4\n"
                        "\"'-min(d2,d2)\",total,-1,0.75,0.75,1,3/4\n");
    json_t *both = json_output("odds 1000d6 d6! --json");
    assert_int_equal(json_array_size(json_object_get(both, "cases")), 2);
    json_decref(both);
}

TEST(a_chart_keeps_text_as_text) {
    const char *chart = output("odds d6<d8 d6>d8 --svg");
    assert_contains(chart, "<title>d6&#60;d8 and d6&#62;d8</title>");
    assert_contains(chart, ": 56.25%</title></rect>");
    assert_contains(output("odds popup.fire men=1..5 --svg"), "5: 55%</title></circle>");
}

TEST(armour_stops_many_rifle_hits) {
    json_t *shot = json_output("odds sangin.shot skill=60 armour --json");
    double misses = chance_in(shot, "outcome", "miss") + chance_in(shot, "outcome", "fumble");
    double stopped = chance_in(shot, "wound", "none") - misses;
    assert_true(fabs(stopped / chance_in(shot, "outcome", "hit") - 0.425) < 1e-12);
    json_decref(shot);
    assert_contains(output("odds sangin.shot skill=60 --json --result fumble"),
                    "\"results\":{\"fumble\":[{\"value\":null,\"p\":0.99},");
}

TEST(house_rules_change_the_answer) {
    assert_contains(output("odds popup.fire men=5"), "yes  55.00%");
    assert_contains(output("odds popup.fire men=5 --set rules.fire.base=40"), "yes  65.00%");
}

TEST(one_input_may_vary) {
    assert_contains(output("odds popup.fire men=2..6:2 cover"), "  2      30  30.0%\n"
                                                                "  4      40  40.0%\n"
                                                                "  6      50  50.0%\n");
    assert_contains(output("odds popup.fire men=5 cover=no,yes --exact"), "yes      45   9/20\n");
    assert_contains(output("odds jungle.shot weapon=rifle range=3..30"), "\n 7 to 12 ");
    assert_contains(output("odds popup.fire men=1,2 --csv"), "\n2,hit,yes,0.4,,\n");
    json_t *table = json_output("odds vietnam.barrage men=1..40 protection=open --json");
    assert_int_equal(json_array_size(json_object_get(table, "cases")), 40);
    json_decref(table);
}

TEST(bad_queries_are_refused) {
    static const char *const cases[][2] = {
        {"roll 3d6kh4", "expression:1:6: cannot keep 4 of 3 dice\n  3d6kh4\n       ^\n"},
        {"roll 2d6 --dice 1,7", "die 2 of 2d6"},
        {"odds 2d6 d0", "at least one side"},
        {"odds 10000d1000000", "over a minute"},
        {"odds 10d1000000 --all", "over a minute"},
        {"odds d6 --csv --svg", "choose one"},
        {"odds d6 --set rules.a=1", "this is not one"},
        {"odds popup.fier", "did you mean 'popup.fire'?"},
        {"odds popup.fire men=5 --result hti", "did you mean 'hit'?"},
        {"odds popup.fire men=5..1", "write 1..5"},
        {"odds popup.fire men=1..", "popup.fire: men: "},
        {"odds popup.fire men=1..3:0", "popup.fire: men: "},
        {"odds popup.fire men=1,2 cover=no,yes", "only one input may vary"},
        {"odds jungle.shot weapon=rifle range=0..100:0.01", "at most 1,000 values"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(run_expecting(2, cases[i][0]), cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roll_shows_every_die),
        cmocka_unit_test(odds_have_bars_and_running_totals),
        cmocka_unit_test(long_tables_are_grouped_and_never_rounded_to_certainty),
        cmocka_unit_test(json_and_csv_give_exact_fractions),
        cmocka_unit_test(a_chart_keeps_text_as_text),
        cmocka_unit_test(armour_stops_many_rifle_hits),
        cmocka_unit_test(house_rules_change_the_answer),
        cmocka_unit_test(one_input_may_vary),
        cmocka_unit_test(bad_queries_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
