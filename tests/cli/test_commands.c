#include "support/program.h"

static void expect_bad_input(Ran ran, const char *words) {
    assert_contains(ran.errors, words);
    assert_int_equal(ran.status, 2);
}

TEST(every_command_has_help_with_an_example) {
    const char *line = strstr(run("--help").out, "\n\n  ");
    int commands = 0;
    for (line++; strncmp(line, "\n  ", 3) == 0; line = strchr(line + 1, '\n')) {
        if (line[3] != ' ') {
            Ran help = run("%.*s --help", (int)strcspn(line + 3, " "), line + 3);
            assert_int_equal(help.status, 0);
            assert_contains(help.out, "Example:\n  sandtable ");
            assert_contains(help.out, "--json");
            assert_lacks(help.out, "\033");
            commands++;
        }
    }
    assert_true(commands >= 9);
    assert_contains(run("resolve popup.fire --help").out, "machine_gun");
}

TEST(bad_usage_is_explained) {
    expect_bad_input(run("simulat"), "did you mean 'simulate'?");
    expect_bad_input(run("simulate"), "usage: sandtable simulate SCENARIO");
    expect_bad_input(run("list extra"), "'extra' is more than was expected");
    expect_bad_input(run("list --jso"), "no option '--jso'; did you mean '--json'?");
    expect_bad_input(run("list -xy"), "no option '-xy'");
    expect_bad_input(run("list --json=1"), "takes no value");
    expect_bad_input(run("simulate prison-raid --games"), "--games: it needs its N");
    expect_bad_input(run("simulate prison-raid --games 0"), "--games: expected a whole number");
    expect_bad_input(run("simulate prison-raid --seed -1"), "--seed: expected");
    expect_bad_input(run("simulate prison-raid --seed 18446744073709551616"), "--seed: expected");
    expect_bad_input(run("simulate prison-raid --player Raider=human"), "no human players");
    expect_bad_input(run("play prison-raid --player Riaders=human"), "did you mean 'Raiders'?");
    expect_bad_input(run("play prison-raid --player Defenders=human"), "the dice do");
    expect_bad_input(run("resolve popup.fire"), "'men' is missing");
    expect_bad_input(run("resolve popup.fire men=5 covr"), "did you mean 'cover'?");
    expect_bad_input(run("resolve popup.fire men=5 --set title=x"), "must begin with 'rules.'");
    expect_bad_input(run("show nothing.sandtable"), "cannot be opened");
    expect_bad_input(run("check %s", TESTS_FOLDER "/saves/format-1/popup.sandtable"),
                     "this is a saved game");
    const char *both = scratch_path("both.txt");
    expect_bad_input(run("simulate prison-raid --csv %s --report %s", both, both),
                     "already writes that file");
}

TEST(list_and_rules_give_their_keys) {
    const json_t *list = json_line(run("list --json"), 0);
    assert_contains(json_at(list, "scenarios"),
                    "{\"name\":\"prison-raid\",\"rules\":\"popup\",\"title\":\"The prison "
                    "raid\",\"sides\":[\"Raiders\",\"Defenders\"]");
    assert_contains(json_at(list, "procedures"), "\"popup.firefight\"");
    const char *values =
        json_at(json_line(run("rules popup --json --set rules.fire.base=35"), 0), "values");
    assert_contains(values, "\"path\":\"rules.fire.base\",\"value\":35,\"source\":\"house\"");
    assert_contains(values, "\"path\":\"rules.fire.cover\",\"value\":-10,\"source\":\"printed\"");
    assert_contains(values,
                    "\"path\":\"rules.movement.site_reach\",\"value\":3,\"source\":\"ruling\"");
}

TEST(what_new_prints_passes_check_and_faults_come_as_json_too) {
    const char *path = scratch_file("mine.yaml", run("new radar-station").out);
    assert_string_equal(json_at(json_line(run("check %s --json", path), 0), "ok"), "true");
    Ran bad = run("check %s --json", scratch_file("bad.yaml", "rules: popup\ncolour: red\n"));
    expect_bad_input(bad, "bad.yaml:2:1: unknown key 'colour'");
    assert_string_equal(json_at(json_line(bad, 0), "ok"), "false");
    assert_contains(json_at(json_line(bad, 0), "errors"), "\"line\":2");
}

TEST(resolve_shows_its_working) {
    assert_contains(run("resolve popup.fire men=5 cover --dice 46").out,
                    "30 +25 for 5 men -10 cover = 45; threw 46: miss");
    const char *house = scratch_file("house.yaml", "rules: {fire: {cover: 0}}");
    assert_string_equal(
        json_at(
            json_line(run("resolve popup.fire men=5 cover --dice 46 --json --house %s", house), 0),
            "result"),
        "{\"chance\":55,\"hit\":true}");
    assert_string_equal(run("resolve popup.turn --seed 4").out,
                        run("resolve popup.turn --seed 4").out);
}

TEST(the_protocol_gives_a_view_for_each_command_and_resumes) {
    const char *path = scratch_path("bot.sandtable");
    Ran ran = run_with("hold 1\nfly\nhold 3", "play prison-raid --json --seed 1 --save %s", path);
    assert_int_equal(ran.status, 0);
    assert_string_equal(json_at(json_line(ran, 0), "to_act"), "\"Raiders\"");
    assert_string_equal(json_at(json_line(ran, 0), "winner"), "null");
    assert_contains(json_at(json_line(ran, 0), "actions.0.command"), "move 1");
    assert_string_equal(json_at(json_line(ran, 1), "error"), "missing");
    assert_contains(json_at(json_line(ran, 2), "error"), "no command 'fly'");
    assert_string_equal(json_at(json_line(ran, 2), "events"), "[]");
    assert_lacks(ran.out, "seed");
    const char *digest = json_at(json_line(ran, -1), "digest");
    assert_string_equal(json_at(json_line(run("show %s --json", path), 0), "digest"), digest);

    expect_bad_input(run("play prison-raid --save %s", path), "never overwritten");
    expect_bad_input(run("play %s --seed 2", path), "cannot change a game that has begun");
    ran = run_with("auto game\n", "play %s --json", path);
    assert_string_equal(json_at(json_line(ran, 0), "digest"), digest);
    assert_string_equal(json_at(json_line(ran, 1), "over"), "true");
    assert_string_equal(json_at(json_line(run("verify %s --json", path), 0), "ok"), "true");
}

TEST(the_protocol_asks_for_dice) {
    Ran ran = run_with("7\n", "play prison-raid --json --dice ask");
    assert_contains(ran.errors, "/data/sandtable/prison-raid-");
    assert_string_equal(json_at(json_line(ran, 0), "ask"),
                        "{\"label\":\"Time: d10\",\"example\":\"6\",\"dice\":true}");
    assert_contains(json_at(json_line(ran, 1), "events"), "threw 7");
}

TEST(the_console_draws_the_table_and_answers_queries) {
    Ran ran =
        run_with("help\nmap mill\nmap nowhere\nterrain\nchoices 5\nmove 1 up\nlog\nquit\nhold 1\n",
                 "play prison-raid --seed 1");
    assert_int_equal(ran.status, 0);
    static const char *const expected[] = {
        "wood/copse",
        "Squad 1  5",
        "`move 1 ",
        "take SQUAD [COUNT] [KIND]",
        "'nowhere' is not a name",
        "Refused: 'up' is not",
        "To play on: sandtable play ",
    };
    for (int i = 0; i < (int)(sizeof expected / sizeof *expected); i++) {
        assert_contains(ran.out, expected[i]);
    }
    assert_lacks(ran.out, "> hold 1");
}

TEST(a_simulated_game_can_be_written_out) {
    Ran ran = run("simulate prison-raid --games 40 --seed 9 --json --threads 1");
    assert_string_equal(ran.out,
                        run("simulate prison-raid --games 40 --seed 9 --json --threads 7").out);
    for (int side = 0; side < 2; side++) {
        const char *number =
            json_at(json_line(ran, 0), side ? "sides.1.first_win" : "sides.0.first_win");
        const char *path = scratch_path("one.sandtable");
        assert_int_equal(
            run("simulate prison-raid --games 40 --seed 9 --game %s --save %s", number, path)
                .status,
            0);
        assert_string_equal(json_at(json_line(run("show %s --json", path), 0), "winner"),
                            side ? "\"Defenders\"" : "\"Raiders\"");
        assert_int_equal(run("verify %s", path).status, 0);
    }
}

TEST(dice_in_a_scenario_are_read_or_explained) {
    assert_int_equal(run("check district --set sides.2.strength=50+2d6").status, 0);
    assert_contains(run("check district --set sides.2.strength=d6+d8").errors, "dice of one kind");
    assert_contains(run("check district --set sides.2.strength=d66").errors, "one die of 66 sides");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help_with_an_example),
        cmocka_unit_test(bad_usage_is_explained),
        cmocka_unit_test(list_and_rules_give_their_keys),
        cmocka_unit_test(what_new_prints_passes_check_and_faults_come_as_json_too),
        cmocka_unit_test(dice_in_a_scenario_are_read_or_explained),
        cmocka_unit_test(resolve_shows_its_working),
        cmocka_unit_test(the_protocol_gives_a_view_for_each_command_and_resumes),
        cmocka_unit_test(the_protocol_asks_for_dice),
        cmocka_unit_test(the_console_draws_the_table_and_answers_queries),
        cmocka_unit_test(a_simulated_game_can_be_written_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
