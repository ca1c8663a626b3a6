// Centimetres: what a person is shown and types changes, and the game does not.
#include "report/units_shown.h"
#include "support/program.h"
#include "support/serving.h"

#include <ctype.h>

static Arena arena;

TEST(lengths_in_a_sentence_are_converted_and_nothing_else_is) {
    static const char *const cases[][2] = {
        {"Squad 1, inches: 2dAv", "Squad 1, steps of 2.54 cm: 2dAv"},
        {"within 6\" of Cole, or 1.5\".", "within 15.2 cm of Cole, or 3.8 cm."},
        {"10\" by 15\", a 4-inch gap, 2 inches", "25.4 cm by 38.1 cm, a 10.2 cm gap, 5.1 cm"},
        {"scatters 2d10\" or d6+1\"", "scatters 2d10 × 2.54 cm or (d6+1) × 2.54 cm"},
        {"the point 12,30.5 is off the table", "the point 30.5,77.5 cm is off the table"},
        {"\033[1m6\"\033[0m and 3&quot;", "\033[1m15.2 cm\033[0m and 7.6 cm"},
        {"move \"Squad 5\" 6\" on", "move \"Squad 5\" 15.2 cm on"},
        {"Try `run 12,30`: 1,200 games at 1,000 a second, phases: 1,3,5", NULL},
        {"<td colspan=\"2\">M16\" and 6 inchworms", NULL},
    };
    show_lengths_in(IN_CENTIMETRES);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *wanted = cases[i][1] ? cases[i][1] : cases[i][0];
        assert_string_equal(words_shown(&arena, cases[i][0]), wanted);
        assert_string_equal(words_shown(&arena, wanted), wanted);
    }
    show_lengths_in(IN_INCHES);
}

TEST(every_length_comes_back_from_its_centimetres) {
    for (Length length = -200; length <= 3000; length++) {
        Length read = NONE;
        assert_true(
            parse_length_in(IN_CENTIMETRES, spell_length_in(IN_CENTIMETRES, length).text, &read));
        assert_int_equal(read, length);
    }
    assert_string_equal(spell_length_in(IN_CENTIMETRES, 591).text, "15");
    assert_string_equal(spell_length_in(IN_CENTIMETRES, 6 * INCH).text, "15.24");
}

#define DRILL "sangin-drill --player Red=scripted"

static const char *saved_log(const char *input, const char *options) {
    const char *save = scratch_path("units.sandtable");
    Ran ran = run_with(input, "play %s --seed 1 --save %s", options, save);
    assert_lacks(ran.out, "Refused");
    assert_int_equal(run("verify %s", save).status, 0);
    return run("show %s --json --units cm", save).out;
}

TEST(orders_typed_in_centimetres_give_the_same_game) {
    assert_string_equal(saved_log("run 63.5,50.8\nforce walk 25\" 18\"\n", DRILL " --units cm"),
                        saved_log("run 25,20\nforce walk 25,18\n", DRILL));
    assert_string_equal(
        saved_log("move 1 north cm=7.62\nmove 3 north 5.08\n", "prison-raid --units cm"),
        saved_log("move 1 north 3\nmove 3 north 2\n", "prison-raid"));
    assert_contains(saved_log("set \"Blue gunner\" at.x=25.4\n", DRILL " --units cm"),
                    "\"at\":[10,24.5]");
    assert_contains(run_with("run 100,10\n", "play " DRILL " --seed 1 --units cm").out,
                    "100,10 cm is off the table");
}

TEST(a_range_is_reported_from_a_real_table_in_centimetres) {
    const char *scenario = scratch_file(
        "range.yaml",
        "rules: vietnam\ntable: {width: 30, depth: 30}\nsides:\n"
        "  - {name: Blue, edge: south, army: american, units: [{name: Able, men: 5}]}\n"
        "  - {name: Red, edge: north, army: american, units: [{name: Baker, men: 5}]}\n");
    const char *table =
        arena_format(&arena, "%s --table real --dice program --player all=human", scenario);
    const char *metric = arena_format(&arena, "%s --units cm", table);
    const char *log = saved_log("\n\nfirst\nfire Able Baker\ncm=31\n", metric);
    assert_string_equal(log, saved_log("\n\nfirst\nfire Able Baker\ninches=13\n", table));
    assert_string_not_equal(log, saved_log("\n\nfirst\nfire Able Baker\ncm=5\n", metric));
}

static void expect_no_inches(const char *text, const char *what) {
    for (const char *line = text; *line; line += strcspn(line, "\n"), line += *line != '\0') {
        const char *words = arena_substring(&arena, line, strcspn(line, "\n"));
        const char *mark = strchr(words, '"');
        bool is_marked = mark && mark > words && isdigit((unsigned char)mark[-1]);
        if ((is_marked && !strstr(words, "│")) || strstr(words, "INCHES")) {
            fail_msg("%s: %s", what, words);
        }
    }
}

TEST(no_inch_is_left_in_a_terminal_or_on_a_page) {
    static const char *const games[] = {"sangin-drill", "jungle-drill", "vietnam-drill",
                                        "popup-lesson"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        const char *input = "help\nchoices\n1\n\n\n2\n\n\n1\n\n\n1\n\n\nlog all\n";
        expect_no_inches(run_with(input, "play %s --player %s --seed 1 --units cm", games[i],
                                  scripted_opponent(games[i]))
                             .out,
                         games[i]);
        expect_no_inches(run_with(input, "play %s --seed 1 --units cm --table real", games[i]).out,
                         games[i]);
        const char *pages = run("print %s --seed 1 --units cm", games[i]).out;
        assert_contains(pages, " cm, with north at the top");
        assert_lacks(pages, "&#34;</");
        assert_lacks(pages, "\"</td>");
    }
    assert_contains(run("rules sangin pace --units cm").out, "15.24 cm");
    assert_contains(run("play sangin-drill --units yards").errors, "expected in or cm");
}

TEST(settings_and_odds_take_centimetres_and_json_keeps_inches) {
    assert_contains(run("rules sangin pace.run --units cm --set rules.pace.run=12.7 --json").out,
                    "\"value\":5,");
    assert_contains(run("rules sangin focus --units cm --set rules.focus.bonus=5").out, " 5 ");
    assert_contains(
        run("check sangin-drill --units cm --json --set sides.1.figures.1.at=[25.4,63.5]").out,
        "leader.at\",\"value\":[10,25]");
    assert_string_equal(run("odds sangin.blast distance=12.7 --units cm --json").out,
                        run("odds sangin.blast distance=5 --json").out);
    assert_contains(run("odds sangin.blast distance=5..25:10 --units cm --csv").out, "\n15,");
    assert_contains(run("odds sangin.scatter --units cm").out, "mean 27.94");
    assert_contains(run("resolve sangin.scatter --dice 1,2,3 --units cm").out, "cm         12.7");
}

TEST(a_seat_is_told_in_centimetres_only_if_it_asks) {
    Faults faults = {0};
    Game *game = load_scenario("jungle-stand", NULL, &faults);
    Served *served = serve_game(umpire_start(game, 3, (Seating){{PLAYER_HUMAN, PLAYER_HUMAN}}));
    assert_contains(seat_gets(served, ROLE_UMPIRE, "setting?units=cm"), "first Move is 15.2 cm");
    assert_contains(seat_gets(served, ROLE_UMPIRE, "setting"), "first Move is 6\\\"");
    stop_serving(served);
    faults_free(&faults);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lengths_in_a_sentence_are_converted_and_nothing_else_is),
        cmocka_unit_test(every_length_comes_back_from_its_centimetres),
        cmocka_unit_test(orders_typed_in_centimetres_give_the_same_game),
        cmocka_unit_test(a_range_is_reported_from_a_real_table_in_centimetres),
        cmocka_unit_test(no_inch_is_left_in_a_terminal_or_on_a_page),
        cmocka_unit_test(settings_and_odds_take_centimetres_and_json_keeps_inches),
        cmocka_unit_test(a_seat_is_told_in_centimetres_only_if_it_asks),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
